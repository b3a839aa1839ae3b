import type { DemonwebDisplay, DemonwebView } from "../../../backend/wire";
import { capitalised } from "../../../ui/text";

export const RESOURCES = ["power", "influence"] as const;

/** The one deploy action whose second word is not a location. */
export const DEPLOY_ALL = "deploy all";

export type Zone = "hand" | "market" | "devoured" | "played" | "this" | "discard" | "inner";

/** A legal action, with the thing on the screen that stands for it. */
export interface Offer {
  action: string;
  verb: string;
  at?: string;
  /** The piece to click at that location. Without one, the location itself is clicked. */
  piece?: "troop" | "spy" | "gem";
  colour?: string;
  card?: string;
  zone?: Zone;
}

const ON_MAP: Record<string, Offer["piece"]> = {
  start: undefined,
  deploy: undefined,
  to: undefined,
  spy: undefined,
  assassinate: "troop",
  supplant: "troop",
  move: "troop",
  "return-troop": "troop",
  "return-spy": "spy",
  "take-back": "spy",
  "take-gem": "gem",
};
// The zone that a verb's card is in, when the action does not name one.
const ON_CARDS: Record<string, Zone> = {
  play: "hand",
  discard: "hand",
  show: "hand",
  promote: "hand",
  devour: "hand",
  recruit: "market",
  borrow: "market",
};

/** Parses an action into the location, piece or card that is clicked to play it. */
export function offerOf(action: string, ownColour: string): Offer {
  const [verb, first, second] = action.split(" ");
  if (first && verb in ON_MAP && action !== DEPLOY_ALL) {
    return { action, verb, at: decodeURIComponent(first), piece: ON_MAP[verb], colour: second ?? ownColour };
  }
  if (verb in ON_CARDS) return { action, verb, card: first, zone: (second as Zone) ?? ON_CARDS[verb] };
  return { action, verb };
}

/** Whether a click on this card or site asks first, because Undo may not be able to take it back. */
export function needsConfirmation({ verb, zone }: Offer, { phase, active, seat }: DemonwebView): boolean {
  return verb === "start" || zone === "market" || phase === "ending" || (phase === "main" && active !== seat);
}

interface LabelContext {
  display: DemonwebDisplay;
  view: { value: DemonwebView };
}

/** An offer's text on a button or in a tooltip, with its price. */
export function labelOf({ action, verb, colour, card }: Offer, { display, view }: LabelContext): string {
  const { prompt } = view.value;
  const { prices } = display;
  const paid = (words: string, price: number, resource = "power") =>
    prompt ? words : `${words} (${price} ${resource})`;
  const labels: Record<string, string> = {
    start: "Start here",
    deploy: paid(action === verb ? "Deploy for 1 VP" : "Deploy a troop", prices.deploy),
    to: "Put it here",
    spy: "Place a spy",
    assassinate: paid(`Assassinate a ${colour} troop`, prices.assassinate),
    supplant: `Supplant a ${colour} troop`,
    move: `Move a ${colour} troop`,
    "return-troop": `Send a ${colour} troop home`,
    "return-spy": paid(`Send the ${colour} spy home`, prices.returnSpy),
    "take-back": "Take back your spy",
    "take-gem": paid("Take the gem", prices.takeGem),
    recruit: paid("Recruit", display.cards[card ?? ""]?.cost ?? 0, "influence"),
    borrow: "Play",
    skip: "Skip",
  };
  return prompt?.labels[action] ?? labels[verb] ?? capitalised(verb);
}
