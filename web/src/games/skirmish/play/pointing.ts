import { computed, type Ref, ref, shallowRef, watch } from "vue";
import type { SkirmishGuides, SkirmishView } from "../../../backend/wire";
import { type Layer, layerOf } from "../../../tiles/fader";
import { type Cell, wordOf } from "../../../tiles/perspective";
import { Stored } from "../../../ui/storage";
import { hear } from "../assets";

interface Table {
  view: Readonly<Ref<SkirmishView>>;
  guides: Readonly<Ref<SkirmishGuides>>;
  actions: Readonly<Ref<readonly string[]>>;
  act(action: string): void;
}

const REACH = "attack";
const storedReach = new Stored("skirmish.reach", true);

/** The selection and the cell under the pointer. What they mean is looked up in the guides. */
export function usePointing({ view, guides, actions, act }: Table) {
  const selected = ref<string>();
  /** Which of twin cards in the hand it is. */
  const slot = ref<number>();
  const cell = shallowRef<Cell>();
  const complaint = ref("");
  /** An action that waits for the player to read its warning and confirm. */
  const question = shallowRef<{ action: string; warning: string }>();
  const reach = ref(storedReach.read());

  const choice = computed(() =>
    selected.value && actions.value.length ? guides.value.choices[selected.value] : undefined,
  );
  const held = computed(() => (slot.value === undefined ? undefined : view.value.hand[slot.value]));
  const guideAt = (at?: Cell) => (at ? choice.value?.over[wordOf(at)] : undefined);
  const guide = computed(() => guideAt(cell.value));
  const unitAt = (at?: Cell) => view.value.units.find((unit) => at && wordOf(unit.at) === wordOf(at));

  const layers = computed<Layer[]>(() => {
    const { layerSet, previews, pointer } = guides.value;
    const at = cell.value;
    const numbers = guide.value?.layers ?? choice.value?.resting ?? (at && previews[wordOf(at)]) ?? [];
    const following =
      at && !guide.value ? [{ ...layerOf(layerSet, choice.value?.pointer ?? pointer), at: [...at] }] : [];
    return [...numbers.map((number) => layerOf(layerSet, number)), ...following].filter(
      ({ name }) => reach.value || name !== REACH,
    );
  });

  function cancel(): void {
    [selected.value, slot.value, complaint.value] = [undefined, undefined, ""];
  }

  function complain(text: string): void {
    complaint.value = text;
    hear("refuse");
  }

  /** Returns whether the unit there is now selected. */
  function selectUnit(at?: Cell): boolean {
    const key = `unit:${unitAt(at)?.id}`;
    if (!actions.value.length || !(key in guides.value.choices)) return false;
    cancel();
    selected.value = key;
    hear("select");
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
      ? (choice.value.refusals[wordOf(at)] ?? choice.value.elsewhere)
      : guides.value.refusals[selected.value ?? ""];

  /** Puts the selection down. On the board, it says why it could not go there. */
  function drop(at?: Cell): void {
    const reason = at && whyNot(at);
    cancel();
    if (reason) complain(reason);
  }

  /** `unit` is the occupied cell that a click there would mean, which may be the one below. */
  function choose(at?: Cell, unit = at): void {
    const { action, hint, warning } = guideAt(at) ?? {};
    const key = `unit:${unitAt(unit)?.id}`;
    if (action) attempt(action, warning);
    else if (hint) complain(hint);
    else if (at && held.value && choice.value) complain(whyNot(at));
    else if (at && held.value) drop(at);
    else if (key === selected.value || !selectUnit(unit)) {
      cancel();
      if (actions.value.length && key in guides.value.refusals) complain(guides.value.refusals[key]);
    }
  }

  // A unit that has moved stays selected, for as long as it can still attack.
  watch([guides, actions], () => {
    question.value = undefined;
    if (slot.value !== undefined || !choice.value) cancel();
  });
  watch(cell, (now, before) => {
    if (guideAt(now)?.action) complaint.value = "";
    if (unitAt(now) && unitAt(now) !== unitAt(before)) hear("hover");
  });
  watch(reach, (now) => storedReach.write(now));

  return {
    selected,
    slot,
    held,
    cell,
    complaint,
    question,
    reach,
    choice,
    guide,
    layers,
    guideAt,
    unitAt,
    cancel,
    complain,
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
