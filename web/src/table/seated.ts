import { computed, watch } from "vue";
import type { EventJson, TableState } from "../backend/wire";
import { nameOf, usePlayers } from "../lobby/company";
import { useChangingControls } from "../ui/strayInput";
import { useHotSeat } from "./hotSeat";
import { isAsking } from "./lines";
import type { TableLink } from "./link";
import { type Moment, usePacing } from "./pacing";
import { introduced } from "./results";
import { speakOnlyTo } from "./speech";
import { useSuggesting } from "./suggesting";

interface Manner {
  dwell(events: readonly EventJson[], moment: Moment): number;
  /** Whose turn it is, if that can differ from who is to move. */
  active?(state: TableState): number;
  /** Whether this decision can be made with the hand still hidden. */
  needsNoHand?(state: TableState): boolean;
  /** No line of the log is a secret, so it can be spoken while the screen changes hands. */
  publicLog?: boolean;
}

/** A seat at a game of several: the moment on show, and what may be done in it. */
export function useSeat(connection: TableLink, manner: Manner) {
  const players = usePlayers();
  const isBot = (seat: number) => Boolean(players.value[seat]?.bot);
  const pacing = usePacing(connection, manner.dwell, isBot);
  const state = computed(() => pacing.shown.value.state);
  const needsNoHand = () => Boolean(manner.needsNoHand?.(state.value));
  const hotSeat = useHotSeat(state, {
    active: () => manner.active?.(state.value) ?? state.value.toMove,
    held: connection.held,
    isBot,
    needsNoHand,
  });
  const free = computed(() => !pacing.behind.value && (!hotSeat.hidden.value || needsNoHand()));
  speakOnlyTo(connection, () => {
    if (manner.publicLog || !hotSeat.shared.value) return "anybody";
    return hotSeat.hidden.value ? null : state.value.seat;
  });
  // Skip gives way to other buttons once the last move is shown, and a player may be about to press it.
  const { changing, expectChange } = useChangingControls();
  watch(pacing.behind, (behind) => behind || pacing.shown.value.skipped || expectChange());
  // A second click before the reply would answer a table that the player has not seen.
  const answered = computed(() => !connection.standing.value?.pending.length);
  const actions = computed(() => (free.value ? state.value.actions : []));
  const canUndo = computed(() => free.value && state.value.canUndo);
  const canRedo = computed(() => free.value && state.value.canRedo);
  const can = (action: string) => actions.value.includes(action);

  /** Whether to call that seat "you". A replay and a shared screen call nobody so. */
  const isMine = (seat: number) =>
    seat === state.value.seat && !hotSeat.shared.value && !connection.replaying;

  function act(action: string): void {
    if (answered.value && can(action)) connection.request("play", action);
  }

  /** Why nothing is happening, while another's decision is awaited. */
  function waitingFor(seat: number): string {
    const player = players.value[seat];
    if (!player) return "";
    const name = nameOf(player);
    if (connection.replaying) return `${name} to move.`;
    if (player.standIn) return `A bot is playing for ${isMine(seat) ? "you" : name}…`;
    if (player.bot) return `${name} is thinking…`;
    if (player.open) return `Waiting for somebody to join as ${name}…`;
    if (connection.held.value.includes(seat)) return `${name} is deciding…`;
    if (!player.connected && !state.value.version) return `Waiting for ${name} to sit down…`;
    if (!player.connected) return `Waiting for ${name}, who is away…`;
    // The log may be in a menu or a drawer, so this line stays until the next move.
    const last = pacing.shown.value.log.at(-1);
    return last && isAsking(last) ? last.text : `Waiting for ${name}…`;
  }

  return {
    ...pacing,
    id: connection.id,
    replaying: connection.replaying,
    /** Nothing can ever be played from here. */
    watching: computed(() => connection.replaying || state.value.seat === null),
    state,
    isMine,
    called: (seat: number) => introduced(players.value[seat]),
    /** Whether to call it "your turn". */
    playsMyself: (seat: number) => isMine(seat) && !players.value[seat]?.bot,
    waitingFor,
    hotSeat,
    actions,
    can,
    canUndo,
    canRedo,
    settled: computed(
      () => answered.value && !pacing.behind.value && !hotSeat.pausing.value && !changing.value,
    ),
    act,
    suggesting: useSuggesting(connection, state, actions, act),
    retrace(way: "undo" | "redo"): void {
      if (answered.value && (way === "undo" ? canUndo : canRedo).value) connection.request(way);
    },
  };
}

export type Seat = ReturnType<typeof useSeat>;
