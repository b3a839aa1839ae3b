// Generated from the Python models by `make wire`.

export type Wire =
  | BalanceChoices
  | BalanceGames
  | BalanceReport
  | BotRequest
  | Change
  | Claim
  | Claimed
  | PlayersChanged
  | NewInvite
  | Hint
  | Invitation
  | Par
  | NewName
  | Ping
  | Pong
  | PreparedHint
  | Rematch
  | RematchRequest
  | Replay
  | HallInfo
  | HeldSeats
  | Join
  | NewTable
  | Refusal
  | TableCreated
  | TableSummary
  | Update
  | Welcome
  | ReviewPart
  | OpenedExercise
  | PlayedExercise
  | Imported
  | SiteInfo
  | DeviceLink
  | HeldTable
  | Hiding
  | Item
  | ItemChanges
  | LinkPreview
  | Me
  | NewPlayer
  | Opponent
  | PlayerChanged
  | PlayerTables
  | SeatOffer
  | TableFilter
  | DraftReport
  | OpenedDraft
  | Trial
  | WorkshopStart
  | DemonwebWorkshopStart
  | StaticPreview
  | TilePreview
  | DrawingReply
  | MapReply
  | OpenedMap
  | MapRequest
  | PackReport
  | DemonwebDisplay
  | DemonwebForm
  | DemonwebGuides
  | DemonwebView
  | PrintContents
  | PrintReply
  | PrintRequest
  | SkirmishDeckReport
  | SkirmishDisplay
  | SkirmishForm
  | SkirmishGuides
  | SkirmishMarks
  | SkirmishPackReport
  | SkirmishView
  | SkirmishWorkshopStart
  | UnscrambleDisplay
  | UnscrambleForm
  | UnscrambleView;
export type JsonValue = unknown;

export interface BalanceChoices {
  decks: BalanceDeck[];
  maps: BalanceMap[];
  chosenMap: number;
  unplaced: string[];
}
export interface BalanceDeck {
  id: string;
  name: string;
  chosen: boolean;
}
export interface BalanceMap {
  name: string;
  tiles: string[];
  settings: {
    [k: string]: unknown;
  };
}
export interface BalanceGames {
  tallies: {
    [k: string]: unknown;
  }[];
}
export interface BalanceReport {
  figures: {
    [k: string]: unknown;
  };
  summary: string;
  charts: BalanceChart[];
  page: string | null;
}
export interface BalanceChart {
  title: string;
  about: string;
  even: number;
  labels: string[];
  rows: BalanceRow[];
}
export interface BalanceRow {
  name: string;
  note: string;
  yours: boolean;
  mark: BalanceMark | null;
}
/**
 * An estimate and its interval. The three places are shares of the axis, from the left.
 */
export interface BalanceMark {
  at: number;
  low: number;
  high: number;
  value: string;
  interval: string;
  side: "above" | "below" | "unclear";
}
export interface BotRequest {
  level?: string | null;
}
export interface Change {
  version: number;
  clock?: number | null;
  type: "play" | "undo" | "redo" | "restart";
  action?: string;
  request?: string | null;
}
export interface Claim {
  invite: string;
  name?: string | null;
  retry?: string | null;
}
export interface Claimed {
  seat: number;
  token: string;
}
export interface PlayersChanged {
  type: "company";
  company: PlayerList;
}
export interface PlayerList {
  players: PlayerInfo[];
  spectators: number;
  hasBots: boolean;
  endsOnResignation: boolean;
  rematch: string | null;
}
export interface PlayerInfo {
  title: string;
  name: string | null;
  open: boolean;
  bot: string | null;
  standIn: boolean;
  resigned: boolean;
  connected: boolean;
  agreed: number[];
  awaited: number[];
  mayAsk: number[];
  proposed: string | null;
  fallback: string | null;
  offered: boolean;
  invited: boolean;
  vacated: ("left" | "declined") | null;
  stoodIn: string | null;
  standInMoves: number;
  credited: boolean;
}
export interface NewInvite {
  invite: string;
}
export interface Hint {
  ready: boolean;
  version: number;
  actions: string[] | null;
}
export interface Invitation {
  game: string;
  title: string;
  seat: number;
  moving: boolean;
  over: boolean;
  company: PlayerList;
}
export interface Par {
  ready: boolean;
  par: number | null;
  lowerBound: number;
  helped: boolean;
  origin: string | null;
}
export interface NewName {
  name: string;
}
/**
 * A browser cannot see the WebSocket protocol's own pings, so it sends these.
 */
