import type { Tip } from "../../../table/tips";
import type { SkirmishTable } from "./table";

export function tipsFor({ view, actions, selection, guides, opening, dealt, powerOf }: SkirmishTable): Tip[] {
  if (opening.asking.value || !dealt.value) return [];
  const mine = actions.value.length > 0;
  const has = (verb: string) => actions.value.some((action) => action.startsWith(verb));
  const unit = selection.selected.value?.startsWith("unit");
  const power = powerOf(view.value.seat ?? 0);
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
      "Cards cost mana, which grows each turn. Pick a glowing one, then a cell. A new minion acts next turn.",
    ],
    [
      "attack",
      has("attack"),
      "To attack, pick the unit and then its target. You see the result first, since defenders strike back.",
    ],
    [
      "power",
      !!power && has(`play ${power} `),
      "Your general’s power is ready. It is the round button by your hand, and is played like a card.",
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
      "marks",
      mine && view.value.units.some(({ id, seat }) => seat !== view.value.seat && id in guides.value.marks),
      "The small icons on a unit are its keywords. Point at it, or tap it, to read what they mean.",
    ],
    [
      "relic",
      mine && view.value.sides.some(({ relics }) => relics.length),
      "A relic shows in its side’s panel, with its charges. Each hit on the general costs one.",
    ],
    [
      "rot",
      mine && view.value.rot.some(({ seat }) => seat !== view.value.seat),
      "Keep off the enemy’s rot. It hurts your units that stand on it when the enemy’s turn ends.",
    ],
    [
      "threat",
      mine && view.value.turn > 5,
      "Point at an enemy, or tap it, to see, in red, every cell that it could hit.",
    ],
  ];
  return tips.map(([id, when, text]) => ({ id, when, text }));
}
