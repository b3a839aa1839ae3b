import { computed, ref, shallowRef, watch } from "vue";
import { type Cell, cellKey } from "../../../tiles/perspective";
import { Stored, useStored } from "../../../ui/storage";
import { playSound } from "../sounds";
import { type Overlay, TARGET_KEY } from "./guides";
import type { SkirmishSeat } from "./table";

const storedReach = new Stored("skirmish.reach", true);

/** The selection and the cell under the pointer. What they mean is looked up in the guides. */
export function useSelection({ view, guides, actions, act, display, powerOf }: SkirmishSeat) {
  const picked = ref<string>();
  /** Whether this seat's card waits for a further target. Only Undo leaves that choice. */
  const targeting = computed(() => actions.value.length > 0 && view.value.pending !== null);
  const selected = computed(() => (targeting.value ? TARGET_KEY : picked.value));
  /** The selected card's index in the hand, which tells copies apart. The power comes after a full hand. */
  const slot = ref<number>();
  const powerSlot = display.mostHand;
  const cell = shallowRef<Cell>();
  const refusal = ref("");
  /** The action that a finger has tapped once, to see its result. */
  const previewed = ref<string>();
  /** An action that waits for the player to read its warning and confirm. */
  const question = shallowRef<{ action: string; warning: string }>();
  const reach = useStored(storedReach);
  /** The unit is still selected from its move. A player who has not noticed picks it again, to attack. */
  let carriedOver = false;

  const choice = computed(() =>
    selected.value && actions.value.length ? guides.value.choices[selected.value] : undefined,
  );
  const cardIn = (number?: number) =>
    number === powerSlot ? powerOf(view.value.seat ?? 0) : view.value.hand[number ?? -1];
  const selectedCard = computed(() => (targeting.value ? view.value.pending?.card : cardIn(slot.value)));
  const guideAt = (at?: Cell) => (at ? choice.value?.over[cellKey(at)] : undefined);
  const guide = computed(() => guideAt(cell.value));
  const hintAt = (at?: Cell) => (at ? choice.value?.hints[cellKey(at)] : undefined);
  const unitAt = (at?: Cell) => view.value.units.find((unit) => at && cellKey(unit.at) === cellKey(at));

  const overlays = computed((): Overlay[] => {
    const at = cell.value;
    const resting = choice.value?.resting ?? (at && guides.value.previews[cellKey(at)]) ?? [];
    const pointer = choice.value?.pointer ?? guides.value.pointer;
    if (!guide.value) return at ? [...resting, { style: pointer, cells: [at] }] : resting;
    const dimmed = resting.map(({ style, cells }) => ({ style: display.styles[style].dimmed, cells }));
    return [...(guide.value.isMove ? dimmed : resting), ...guide.value.overlays];
  });

  function cancel(): void {
    carriedOver = false;
    [picked.value, slot.value, previewed.value, refusal.value] = [undefined, undefined, undefined, ""];
  }

  function showRefusal(text: string): void {
    refusal.value = text;
    playSound("refuse");
  }

  /** Returns whether the unit there is now selected. */
  function selectUnit(at?: Cell): boolean {
    const key = `unit:${unitAt(at)?.id}`;
    if (!actions.value.length || !(key in guides.value.choices)) return false;
    cancel();
    picked.value = key;
    playSound("select");
    return true;
  }

  /** A card that cannot be played can still be selected, to be replaced. */
  function selectCard(number: number): void {
    const card = cardIn(number);
    const same = number === slot.value;
    cancel();
    if (same || !card || !actions.value.length || targeting.value) return;
    [picked.value, slot.value] = [`card:${card}`, number];
  }

  /** Plays the action, or asks first if it has a warning. */
  function attempt(action: string, warning = ""): void {
    if (!warning) act(action);
    else if (actions.value.includes(action)) question.value = { action, warning };
  }

  /** Why the selection cannot go on a cell that has no guide. */
  const whyNot = (at: Cell) =>
    choice.value ? (hintAt(at) ?? choice.value.elsewhere) : guides.value.refusals[selected.value ?? ""];

  /** Clears the selection. With a cell, it also says why the selection could not go there. */
  function drop(at?: Cell): void {
    const reason = at && whyNot(at);
    cancel();
    if (reason) showRefusal(reason);
  }

  /** Handles a click on a cell. `unit` is the occupied cell that the click would select, which may be the one below. */
  function choose(at?: Cell, unit = at): void {
    const [{ action, warning }, hint] = [guideAt(at) ?? { action: "", warning: "" }, hintAt(at)];
    const key = `unit:${unitAt(unit)?.id}`;
    if (action) attempt(action, warning);
    else if (hint) showRefusal(hint);
    else if (at && selectedCard.value && choice.value) showRefusal(whyNot(at));
    else if (at && selectedCard.value) drop(at);
    else if ((key === selected.value && !carriedOver) || !selectUnit(unit)) {
      cancel();
      if (actions.value.length && key in guides.value.refusals) showRefusal(guides.value.refusals[key]);
    }
  }

  // A unit that has moved stays selected, for as long as it can still attack.
  watch([guides, actions], () => {
    [question.value, previewed.value] = [undefined, undefined];
    if (slot.value !== undefined || targeting.value || !choice.value) cancel();
    else
      carriedOver =
        view.value.last?.verb === "move" && `${view.value.last.cells.at(-1)}` === `${choice.value.origin}`;
  });
  watch(cell, (now, before) => {
    if (guideAt(now)) refusal.value = "";
    if (guideAt(now)?.action !== previewed.value) previewed.value = undefined;
    if (unitAt(now) && unitAt(now) !== unitAt(before)) playSound("hover");
  });

  return {
    selected,
    slot,
    selectedCard,
    cell,
    refusal,
    question,
    reach,
    choice,
    guide,
    hint: computed(() => hintAt(cell.value)),
    overlays,
    targeting,
    previewed,
    powerSlot,
    cardIn,
    guideAt,
    unitAt,
    cancel,
    showRefusal,
    selectUnit,
    selectCard,
    choose,
    attempt,
    drop,
    point(at?: Cell): void {
      if (`${at}` !== `${cell.value}`) cell.value = at;
    },
  };
}

export type Selection = ReturnType<typeof useSelection>;
