import { computed } from "vue";
import type { PlayerInfo } from "../backend/wire";
import type { Projector } from "./projector";

/** Who sat where, and who had resigned by the step on show. */
export function playersOf({ timeline, step }: Projector) {
  const resignations = computed(() =>
    timeline.value.replay.frames.flatMap(({ seat, events }, before) =>
      events[0]?.kind === "resign" ? [{ seat, before }] : [],
    ),
  );
  // A number, so that the cards stay the same objects from one step to the next.
  const made = computed(() => resignations.value.filter(({ before }) => before < step.value).length);

  return computed<PlayerInfo[]>(() => {
    const { titles, names, state } = timeline.value.replay;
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
    }));
  });
}