export interface Ping {
  type: "ping";
}
export interface Pong {
  type: "pong";
}
export interface PreparedHint {
  ready: boolean;
}
export interface Rematch {
  id: string;
}
export interface RematchRequest {
  alternate?: boolean;
}
export interface Replay {
  state: TableState;
  display: {
    [k: string]: unknown;
  };
  frames: Frame[];
  titles: string[];
  names: (string | null)[];
  viewpoints: number[];
  exactFrom: number;
  helped: boolean;
  standIns: (string | null)[];
  reviewable: boolean;
}
export interface TableState {
  game: string;
  title: string;
  seat: number | null;
  seats: SeatInfo[];
  version: number;
  toMove: number | null;
  view: {
    [k: string]: unknown;
  };
  actions: string[];
  guides: {
    [k: string]: unknown;
  };
  outcome: OutcomeJson | null;
  canUndo: boolean;
  canRedo: boolean;
  canRestart: boolean;
  clock: number;
  suggestion: SuggestionJson | null;
}
export interface SeatInfo {
  kind: string;
}
export interface OutcomeJson {
  winners: number[];
  scores: number[];
  reason: string;
}
export interface SuggestionJson {
  action: string;
  text: string;
  marks: {
    [k: string]: unknown;
  };
}
/**
 * One step of a replay.
 */
export interface Frame {
  seat: number;
  events: EventJson[];
  edits: Edit[];
}
export interface EventJson {
  kind: string;
  text: string;
  data: {
    [k: string]: unknown;
  };
}
/**
 * Sets the value at a path of keys.
 */
export interface Edit {
  path: string[];
  value: unknown;
}
export interface HallInfo {
  games: GameInfo[];
  gallery: PictureInfo[];
  maxPictureBytes: number;
  maxRecordBytes: number;
  networkUrl: string | null;
}
export interface GameInfo {
  name: string;
  title: string;
  blurb: string;
  bots: LevelInfo[];
  lessons: ExerciseInfo[];
  puzzles: PuzzleInfo[];
}
export interface LevelInfo {
  level: string;
  about: string;
  usual: boolean;
}
export interface ExerciseInfo {
  id: string;
  title: string;
}
export interface PuzzleInfo {
  id: string;
  title: string;
  faction: string;
  difficulty: "easy" | "medium" | "hard" | "fiendish";
}
export interface PictureInfo {
  id: string;
  title: string;
  width: number;
  height: number;
}
export interface HeldSeats {
  /**
   * @maxItems 5000
   */
  tables: HeldSeat[];
}
export interface HeldSeat {
  id: string;
  token: string;
}
/**
 * A socket's first message. With no token or seat it is a spectator's.
 */
export interface Join {
  type: "join";
  token?: string | null;
  /**
   * @maxItems 32
   */
  others?: string[];
  seat?: number | "any" | null;
}
export interface NewTable {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  seats?: string[] | null;
  name?: string | null;
}
export interface Refusal {
  type: "refusal";
  request: string | null;
  status: number;
  detail: string;
}
export interface TableCreated {
  id: string;
  tokens: (string | null)[];
  invites: (string | null)[];
}
export interface TableSummary {
  id: string;
  game: string;
  title: string;
  picture: string | null;
  version: number;
  moves: number;
  over: boolean;
  clock: number;
  helped: boolean;
  updated: number;
  yourTurn: boolean;
  others: string[];
  openSeats: number;
  mayDelete: boolean;
  seats: number;
  bots: string[];
  result: ("won" | "lost" | "drawn") | null;
  winners: number[] | null;
  held: number[];
  players: string[];
  gone: string[];
  progress: GlanceJson | null;
  standIns: StandInSummary[];
  credited: boolean;
  offer: ("received" | "sent" | "declined") | null;
  isRematch: boolean;
  removal: "delete" | "leave" | "remove";
}
export interface GlanceJson {
  text: string;
  done: number | null;
  assets: string[];
}
export interface StandInSummary {
  name: string | null;
  level: string;
}
export interface Update {
  type: "update";
  kind: "play" | "undo" | "redo" | "restart" | "resign" | "suggest";
  request: string | null;
  events: EventJson[];
  edits: Edit[];
}
export interface Welcome {
  type: "welcome";
  state: TableState;
  display: {
    [k: string]: unknown;
  };
  log: EventJson[];
  lastRequest: string | null;
  company: PlayerList;
  others: (number | null)[];
}
export interface ReviewPart {
  chances: number[][];
  turningPoints: ShownPoint[];
  done: number;
  turns: number;
}
export interface ShownPoint {
  step: number;
  seat: number;
  turn: number;
  turnEnd: number;
  played: string[];
  better: string[];
  loss: number;
  text: string;
  state: TableState;
  line: Frame[];
}
export interface OpenedExercise {
  title: string;
  display: {
    [k: string]: unknown;
  };
  seatTitles: string[];
  lines: string[];
}
export interface PlayedExercise {
  log: EventJson[];
  updates: ExerciseUpdate[];
  status: "open" | "done" | "failed";
  wayOn: WayOn | null;
}
export interface ExerciseUpdate {
  state: TableState;
  events: EventJson[];
}
/**
 * The next move of the known way through.
 */
