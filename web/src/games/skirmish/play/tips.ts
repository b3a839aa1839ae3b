import type { Tip } from "../../../table/tips";
import type { SkirmishTable } from "./table";

export function tipsFor({ view, actions, selection, guides }: SkirmishTable): Tip[] {
  const mine = actions.value.length > 0;
  const has = (verb: string) => actions.value.some((action) => action.startsWith(verb));
  const unit = selection.selected.value?.startsWith("unit");
  const tips: [string, boolean, string][] = [
    [
      "goal",
      mine && view.value.turn < 2 && !selection.selected.value && has("move"),
      "Bring down the other general to win. Pick your own, on the bright base, to move it.",
    ],
    [
      "move",
      !!unit && has("move"),
      "White is where it can move, and swords mark what it could then hit. Stop on a blue orb for 1 more mana.",
    ],
    [
      "summon",
      has("play"),
      "Cards cost mana, which grows each turn. Pick a glowing one, then a cell. A new minion acts from your next turn.",
    ],
    [
      "attack",
      has("attack"),
      "You can attack now. Pick the unit and then its target. You see the result first, since defenders strike back.",
    ],
    [
      "end",
      mine && !Object.keys(guides.value.choices).length,
      "When you have done, press End turn. You draw a card as it ends.",
    ],
    [
      "replace",
      has("replace") && view.value.turn > 3,
      "Once a turn, you can pick a card and press Replace to swap it for another.",
    ],
    [
      "threat",
      mine && view.value.turn > 5,
      "Point at an enemy to see, in red, every cell that it could hit.",
    ],
  ];
  return tips.map(([id, when, text]) => ({ id, when, text }));
}
