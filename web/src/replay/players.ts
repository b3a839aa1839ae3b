import { computed } from "vue";
import type { PlayerInfo } from "../backend/wire";
import type { ReplayPlayback } from "./playback";

/** The replay's players, including who had resigned by the step that is shown. */
export function playersOf({ timeline, step }: ReplayPlayback) {
  const resignations = computed(() =>
    timeline.value.replay.frames.flatMap(({ seat, events }, before) =>
      events[0]?.kind === "resign" ? [{ seat, before }] : [],
    ),
  );
  // Depending on this number keeps the list of players the same object from one step to the next.
  const made = computed(() => resignations.value.filter(({ before }) => before < step.value).length);

  return computed<PlayerInfo[]>(() => {
    const { titles, names, state, standIns } = timeline.value.replay;
    const resigned = resignations.value.slice(0, made.value).map(({ seat }) => seat);
    return titles.map((title, seat) => ({
      title,
      name: names[seat] ?? null,
      open: false,
      bot: /^bot:(.+)/.exec(state.seats[seat].kind)?.[1] ?? null,
      standIn: false,
      fallback: null,
      resigned: resigned.includes(seat),
      connected: false,
      agreed: [],
      awaited: [],
      mayAsk: [],
      proposed: null,
      offered: false,
      invited: false,
      vacated: null,
      stoodIn: standIns[seat] ?? null,
      standInMoves: 0,
      credited: !standIns[seat],
    }));
  });
}
