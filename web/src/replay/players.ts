import { computed } from "vue";
import type { PlayerInfo } from "../backend/wire";
import { plainPlayer } from "../lobby/players";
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
      ...plainPlayer(title),
      name: names[seat] ?? null,
      bot: /^bot:(.+)/.exec(state.seats[seat].kind)?.[1] ?? null,
      resigned: resigned.includes(seat),
      stoodIn: standIns[seat] ?? null,
      credited: !standIns[seat],
    }));
  });
}
