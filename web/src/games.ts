import { type Component, defineAsyncComponent } from "vue";

export type Options = Record<string, unknown>;

/** A game's own pages. A game with no entry gets plain ones. */
export interface GameClient {
  cover: Component;
  /** Further links on its card in the hall. */
  shortcuts: { title: string; options: Record<string, string> }[];
  setup: Component;
  table: Component;
  /** Fetches the table's code ahead of need. */
  warm(): unknown;
  /** For a game played on a picture: its options for one that was dropped on the page. */
  optionsForPicture?: (picture: string) => Options;
}

const unscrambleTable = () => import("./unscramble/play/UnscrambleTable.vue");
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
      setup: defineAsyncComponent(() => import("./unscramble/setup/UnscrambleSetup.vue")),
      table: defineAsyncComponent(unscrambleTable),
      warm: unscrambleTable,
      optionsForPicture: (picture) => ({ picture }),
    },
  ],
]);
