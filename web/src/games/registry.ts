import { type Component, defineAsyncComponent } from "vue";
import UnloadedPage from "../ui/UnloadedPage.vue";

export type Options = Record<string, unknown>;

/** A game's own pages. A game with no entry gets plain ones. */
export interface GameClient {
  cover: Component;
  /** Further links on its card in the hall. */
  shortcuts: { title: string; options: Record<string, string> }[];
  /** Other pages of the game's, linked from its card. */
  pages: { title: string; path: string }[];
  /** A class that gives its pages their own colours. */
  mood?: string;
  rules?: Component;
  setup: Component;
  table: Component;
  /** Fetches the table's code ahead of need. */
  warm(): unknown;
  /** For a game played on a picture: its options for one that was dropped on the page. */
  optionsForPicture?: (picture: string) => Options;
}

function page(load: () => Promise<{ default: Component }>): Component {
  return defineAsyncComponent(() =>
    load().then(
      (module) => module.default,
      () => UnloadedPage,
    ),
  );
}

export const tablePage = () => import("../table/TablePage.vue");

const warming = (table: () => Promise<unknown>) => () => Promise.all([table(), tablePage()]);
const unscrambleTable = () => import("./unscramble/play/UnscrambleTable.vue");
const demonwebTable = () => import("./demonweb/play/DemonwebTable.vue");
const skirmishTable = () => import("./skirmish/play/SkirmishTable.vue");
const upright = innerWidth < innerHeight;

export const clients = new Map<string, GameClient>([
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
      setup: page(() => import("./unscramble/setup/UnscrambleSetup.vue")),
      table: page(unscrambleTable),
      warm: warming(unscrambleTable),
      optionsForPicture: (picture) => ({ picture }),
    },
  ],
  [
    "skirmish",
    {
      cover: defineAsyncComponent(() => import("./skirmish/SkirmishCover.vue")),
      shortcuts: [
        { title: "Quick game", options: { seats: "me,bot:easy" } },
        { title: "Play with a friend", options: { seats: "me,invite" } },
      ],
      pages: [{ title: "Read the rules", path: "/rules/skirmish" }],
      mood: "moonlit",
      rules: page(() => import("./skirmish/SkirmishRules.vue")),
      setup: page(() => import("./skirmish/SkirmishSetup.vue")),
      table: page(skirmishTable),
      warm: warming(skirmishTable),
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
        { title: "Read the rules", path: "/rules/demonweb" },
        { title: "Make a map", path: "/maps" },
      ],
      mood: "caverns",
      rules: page(() => import("./demonweb/DemonwebRules.vue")),
      setup: page(() => import("./demonweb/setup/DemonwebSetup.vue")),
      table: page(demonwebTable),
      warm: warming(demonwebTable),
    },
  ],
]);

/** Those with pages of their own come first, in the order above. */
export function inHallOrder<T extends { name: string }>(games: T[]): T[] {
  const order = [...clients.keys(), ...games.map(({ name }) => name)];
  return [...games].sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
}