export interface WayOn {
  keep: number;
  move: SuggestionJson;
}
export interface Imported {
  added: number;
  copied: number;
  differing: number;
  pages: {
    [k: string]: {
      [k: string]: JsonValue;
    };
  };
}
/**
 * What the site's page is told as it loads.
 */
export interface SiteInfo {
  release: string;
  hall: HallInfo;
  files: {
    [k: string]: SiteFile;
  };
}
export interface SiteFile {
  path: string;
  size: number;
}
export interface DeviceLink {
  code: string;
}
export interface HeldTable {
  table: TableSummary;
  rematch: TableSummary | null;
}
export interface Hiding {
  /**
   * @maxItems 1000
   */
  tables: string[];
  hidden: boolean;
}
export interface Item {
  collection: string;
  key: string;
  value: JsonValue;
}
export interface ItemChanges {
  /**
   * @maxItems 500
   */
  changes: ItemChange[];
}
export interface ItemChange {
  collection: string;
  key: string;
  value: JsonValue;
}
export interface LinkPreview {
  name: string | null;
  tables: number;
  ownTables: number;
  alreadyAdded: boolean;
}
export interface Me {
  player: KnownPlayer | null;
}
export interface KnownPlayer {
  id: string;
  name: string | null;
  devices: DeviceInfo[];
  links: number;
}
export interface DeviceInfo {
  id: string;
  label: string;
  added: number;
  seen: number;
  current: boolean;
}
export interface NewPlayer {
  device?: string;
}
export interface Opponent {
  id: string;
  name: string | null;
  won: number;
  lost: number;
  drawn: number;
  lastSeat: number;
}
export interface PlayerChanged {
  type: "changed";
  topics: ("player" | "items" | "seats" | "moves")[];
}
export interface PlayerTables {
  offers: TableSummary[];
  turns: TableSummary[];
  turnCount: number;
  tables: TableSummary[];
  total: number;
  page: number;
  pages: number;
  hiddenCount: number;
  pictureUses: {
    [k: string]: number;
  };
}
export interface SeatOffer {
  player: string;
}
export interface TableFilter {
  search?: string;
  game?: string;
  show?: "all" | "turn" | "playing" | "finished" | "hidden";
  page?: number;
}
export interface DraftReport {
  faults: DraftFinding[];
  warnings: DraftFinding[];
}
export interface DraftFinding {
  path: (string | number)[];
  cause: string;
}
export interface OpenedDraft {
  draft: {
    [k: string]: unknown;
  };
  notes: string[];
}
/**
 * A game that shows what is new in a draft.
 */
export interface Trial {
  options: {
    [k: string]: unknown;
  };
  players: number;
  about: string;
}
export interface WorkshopStart {
  schema: {
    [k: string]: unknown;
  };
  shipped: {
    [k: string]: unknown;
  };
  maxBytes: number;
}
export interface DemonwebWorkshopStart {
  schema: {
    [k: string]: unknown;
  };
  shipped: {
    [k: string]: unknown;
  };
  maxBytes: number;
  geometries: {
    [k: string]: HexGeometry;
  };
  staticBox: number[];
  emblems: {
    [k: string]: Shape[];
  };
  halfDeckSize: number;
}
/**
 * Corners and ports are fractions of a tile's bounding box. Each point is [x, y].
 */
