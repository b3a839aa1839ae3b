import type { BackendError } from "./errors";
import type {
  Change,
  Claim,
  Claimed,
  HallInfo,
  HeldSeat,
  Hint,
  Invitation,
  NewInvite,
  NewTable,
  Par,
  PictureInfo,
  PlayerList,
  PlayersChanged,
  PreparedHint,
  Refusal,
  Rematch,
  Replay,
  TableCreated,
  TableState,
  TableSummary,
  Update,
  Welcome,
} from "./wire";

/**
 * Everything that the client asks of Tilehall's Python. A refused call rejects with a `BackendError`.
 *
 * `table` is a table's id. `actor` is the id with the token of the seat that makes the call.
 */
export interface Backend {
  /** The games, the gallery and the limits. */
  hallInfo(): Promise<HallInfo>;
  /** What a game's set-up form offers. */
  setupForm<Form>(game: string): Promise<Form>;
  /** The display data that a table with these options would have. No table is created. */
  preview<Display>(wanted: NewTable): Promise<Display>;
  /** Runs one of a game's tools, such as Demonweb's map maker. */
  runTool<Reply>(tool: string, input: object): Promise<Reply>;

  createTable(wanted: NewTable): Promise<TableCreated>;
  /** The hall's summary of each table that one of the tokens opens. */
  tableSummaries(seats: HeldSeat[]): Promise<TableSummary[]>;
  /** Joins a table, and reports its changes until the channel is closed. */
  followTable(table: string, listener: TableListener): TableChannel;
  tableState(actor: HeldSeat): Promise<TableState>;
  players(table: string): Promise<PlayerList>;
  /** Completes even if the tab closes straight after the call. */
  deleteTable(actor: HeldSeat): Promise<void>;

  /** Makes an invitation to the seat, and cancels its earlier one. */
  createInvite(actor: HeldSeat, seat: number): Promise<NewInvite>;
  cancelInvite(actor: HeldSeat, seat: number): Promise<void>;
  /** What an invitation leads to. Reading it does not use it up. */
  invitation(table: string, invite: string): Promise<Invitation>;
  claimSeat(table: string, claim: Claim): Promise<Claimed>;
  rename(actor: HeldSeat, name: string): Promise<void>;
  voteForBot(actor: HeldSeat, seat: number, level?: string): Promise<PlayerList>;
  /** Clears the votes for a bot in the seat, or takes the actor's own seat back from one. */
  refuseBot(actor: HeldSeat, seat: number): Promise<void>;
  resign(actor: HeldSeat): Promise<void>;
  /** Starts the table's rematch, or returns the one that was already started. */
  rematch(actor: HeldSeat): Promise<Rematch>;

  /** Asks a bot for a move. The answer arrives as an update on the table's channel. */
  requestSuggestion(actor: HeldSeat): Promise<void>;
  /** Starts solving the puzzle. This does not count as help. */
  prepareHint(actor: HeldSeat): Promise<PreparedHint>;
  /** The moves that solve the puzzle. This counts as help. */
  hint(actor: HeldSeat): Promise<Hint>;
  par(table: string): Promise<Par>;

  /** The record stays as bytes, because parsing it in JavaScript could round its numbers. */
  record(actor: HeldSeat): Promise<Blob>;
  /** The replay as that seat saw it, which is by default the actor's own. */
  seatReplay(actor: HeldSeat, seat?: number): Promise<Replay>;
  spectatorReplay(table: string): Promise<Replay>;
  /** The replay of a record file, as that seat saw it. A seat of null is a spectator. */
  recordReplay(record: ArrayBuffer, seat: number | null): Promise<Replay>;

  uploadPicture(file: ArrayBuffer): Promise<PictureInfo>;
  hasPicture(id: string): Promise<boolean>;
  picture(id: string): Promise<Blob>;
  /** One of a game's own files, such as a sound. */
  asset(game: string, name: string): Promise<ArrayBuffer>;

  // These four return addresses for an image element or a style sheet.
  pictureUrl(id: string): string;
  thumbnailUrl(id: string): string;
  assetUrl(game: string, name: string): string;
  tileAtlasUrl(): string;

  /** Why this page's calls are refused, or null if they are accepted. */
  findRefusal(): Promise<BackendError | null>;
  /** Rejects if reloading the page now would fail. */
  checkCanReload(): Promise<void>;
}

export type TableMessage = Welcome | Update | PlayersChanged | Refusal;

/** The client's side of `followTable`. No method is called before `followTable` returns. */
export interface TableListener {
  /** The tokens for each join. The first decides whose view is sent, and a spectator has none. */
  tokens(): string[];
  onMessage(message: TableMessage): void;
  /** The channel was cut off. It joins again by itself, and a welcome follows. */
  onDrop?(): void;
  /** The channel cannot be opened although the backend answers. An empty cause withdraws the last one. */
  onBlocked?(cause: string): void;
}

/** An open connection to one table. */
export interface TableChannel {
  /** The answer is an update or a refusal with the change's `request` id. */
  send(change: Change): void;
  /** Checks at once that the channel works, as is needed after the device has slept. */
  wake(): void;
  /** Joins again at once, with the listener's current tokens. This also reopens a closed channel. */
  rejoin(): void;
  close(): void;
}
