import { computed, type Ref, ref, shallowRef, watch } from "vue";
import type { SkirmishGuides, SkirmishView } from "../../../backend/wire";
import { type Layer, layerOf } from "../../../tiles/layers";
import { type Cell, cellKey } from "../../../tiles/perspective";
import { Stored, useStored } from "../../../ui/storage";
import { playSound } from "../sounds";

interface SelectionInputs {
  view: Readonly<Ref<SkirmishView>>;
  guides: Readonly<Ref<SkirmishGuides>>;
  actions: Readonly<Ref<readonly string[]>>;
  act(action: string): void;
}

const REACH = "attack";
const storedReach = new Stored("skirmish.reach", true);

/** The selection and the cell under the pointer. What they mean is looked up in the guides. */
export function useSelection({ view, guides, actions, act }: SelectionInputs) {
  const selected = ref<string>();
  /** The selected card's index in the hand, which tells copies apart. */
  const slot = ref<number>();
  const cell = shallowRef<Cell>();
  const refusal = ref("");
  /** An action that waits for the player to read its warning and confirm. */
  const question = shallowRef<{ action: string; warning: string }>();
  const reach = useStored(storedReach);

  const choice = computed(() =>
    selected.value && actions.value.length ? guides.value.choices[selected.value] : undefined,
  );
  const selectedCard = computed(() => (slot.value === undefined ? undefined : view.value.hand[slot.value]));
  const guideAt = (at?: Cell) => (at ? choice.value?.over[cellKey(at)] : undefined);
  const guide = computed(() => guideAt(cell.value));
  const unitAt = (at?: Cell) => view.value.units.find((unit) => at && cellKey(unit.at) === cellKey(at));

  const layers = computed<Layer[]>(() => {
    const { layerSet, previews, pointer } = guides.value;
    const at = cell.value;
    const numbers = guide.value?.layers ?? choice.value?.resting ?? (at && previews[cellKey(at)]) ?? [];
    const following =
      at && !guide.value ? [{ ...layerOf(layerSet, choice.value?.pointer ?? pointer), at: [...at] }] : [];
    return [...numbers.map((number) => layerOf(layerSet, number)), ...following].filter(
      ({ name }) => reach.value || name !== REACH,
    );
  });

  function cancel(): void {
    [selected.value, slot.value, refusal.value] = [undefined, undefined, ""];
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
    selected.value = key;
    playSound("select");
    return true;
  }

  /** A card that cannot be played can still be selected, to be replaced. */
  function selectCard(number: number): void {
    const card = view.value.hand[number];
    const same = number === slot.value;
    cancel();
    if (same || !card || !actions.value.length) return;
    [selected.value, slot.value] = [`card:${card}`, number];
  }

  /** Plays the action, or asks first if it has a warning. */
  function attempt(action: string, warning = ""): void {
    if (!warning) act(action);
    else if (actions.value.includes(action)) question.value = { action, warning };
  }

  /** Why the selection cannot go on a cell that has no guide. */
  const whyNot = (at: Cell) =>
    choice.value
      ? (choice.value.refusals[cellKey(at)] ?? choice.value.elsewhere)
      : guides.value.refusals[selected.value ?? ""];

  /** Clears the selection. With a cell, it also says why the selection could not go there. */
  function drop(at?: Cell): void {
    const reason = at && whyNot(at);
    cancel();
    if (reason) showRefusal(reason);
  }

  /** Handles a click on a cell. `unit` is the occupied cell that the click would select, which may be the one below. */
  function choose(at?: Cell, unit = at): void {
    const { action, hint, warning } = guideAt(at) ?? {};
    const key = `unit:${unitAt(unit)?.id}`;
    if (action) attempt(action, warning);
    else if (hint) showRefusal(hint);
    else if (at && selectedCard.value && choice.value) showRefusal(whyNot(at));
    else if (at && selectedCard.value) drop(at);
    else if (key === selected.value || !selectUnit(unit)) {
      cancel();
      if (actions.value.length && key in guides.value.refusals) showRefusal(guides.value.refusals[key]);
    }
  }

  // A unit that has moved stays selected, for as long as it can still attack.
  watch([guides, actions], () => {
    question.value = undefined;
    if (slot.value !== undefined || !choice.value) cancel();
  });
  watch(cell, (now, before) => {
    if (guideAt(now)?.action) refusal.value = "";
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
    layers,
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