export interface HexGeometry {
  box: number[];
  corners: number[][];
  ports: {
    [k: string]: number[];
  };
  alongQ: number[];
  alongR: number[];
  steps: number[][];
}
export interface Shape {
  d: string;
  tone: string;
}
export interface StaticPreview {
  staticMap: {
    [k: string]: unknown;
  };
  svg: string | null;
}
export interface TilePreview {
  svg: string;
  links: number[];
}
export interface DrawingReply {
  svg: string;
  places: {
    [k: string]: Place;
  };
  turn: number;
  legend: Key[];
}
/**
 * Where a location and its pieces are in the drawing. Each point is [x, y].
 */
export interface Place {
  centre: number[];
  half: number[];
  scale: number;
  troops: number[][];
  spies: number[][];
  marker: number[] | null;
  gem: number[] | null;
}
export interface Key {
  title: string;
  svg: string;
}
export interface MapReply {
  map: {
    [k: string]: unknown;
  };
  svg: string;
  places: {
    [k: string]: Place;
  };
  tiles: TileCard[];
  counts: Counts;
  optimal: boolean | null;
}
export interface TileCard {
  hex: Hex;
  region: string;
  about: string;
  cutOff: boolean;
}
/**
 * A tile's place on a map.
 */
export interface Hex {
  tileId: string;
  position: HexPosition;
  /**
   * The number of 60° steps clockwise. If it is left out, the map maker chooses it.
   */
  rotation?: number | null;
}
/**
 * Axial coordinates, with r growing downwards.
 */
export interface HexPosition {
  q: number;
  r: number;
}
export interface Counts {
  links: number;
  gems: number;
  sites: number;
  starts: number;
  spaces: number;
  cutOff: number;
}
/**
 * The choices that show the map again.
 */
export interface OpenedMap {
  board: string | number;
  hexes: Hex[];
  seed: number;
}
export interface MapRequest {
  /**
   * A pack's file. If it is left out, the shipped pack is used.
   */
  pack?: string | null;
  players?: number | null;
  layout?: string | null;
  hexes?: Hex[] | null;
  mapType?: "demonweb" | "static";
  rotation?: "best" | "greedy";
  experimental?: boolean;
  seed?: number;
}
export interface PackReport {
  name: string;
  players: number[];
  layouts: LayoutCard[];
  wings: WingCard[];
  hasExperimental: boolean;
  halfDecks: HalfDeckCard[];
  faults: string[];
  warnings: string[];
}
export interface LayoutCard {
  name: string;
  players: number;
  tiles: number;
}
export interface WingCard {
  id: string;
  name: string;
}
export interface HalfDeckCard {
  id: string;
  name: string;
  about: string;
  emblems: Emblem[];
}
export interface Emblem {
  aspect: ("ambition" | "conquest" | "malice" | "guile" | "obedience") | null;
  shapes: Shape[];
}
export interface DemonwebDisplay {
  houses: House[];
  cards: {
    [k: string]: CardFace;
  };
  junk: string | null;
  locations: {
    [k: string]: LocationCard;
  };
  triads: TriadCard[];
  prices: Prices;
  drawing: {
    [k: string]: unknown;
  };
}
export interface House {
  name: string;
  colour: string;
}
export interface CardFace {
  name: string;
  cost: number | null;
  aspect: ("ambition" | "conquest" | "malice" | "guile" | "obedience") | null;
  type: string;
  deckVp: number;
  innerVp: number;
  text: string[];
  emblem: Shape[];
  picture: string | null;
  symbol: Shape[];
  plain: boolean;
}
export interface LocationCard {
  title: string;
  size: number;
  points: number;
  facts: string[];
}
export interface TriadCard {
  sites: string[];
  bonuses: {
    [k: string]: string;
  };
}
export interface Prices {
  deploy: number;
  assassinate: number;
  returnSpy: number;
  takeGem: number;
  gemWorth: number;
}
export interface DemonwebForm {
  houses: House[];
  headStarts: number[][];
}
export interface DemonwebGuides {
  unused: string[];
  deployAll: string | null;
}
export interface DemonwebView {
  phase: "setup" | "main" | "ending" | "over";
  round: number;
  first: number;
  active: number;
  ending: string;
  troops: {
    [k: string]: {
      [k: string]: number;
    };
  };
  gems: string[];
  market: (string | null)[];
  supply: {
    [k: string]: number;
  };
  junk: number;
  devoured: string[];
  turn: TurnJson;
  seat: number | null;
  toMove: number | null;
  hand: string[];
  playArea: string[];
  marketDeck: string[];
  players: PlayerView[];
  prompt: Prompt | null;
  atEndOfTurn: Delayed[];
}
export interface TurnJson {
  power: number;
  influence: number;
  plays: string[];
  gone: number[];
  paidMarkers: string[];
  tookGem: boolean;
  buysDevoured: boolean;
  stack: PlayJson[];
  delayed: PlayJson[];
}
export interface PlayJson {
  card: string;
  seat: number;
  todo: TodoJson[];
  index: number | null;
  site: string | null;
  slot: number | null;
  victim: number | null;
  attacker: number | null;
  deployed: string[];
  kills: number;
  depth: number;
  picked: number[];
  hall: number | null;
  hasLeft: boolean;
}
export interface TodoJson {
  line: string;
  left: number;
}
export interface PlayerView {
  discard: string[];
  innerCircle: string[];
  trophies: {
    [k: string]: number;
  };
  troops: number;
  spies: number;
  spiesAt: string[];
  gems: number;
  vp: number;
  owedPower: number;
  owedInfluence: number;
  handSize: number;
  deckSize: number;
  unseen: string[];
  presence: string[];
  controls: string[];
  totalControl: string[];
  triads: (("presence" | "control" | "totalControl") | null)[];
  score: Score;
}
/**
 * A player's VP, by where they come from.
 */
