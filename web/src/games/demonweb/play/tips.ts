import type { Tip } from "../../../table/tips";
import type { DemonwebTable } from "./table";

/** The first-game tips, in the order that a player meets them. */
export function tipsFor({ view, offers, display, can }: DemonwebTable): Tip[] {
  const { phase, prompt, ending, hand, round } = view.value;
  const { prices } = display;
  const has = (verb: string) => offers.value.some((offer) => offer.verb === verb);
  const main = can("end");
  const tips: [string, boolean, string][] = [
    [
      "start",
      phase === "setup" && has("start"),
      "The most victory points (VP) wins. You earn them by holding sites, killing troops and buying cards. First, put a troop on one of the outlined sites.",
    ],
    [
      "play",
      main && can("play-all"),
      "Cards give power, which you spend on the map, and influence, which buys better cards. Pick one to play it, or press Play resources.",
    ],
    [
      "deploy",
      main && has("deploy") && !can("deploy"),
      `${prices.deploy} power puts a troop on a green space. You can reach wherever you have a troop, and next door. Head for sites: the most troops there wins the VP in its gold hexagon.`,
    ],
    [
      "recruit",
      main && has("recruit"),
      "Spend influence in the market; a card’s price is in its corner. It goes to your discard pile, and comes to your hand after the next shuffle.",
    ],
    [
      "end",
      main && !hand.length,
      "Power and influence vanish when your turn ends, so spend what you can. Then press End turn to draw a new hand.",
    ],
    [
      "assassinate",
      main && has("assassinate"),
      `${prices.assassinate} power kills a troop that is in your sights. It frees a space, and each kill is a trophy worth 1 VP. White troops are neutral, and only stand in the way.`,
    ],
    [
      "spy",
      has("spy"),
      "A spy can go to any site. It lets you act there from afar, and denies others total control of it.",
    ],
    ["supplant", has("supplant"), "To supplant is to kill a troop and put one of yours in its place."],
    [
      "promote",
      has("promote"),
      "A promoted card leaves your deck for good, and scores the higher value beside its ring. Promoting weak cards also means that you draw your good ones sooner.",
    ],
    ["devour", has("devour") && !!prompt, "A devoured card leaves the game, and scores nothing."],
    [
      "gem",
      has("take-gem"),
      `Your troop can take the gem beside it for ${prices.takeGem} power. On a later turn, it is worth ${prices.gemWorth} power or influence.`,
    ],
    [
      "marker",
      main && round >= 3,
      "Sites with an orange marker pay their controller every turn: influence, and with total control VP too.",
    ],
    [
      "ending",
      main && round >= 5,
      "The game ends once a house has deployed all its troops, or the market deck runs out. Pick a house to see its score and its cards.",
    ],
    [
      "last",
      main && !!ending,
      "This is your last turn. Take what sites you can, and buy cards for their VP.",
    ],
  ];
  return tips.map(([id, when, text]) => ({ id, when, text }));
}
