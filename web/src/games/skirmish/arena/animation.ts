import { refAutoReset } from "@vueuse/core";
import { onScopeDispose, ref, shallowRef, watch } from "vue";
import type { SkirmishGuides } from "../../../backend/wire";
import type { ShownUpdate } from "../../../table/pacing";
import type { Cell } from "../../../tiles/perspective";
import { type Acting, readActing } from "../play/guides";
import type { SkirmishSeat } from "../play/table";
import { playSound } from "../sounds";
import { useScene } from "./scene";
import { markersDuration, playedCard, STEP_MS, stepsOf } from "./timing";

const PLAYED_MS = 4000;
// An animation is shortened to this share once a later action is waiting behind it.
const CATCH_UP = 0.3;
// Events that are hurried below this are shown together, since a timer and a frame would take longer.
const SHORTEST_PAUSE_MS = 60;

/** Animates each update's events, one after another. */
export function useAnimation({ shown, slowdown, cards, display }: SkirmishSeat) {
  const scene = useScene(cards);
  const acting = shallowRef<Acting>();
  /** The card that another player has just played. */
  const played = refAutoReset<ReturnType<typeof playedCard>>(undefined, () => PLAYED_MS * slowdown.value);
  /** The text of the event that is being shown, in another player's action or in a chain of effects. */
  const narration = ref("");
  const stepMs = ref(STEP_MS);
  const queued = ref(0);
  let queue = Promise.resolve();
  /** Increases when the running animation is cancelled. */
  let generation = 0;
  let latest = shown.value.state.version;
  let wake: (() => void) | undefined;

  async function animate(update: ShownUpdate, startedIn: number): Promise<void> {
    const { events, byOthers, state } = update;
    const rate = byOthers ? slowdown.value : 1;
    const pause = (ms: number) =>
      new Promise<void>((done) => {
        wake = done;
        setTimeout(done, ms * rate * (latest === update.state.version ? 1 : CATCH_UP));
      });
    if (startedIn !== generation) return;
    const narrated = byOthers || events.some(({ kind }) => kind === "trigger");
    narration.value = (byOthers && events[0]?.text) || "";
    if (playedCard(update) || events.some(({ kind }) => kind === "turn")) played.value = playedCard(update);
    if (markersDuration(update)) {
      acting.value = readActing(state.guides as unknown as SkirmishGuides, display.letters);
      if (acting.value?.arcFrom || !acting.value?.arcTo) playSound("select");
      await pause(markersDuration(update));
      acting.value = undefined;
    }
    let owed = 0;
    for (const [at, steps] of stepsOf(events).entries()) {
      const event = events[at];
      const path = event.kind === "move" ? (event.data.path as Cell[]).slice(1) : [undefined];
      stepMs.value = (rate * STEP_MS * (steps || 1)) / path.length;
      if (steps && narrated) narration.value = event.text;
      for (const cell of path) {
        if (startedIn !== generation) return;
        if (cell) scene.walk(event.data.unit as number, cell);
        else scene.start(event, owed > 0);
        // The turn banner holds up only what the new turn sets off.
        if (event.kind !== "turn" || events[at + 1]?.kind === "trigger")
          owed += (STEP_MS * steps) / path.length;
        if (owed < SHORTEST_PAUSE_MS) continue;
        await pause(owed);
        owed = 0;
      }
    }
    if (!byOthers) narration.value = "";
    if (startedIn === generation) scene.show(state);
  }

  function cancelAnimation(): void {
    generation++;
    wake?.();
  }

  scene.show(shown.value.state);
  watch(
    shown,
    (update, before) => {
      latest = update.state.version;
      const skipped = update.skipped || update.state.version > before.state.version + 1;
      // Passing a shared screen brings another seat's view of the same position, which waits its turn.
      const handedOver = !skipped && !update.replayed && update.state.version === before.state.version;
      // Clicks act on the latest state, so the animation must not lag far behind it.
      const late = update.replayed ? queued.value > 0 : !update.byOthers && queued.value > 1;
      if (!handedOver && (skipped || !update.events.length || late)) {
        cancelAnimation();
        scene.show((skipped ? update : before).state);
        [acting.value, played.value, scene.banner.value] = [undefined, undefined, undefined];
        scene.notice.value = "";
      }
      const startedIn = generation;
      const events = skipped
        ? update.events.filter(({ kind }) => ["turn", "over", "verdict"].includes(kind))
        : update.events;
      queued.value++;
      queue = queue.then(() => animate({ ...update, events }, startedIn)).finally(() => queued.value--);
    },
    { flush: "sync" },
  );
  onScopeDispose(cancelAnimation);

  const { units, orbs, rot, flash, banner, notice, viewer } = scene;
  return { units, orbs, rot, flash, banner, notice, viewer, acting, played, narration, stepMs, queued };
}

export type Animation = ReturnType<typeof useAnimation>;
