import { type Component, defineAsyncComponent } from "vue";

export type Options = Record<string, unknown>;

/** A game's own pages. A game with no entry gets plain ones. */
export interface GameClient {
  cover: Component;
  /** Further links on its card in the hall. */
  shortcuts: { title: string; options: Record<string, string> }[];
  setup: Component;
  table: Component;
  /** For a game played on a picture: its options for one that was dropped on the page. */
  optionsForPicture?: (picture: string) => Promise<Options>;
}

export const clients = new Map<string, GameClient>([
  [
    "unscramble",
    {
      cover: defineAsyncComponent(() => import("./unscramble/UnscrambleCover.vue")),
      shortcuts: [{ title: "Learn in three moves", options: { picture: "harbour", scramble: "lesson" } }],
      setup: defineAsyncComponent(() => import("./unscramble/setup/UnscrambleSetup.vue")),
      table: defineAsyncComponent(() => import("./unscramble/play/UnscrambleTable.vue")),
      optionsForPicture: async (picture) => {
        // The board's code loads while the server makes the table.
        void import("./unscramble/play/UnscrambleTable.vue");
        return (await import("./unscramble/setup/choices")).optionsForPicture(picture);
      },
    },
  ],
]);
