import { computed, watch } from "vue";
import type { EventJson, TableState } from "../backend/wire";
import { nameOf, usePlayers } from "../lobby/players";
import { useChangingControls } from "../ui/strayInput/changingControls";
import { isSuggestionEvent } from "./events";
import { useHotSeat } from "./hotSeat";
import { nameWithTitle } from "./outcome";
import { type ShownUpdate, usePacing } from "./pacing";
import { speakOnlyTo } from "./screenReader";
import type { TableSource } from "./source";
import { useSuggestions } from "./suggestions";

interface SeatOptions {
  durationOf(events: readonly EventJson[], update: ShownUpdate): number;
  /** Whose turn it is, if that can differ from who is to move. */
  active?(state: TableState): number;
  /** Whether this decision can be made with the hand still hidden. */
  needsNoHand?(state: TableState): boolean;
  /** Whether no event is secret, so that the log can be spoken while the screen is being passed. */
  publicLog?: boolean;
}

/** This screen's seat at a game with several seats: the update that is shown, and the actions that it allows. */
export function useSeat(source: TableSource, options: SeatOptions) {
  const players = usePlayers();
  const isBot = (seat: number) => Boolean(players.value[seat]?.bot);
  const pacing = usePacing(source, options.durationOf, isBot);
  const state = computed(() => pacing.shown.value.state);
  const needsNoHand = () => Boolean(options.needsNoHand?.(state.value));
  const hotSeat = useHotSeat(state, {
    active: () => options.active?.(state.value) ?? state.value.toMove,
    localSeats: source.localSeats,
    isBot,
    needsNoHand,
  });
  const mayAct = computed(() => !pacing.hasBacklog.value && (!hotSeat.hidden.value || needsNoHand()));
  speakOnlyTo(source, () => {
    if (options.publicLog || !hotSeat.shared.value) return "anybody";
    return hotSeat.hidden.value ? null : state.value.seat;
  });
  // Skip gives way to other buttons once the last move is shown, and a player may be about to press it.
  const { changing, expectChange } = useChangingControls();
  watch(pacing.hasBacklog, (hasBacklog) => hasBacklog || pacing.shown.value.skipped || expectChange());
  watch(state, ({ version }) => source.exercise?.noteShown(version), { immediate: true, flush: "sync" });
  // A second click before the reply would act on a state that the player has not seen.
  const answered = computed(() => !source.localState.value?.pending.length);
  const actions = computed(() => (mayAct.value ? state.value.actions : []));
  const canUndo = computed(() => mayAct.value && state.value.canUndo);
  const canRedo = computed(() => mayAct.value && state.value.canRedo);
  const can = (action: string) => actions.value.includes(action);

  /** Whether to call that seat "you". In a replay and on a shared screen, no seat is. */
  const isMine = (seat: number) => seat === state.value.seat && !hotSeat.shared.value && !source.replaying;

  function act(action: string): void {
    if (answered.value && can(action)) source.submit("play", action);
  }

  const suggestions = useSuggestions(source, state, actions, act);

  /** A sentence that says whose decision is awaited. */
  function waitingFor(seat: number): string {
    const player = players.value[seat];
    if (!player || source.exercise) return "";
    const name = nameOf(player);
    if (source.replaying) return `${name} to move.`;
    if (player.standIn) return `A bot is playing for ${isMine(seat) ? "you" : name}…`;
    if (player.bot) return `${name} is thinking…`;
    if (player.open) return `Waiting for somebody to join as ${name}…`;
    if (source.localSeats.value.includes(seat)) return `${name} is deciding…`;
    if (!player.connected && !state.value.version) return `Waiting for ${name} to sit down…`;
    if (!player.connected) return `Waiting for ${name}, who is away…`;
    // The log may be in a menu or a drawer, so a request for a suggestion is shown here until the next move.
    const last = pacing.shown.value.log.at(-1);
    return last && isSuggestionEvent(last) ? last.text : `Waiting for ${name}…`;
  }

  return {
    ...pacing,
    id: source.id,
    replaying: source.replaying,
    exercise: source.exercise,
    /** Whether this is a spectator's or a replay's screen, which can never act. */
    watching: computed(() => source.replaying || state.value.seat === null),
    state,
    isMine,
    playerLabel: (seat: number) => nameWithTitle(players.value[seat]),
    /** Whether that seat's turn is "your turn". It is not while a bot plays for the seat. */
    playsMyself: (seat: number) => isMine(seat) && !players.value[seat]?.bot,
    waitingFor,
    hotSeat,
    actions,
    can,
    /** Whether a button for that action is enabled. In a lesson, only the one for the marked move is. */
    canPress: (action: string) =>
      can(action) && (source.exercise?.kind !== "lesson" || suggestions.is(action)),
    canUndo,
    canRedo,
    settled: computed(
      () => answered.value && !pacing.hasBacklog.value && !hotSeat.pausing.value && !changing.value,
    ),
    act,
    suggestions,
    undoOrRedo(way: "undo" | "redo"): void {
      if (answered.value && (way === "undo" ? canUndo : canRedo).value) source.submit(way);
    },
  };
}

export type Seat = ReturnType<typeof useSeat>;