export interface Score {
  sites: number;
  totalControl: number;
  trophies: number;
  deck: number;
  innerCircle: number;
  tokens: number;
  total: number;
}
/**
 * The question that a resolving card is asking.
 */
export interface Prompt {
  card: string;
  line: string;
  ask: string;
  left: number | null;
  labels: {
    [k: string]: string;
  };
  idle: string[];
  promising: string[];
}
export interface Delayed {
  card: string;
  line: string;
}
export interface PrintContents {
  name: string;
  tiles: Printable[];
  halfDecks: Printable[];
  pages: number;
  refusal: string | null;
}
export interface Printable {
  id: string;
  name: string;
}
export interface PrintReply {
  pdf: string;
  pages: number;
  warnings: string[];
}
/**
 * If it names no parts, tiles or half-decks, everything but the static map is printed.
 */
export interface PrintRequest {
  /**
   * A pack's file. If it is left out, the shipped pack is used.
   */
  pack?: string | null;
  paper?: "a4" | "letter";
  parts?: ("rules" | "layouts" | "tiles" | "static-map" | "counters" | "basic-cards" | "half-decks")[];
  /**
   * @maxItems 500
   */
  tiles?: string[];
  /**
   * @maxItems 20
   */
  halfDecks?: string[];
}
export interface SkirmishDeckReport {
  faction: string;
  cards: {
    [k: string]: number;
  };
  code: string | null;
  faults: string[];
}
export interface SkirmishDisplay {
  sides: string[];
  catalogue: SkirmishCatalogue;
  mostHand: number;
  mostMana: number;
  mostSwaps: number;
  opening: string;
  squares: {
    [k: string]: string;
  };
  letters: {
    [k: string]: number[];
  };
  styles: {
    [k: string]: StyleJson;
  };
  crossed: string[];
  figures: SkirmishFigures;
  kit: Kit;
  floor: LayerSet;
}
/**
 * What a pack, or one match, has to play with.
 */
export interface SkirmishCatalogue {
  factions: SkirmishFaction[];
  cards: SkirmishCard[];
  decks: SkirmishDeck[];
  terms: {
    [k: string]: SkirmishTerm;
  };
  deckSize: number;
  mostCopies: number;
}
export interface SkirmishFaction {
  id: string;
  name: string;
  about: string;
  palette: string;
  general: string;
  power: string | null;
}
export interface SkirmishCard {
  id: string;
  name: string;
  faction: string | null;
  type: "general" | "minion" | "spell" | "relic";
  token: boolean;
  cost: number;
  attack: number;
  health: number;
  tribe: string;
  text: string;
  marks: string[];
  terms: string[];
  makes: string[];
  helps: boolean;
  picture: string;
  voice: string;
  silhouette: string;
}
export interface SkirmishDeck {
  id: string;
  name: string;
  about: string;
  faction: string;
  cards: {
    [k: string]: number;
  };
  code: string;
  starter: boolean;
}
export interface SkirmishTerm {
  name: string;
  meaning: string;
  kind: "keyword" | "status" | "other";
  icon: string;
}
/**
 * See `overlays.Style`.
 */
