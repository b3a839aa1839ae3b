import { computed, readonly, ref, shallowRef, watch } from "vue";
import type { SkirmishCard, UnitJson } from "../../../backend/wire";
import { type Cell, cellKey } from "../../../tiles/perspective";
import type { Animation } from "../arena/animation";
import type { Selection } from "./selection";
import type { SkirmishSeat } from "./table";

/** What is being read: a card, a unit, or what lies on a cell. */
export interface Subject {
  card?: SkirmishCard;
  unit?: UnitJson;
  cost?: number;
  /** The seat that it belongs to. */
  seat?: number;
  note: string;
  /** The marks to explain. */
  marks: string[];
  /** Whether another player has just played it. */
  played?: boolean;
}

/** A card that the pointer or the focus is on. A card in the hand has no `seat`. */
export interface Looked {
  card: string;
  seat?: number;
  note?: string;
}

const keyOf = (mark: string) => mark.split(" ")[0];

/** Finds what the player is looking at. A wide screen always shows it in full, and a phone when it is `open`. */
export function useInspection(seat: SkirmishSeat, selection: Selection, { played }: Animation) {
  const { view, guides, cards, display, state, shape, hotSeat } = seat;
  const looked = shallowRef<Looked>();
  const open = ref(false);

  function ofCard({ card: id, seat, note = "" }: Looked): Subject {
    const card = cards[id];
    const cost = seat === undefined ? guides.value.costs.get(id) : undefined;
    return { card, seat, cost, note, marks: card.terms };
  }

  function ofCell(cell?: Cell): Subject | undefined {
    if (!cell) return undefined;
    const { rot, manaTiles, sides } = view.value;
    const rotten = rot.find(({ at }) => cellKey(at) === cellKey(cell));
    const tiles = [rotten && "rot", manaTiles.some((at) => cellKey(at) === cellKey(cell)) && "mana"].filter(
      (mark) => typeof mark === "string",
    );
    const rotNote = rotten ? `The rot is ${display.sides[rotten.seat]}’s.` : "";
    const unit = selection.unitAt(cell);
    if (!unit) return tiles.length ? { note: rotNote, marks: tiles } : undefined;
    const card = cards[unit.card];
    const relics = card.type === "general" ? sides[unit.seat].relics : [];
    const worn = relics.map(
      ({ card, charges }) => `${cards[card].name} (${charges} left): ${cards[card].text}`,
    );
    const own = guides.value.marks[unit.id] ?? [];
    const mentioned = unit.dispelled
      ? []
      : card.terms.filter((term) => !own.map(keyOf).includes(keyOf(term)));
    const marks = [...new Set([...own, ...mentioned, ...(relics.length ? ["relic"] : []), ...tiles])];
    const note = [guides.value.notes[unit.id], ...worn, rotNote].filter(Boolean).join("\n");
    return { card, unit, seat: unit.seat, note, marks };
  }

  const atCursor = computed(() => ofCell(selection.cell.value));
  const subject = computed((): Subject | undefined => {
    if (played.value && !open.value) return { ...ofCard(played.value), played: true };
    if (looked.value) return ofCard(looked.value);
    const card = selection.selectedCard.value;
    return atCursor.value ?? (card ? ofCard({ card }) : ofCell(selection.choice.value?.origin));
  });

  watch([selection.cell, looked], () => {
    if (looked.value || atCursor.value) played.value = undefined;
  });
  watch(subject, (now) => {
    if (!now) open.value = false;
  });
  // A card that is removed under the mouse gets no `pointerleave`.
  watch([state, hotSeat.hidden], () => {
    const { card = "", seat: owner } = looked.value ?? {};
    if (owner !== undefined || hotSeat.hidden.value || !view.value.hand.includes(card))
      looked.value = undefined;
  });

  /** Opens or closes the details. They cover the hand, so they open only if there is something to read. */
  function show(wanted: boolean): void {
    if (wanted) played.value = undefined;
    open.value = wanted && shape.value !== "wide" && !!subject.value;
  }

  return { looked, open: readonly(open), show, subject, atCursor };
}
