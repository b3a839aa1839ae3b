import { type Component, defineAsyncComponent } from "vue";
import LoadFailedPage from "../ui/LoadFailedPage.vue";

export type Options = Record<string, unknown>;

/** A game's own pages. A game with no entry gets PlainSetup and PlainTable. */
export interface GameClient {
  cover: Component;
  /** Links on the game's card in the hall, each of which starts a game with those options. */
  shortcuts: { title: string; options: Record<string, string> }[];
  /** The game's other pages, which its card links to. */
  pages: { title: string; path: string }[];
  /** `NextCard`s for the front page, which say what the player could do next. It is given the `game`. */
  next?: Component;
  /** The options of the games against bots that follow the lessons. */
  botGame?: Record<string, string>;
  /** What the hall calls each seat, when it names the winner of a game at one screen. */
  seatTitles?: string[];
  /** It is set for a game that has a review, with each seat's colour in the graph. */
  review?: { colours: string[] };
  /** A CSS class that gives the game's pages their own colours. */
  themeClass?: string;
  rules?: Component;
  setup: Component;
  table: Component;
  /** Fetches the table's code ahead of need. */
  preload(): unknown;
  /** For a game played on a picture, returns the options that start it with a dropped picture. */
  optionsForPicture?: (picture: string) => Options;
}

function page(load: () => Promise<{ default: Component }>): Component {
  return defineAsyncComponent(() =>
    load().then(
      (module) => module.default,
      () => LoadFailedPage,
    ),
  );
}

export const tablePage = () => import("../table/TablePage.vue");

// A failure is reported once the code is really needed.
const preloader = (table: () => Promise<unknown>) => () => Promise.allSettled([table(), tablePage()]);
const unscrambleTable = () => import("./unscramble/play/UnscrambleTable.vue");
const demonwebTable = () => import("./demonweb/play/DemonwebTable.vue");
const skirmishTable = () => import("./skirmish/play/SkirmishTable.vue");
const nextExercise = defineAsyncComponent(() => import("../exercises/NextExercise.vue"));
const upright = innerWidth < innerHeight;

function twoFactions(): string {
  const factions = ["wardens", "embers", "veil", "foundry", "barrow", "frost"];
  const take = () => factions.splice(Math.floor(Math.random() * factions.length), 1);
  return `${take()},${take()}`;
}

export const gameClients = new Map<string, GameClient>([
  [
    "unscramble",
    {
      cover: defineAsyncComponent(() => import("./unscramble/UnscrambleCover.vue")),
      shortcuts: [
        {
          title: "Learn in three moves",
          options: { picture: upright ? "lanterns" : "harbour", scramble: "lesson" },
        },
      ],
      pages: [],
      next: defineAsyncComponent(() => import("./unscramble/NextPuzzles.vue")),
      setup: page(() => import("./unscramble/setup/UnscrambleSetup.vue")),
      table: page(unscrambleTable),
      preload: preloader(unscrambleTable),
      optionsForPicture: (picture) => ({ picture }),
    },
  ],
  [
    "skirmish",
    {
      cover: defineAsyncComponent(() => import("./skirmish/SkirmishCover.vue")),
      shortcuts: [
        {
          title: "Quick game",
          get options() {
            return { seats: "me,bot:easy", factions: twoFactions() };
          },
        },
        { title: "Play with a friend", options: { seats: "me,invite", decks: "choose,choose" } },
      ],
      pages: [
        { title: "Learn", path: "/learn/skirmish" },
        { title: "Puzzles", path: "/skirmish/puzzles" },
        { title: "Read the rules", path: "/rules/skirmish" },
        { title: "Deck builder", path: "/skirmish/decks" },
        { title: "Workshop", path: "/skirmish/workshop" },
      ],
      next: nextExercise,
      seatTitles: ["West", "East"],
      review: { colours: ["#5fd4ff", "#ff9548"] },
      themeClass: "skirmish-theme",
      rules: page(() => import("./skirmish/SkirmishRules.vue")),
      setup: page(() => import("./skirmish/SkirmishSetup.vue")),
      table: page(skirmishTable),
      preload: preloader(skirmishTable),
    },
  ],
  [
    "demonweb",
    {
      cover: defineAsyncComponent(() => import("./demonweb/DemonwebCover.vue")),
      shortcuts: [
        { title: "Quick game", options: { seats: "me,bot:easy", layout: "2-player-compact" } },
        { title: "Play with a friend", options: { seats: "me,invite", layout: "2-player-compact" } },
      ],
      pages: [
        { title: "Learn", path: "/learn/demonweb" },
        { title: "Read the rules", path: "/rules/demonweb" },
        { title: "Make a map", path: "/maps" },
        { title: "Workshop", path: "/demonweb/workshop" },
      ],
      next: nextExercise,
      botGame: { layout: "2-player-compact" },
      seatTitles: ["House Garnet", "House Azure", "House Jade", "House Amber"],
      review: { colours: ["#ff6b6b", "#7c9cff", "#1fc79a", "#ffd000"] },
      themeClass: "demonweb-theme",
      rules: page(() => import("./demonweb/DemonwebRules.vue")),
      setup: page(() => import("./demonweb/setup/DemonwebSetup.vue")),
      table: page(demonwebTable),
      preload: preloader(demonwebTable),
    },
  ],
]);

/** Sorts games for the hall. Those in `gameClients` come first, in that order. */
export function inHallOrder<T extends { name: string }>(games: T[]): T[] {
  const order = [...gameClients.keys(), ...games.map(({ name }) => name)];
  return [...games].sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
}