export interface StyleJson {
  name: string;
  form: "region" | "outline" | "route" | "each";
  tint: number;
  opacity: number;
  z: number;
  frame: string;
  pulses: boolean;
  jumps: boolean;
  meets: string;
  dimmed: string;
}
/**
 * The size and place of a figure, from `silhouettes.py`.
 */
export interface SkirmishFigures {
  size: number;
  top: number;
  numbers: number[];
}
/**
 * Everything that a browser needs to draw layers, except the atlas's texture.
 */
export interface Kit {
  vertex: string;
  fragment: string;
  frames: FrameJson[];
  stage: number[];
  board: number[];
  flat: number[];
  tilt: number[];
  headroom: number;
  fade: number;
  pulse: number;
  pulseScale: number;
}
export interface FrameJson {
  name: string;
  corners: number[][];
}
/**
 * A list of layers, and the shapes that they refer to by index.
 */
export interface LayerSet {
  shapes: number[][];
  layers: LayerJson[];
}
export interface LayerJson {
  name: string;
  shape: number;
  at: number[];
  tint: number;
  opacity: number;
  z: number;
  pulses: boolean;
  jumps: boolean;
}
export interface SkirmishForm {
  sides: string[];
  catalogue: SkirmishCatalogue;
}
/**
 * The JSON form of `Guides`, which is written to be small.
 *
 * A cell is a letter, and no cell is "". Overlays are words with spaces between, each a style's letter and
 * then its cells' letters. A number that stands for a text is its place in `texts`.
 */
export interface SkirmishGuides {
  texts: string[];
  forecasts: [unknown, unknown, unknown, unknown, unknown, ...unknown[]][];
  pointer: string;
  previews: {
    [k: string]: string;
  };
  choices: {
    [k: string]: ChoiceJson;
  };
  refusals: {
    [k: string]: number;
  };
  acting: ActingJson | null;
  marks: {
    [k: string]: string[];
  };
  notes: {
    [k: string]: string;
  };
  costs: {
    [k: string]: number;
  };
  prompt: string;
  warning: string;
}
export interface ChoiceJson {
  origin: string;
  resting: string;
  pointer: string;
  plays: PlaysJson[];
  prompt: number;
  hints: [unknown, unknown, ...unknown[]][];
  elsewhere: number;
}
/**
 * The guides of one choice whose actions start alike. Each list has an entry for each of `cells`.
 */
export interface PlaysJson {
  start: string;
  at?: string;
  cells: string;
  overlays: string[];
  forecasts?: number[][];
  warnings?: {
    [k: string]: number;
  };
}
export interface ActingJson {
  overlays: string;
  arcFrom: string;
  arcTo: string;
}
/**
 * What to highlight for a suggestion.
 */
export interface SkirmishMarks {
  overlays: string;
  cards: string[];
}
export interface SkirmishPackReport {
  name: string;
  faults: string[];
  warnings: string[];
  catalogue: SkirmishCatalogue | null;
}
export interface SkirmishView {
  turn: number;
  units: UnitJson[];
  manaTiles: number[][];
  rot: RotJson[];
  replaced: boolean;
  nextId: number;
  last: LastActionJson | null;
  pending: PendingJson | null;
  chain: number;
  seat: number | null;
  toMove: number | null;
  hand: string[];
  sides: SideView[];
}
/**
 * The keys after `attacked` are left out while they are false or empty.
 */
export interface UnitJson {
  id: number;
  card: string;
  seat: number;
  at: number[];
  attack: number;
  health: number;
  fullHealth: number;
  moved: boolean;
  attacked: boolean;
  keywords?: string[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  used?: [number, number, ...number[]];
  /**
   * @maxItems 40
   */
  changes?: ChangeJson[];
  stunnedUntil?: number;
  dispelled?: boolean;
  shieldUsed?: boolean;
  token?: boolean;
  hatches?: string;
}
/**
 * What one effect did to a unit.
 */
export interface ChangeJson {
  attack?: number;
  health?: number;
  sets?: boolean;
  grant?: {
    [k: string]: unknown;
  };
  until?: number;
}
export interface RotJson {
  at: number[];
  seat: number;
}
/**
 * The last action on the board.
 */
export interface LastActionJson {
  seat: number;
  verb: "move" | "attack" | "play";
  /**
   * @minItems 1
   */
  cells: [number[], ...number[][]];
  card: string | null;
}
/**
 * A card that waits for a further target, and the cells that have been picked for it.
 */
export interface PendingJson {
  card: string;
  /**
   * @minItems 1
   * @maxItems 2
   */
  cells: [number[], ...number[][]];
}
export interface SideView {
  faction: string | null;
  mana: number;
  fullMana: number;
  /**
   * @maxItems 300
   */
  spent: string[];
  maySwap: boolean;
  powerReady: boolean;
  /**
   * @maxItems 3
   */
  relics: RelicJson[];
  /**
   * @maxItems 2000
   */
  costChanges: CostChangeJson[];
  handSize: number;
  deckSize: number;
  unseen: string[];
}
export interface RelicJson {
  card: string;
  charges: number;
}
export interface CostChangeJson {
  cards: "any" | "minion" | "spell" | "relic";
  amount: number;
  nextOnly: boolean;
  until: number;
}
export interface SkirmishWorkshopStart {
  schema: {
    [k: string]: unknown;
  };
  shipped: {
    [k: string]: unknown;
  };
  maxBytes: number;
  unusedKeys: {
    [k: string]: string[];
  };
  deckSize: number;
  mostCopies: number;
  keywords: {
    [k: string]: string;
  };
}
export interface UnscrambleDisplay {
  width: number;
  height: number;
  cells: CellDisplay[];
  operators: OperatorDisplay[];
  board: Extent;
  frame: Extent;
  picture: string | null;
  scramble: number | ("random" | "lesson") | null;
  code: string;
  lesson: LessonStep[];
  level: LevelDisplay | null;
  daily: string | null;
  look: Look;
}
export interface CellDisplay {
  x: number;
  y: number;
  key: string;
}
export interface OperatorDisplay {
  id: string;
  title: string;
  key: string;
  shape: Point[];
  anchors: AnchorDisplay[];
}
/**
 * In tile sizes from the middle of the board, with y down.
 */
export interface Point {
  x: number;
  y: number;
}
/**
 * x and y are the pivot.
 */
export interface AnchorDisplay {
  x: number;
  y: number;
  id: string;
  cells: number[];
  steps: number;
  clockwise: string;
  counterClockwise: string;
}
export interface Extent {
  width: number;
  height: number;
}
export interface LessonStep {
  operator: string;
  anchor: string;
  direction: number;
}
export interface LevelDisplay {
  id: string;
  title: string;
  text: string;
  par: number;
  guide: string[];
}
/**
 * Lengths are CSS pixels and colours are 0xRRGGBB.
 */
export interface Look {
  animationMs: number;
  shuffleMs: number;
  celebrationMs: number;
  screenMarginPx: number;
  pivotHitRadiusPx: number;
  borderThicknessPx: number;
  highlightThicknessPx: number;
  borderColour: number;
  hoverHighlightColour: number;
  pivotMarkerColour: number;
  wrongColour: number;
  marginOpacity: number;
}
export interface UnscrambleForm {
  minCells: number;
  maxCells: number;
  sizes: number[];
  cells: number;
  scramble: number;
  levels: Level[];
  operators: OperatorButton[];
  course: ChapterDisplay[];
}
export interface Level {
  title: string;
  detail: string;
  scramble: number | ("random" | "lesson");
}
export interface OperatorButton {
  id: string;
  title: string;
  key: string;
  shape: Point[];
}
export interface ChapterDisplay {
  title: string;
  idea: string;
  picture: string;
  levels: LevelDisplay[];
}
/**
 * Also a valid position file.
 */
export interface UnscrambleView {
  width: number;
  height: number;
  operators: string[];
  tiles: {
    [k: string]: TileJson;
  };
  moves: number;
  lessonStep?: number | null;
}
export interface TileJson {
  home: string;
  rotation: number;
}
