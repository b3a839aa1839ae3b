import { computed, reactive, ref, shallowRef, watch } from "vue";
import { type LocationQuery, parseQuery } from "vue-router";
import type { Hex, MapReply, MapRequest, OpenedMap } from "../../../backend/wire";
import { notify } from "../../../ui/notices";
import { oneAtATime } from "../../../ui/oneAtATime";
import { Stored } from "../../../ui/storage";
import { errorSentence } from "../../../ui/text";
import { useUnmounted } from "../../../ui/unmounted";
import { makeMap, type Pack, packs } from "../packs";

export interface Choices {
  /** A layout's name, or a number of players on the static map. */
  board: string | number;
  seed: number;
  greedy: boolean;
  experimental: boolean;
  /** The tiles of a map that was opened from a file, which is shown in place of a new one. Or else "". */
  opened: string;
}

const writeTiles = (hexes: Hex[]) =>
  hexes.map(({ tileId, position: { q, r }, rotation }) => [tileId, q, r, rotation].join("_")).join(".");

/** A tile's id may hold any character but a dot. The server reports a tile that is malformed. */
function readTiles(text: string): Hex[] {
  return text.split(".").map((tile) => {
    const parts = tile.split("_");
    const [q, r, rotation] = parts.splice(-3).map(Number);
    return { tileId: parts.join("_"), position: { q, r }, rotation };
  });
}

export const freshSeed = () => Math.floor(Math.random() * 1_000_000);

/** The last map's choices, written as the query of its address. */
const lastQuery = new Stored("demonweb.maker", "");

/**
 * The Maps page's state. With the shipped pack it is all in the address, so a map can be bookmarked or sent.
 * An address that names no map opens the last one, with the current pack.
 */
export function useMapMaker(address: LocationQuery) {
  let linked = ["layout", "static", "seed", "tiles"].some((key) => key in address);
  const query = linked ? address : parseQuery(lastQuery.read());
  const pack = shallowRef<Pack>();
  const choices = reactive<Choices>({
    board: Number(query.static) || String(query.layout ?? ""),
    seed: /^-?\d{1,15}$/.test(String(query.seed)) ? Number(query.seed) : freshSeed(),
    greedy: query.rotation === "greedy",
    experimental: query.experimental === "true",
    opened: String(query.tiles ?? ""),
  });
  /** For each slot, the steps that it has been turned by hand. */
  const turns = ref([...String(query.turns ?? "").replace(/[^0-5]/g, "0")].map(Number));
  /** The map as it was generated, and as it is shown after the player has turned tiles. */
  const generated = shallowRef<MapReply>();
  const shown = shallowRef<MapReply>();
  const busy = ref(true);
  const failure = ref("");
  const turned = computed(() => turns.value.some(Boolean));

  let generatedFor: unknown[] = [];
  const unmounted = useUnmounted();

  const asked = () => [pack.value, ...Object.values(choices)];
  const outdated = () => asked().some((choice, i) => choice !== generatedFor[i]);

  /** Identifies the tiles that `turns` applies to. */
  const tileIds = () => generated.value?.tiles.map(({ hex }) => hex.tileId).join();

  async function loadPack(): Promise<Pack> {
    const loaded = await (linked ? packs.shippedPack() : packs.currentPack());
    const { layouts, players } = loaded.report;
    const boards = [...layouts.map(({ name }) => name), ...players];
    // A link's unknown layout is kept, so that the server reports it.
    if (choices.board === "" || !(linked || boards.includes(choices.board))) {
      choices.board = boards[0];
      if (!linked) dropTurns();
    }
    pack.value = loaded;
    return loaded;
  }

  const usedPack = async () => pack.value ?? (await loadPack());

  function dropTurns(): void {
    if (turned.value) notify("This pack deals other tiles, so those that you turned have been put back.");
    turns.value = [];
  }

  async function update(): Promise<void> {
    const used = await usedPack();
    const { board, seed, greedy, experimental, opened } = choices;
    const wanted = asked();
    if (!generated.value || outdated()) {
      const which: MapRequest =
        typeof board === "number" ? { mapType: "static", players: board } : { layout: board };
      const before = tileIds();
      generated.value = await makeMap(used, {
        ...(opened ? { hexes: readTiles(opened) } : which),
        seed,
        rotation: greedy ? "greedy" : "best",
        experimental,
      });
      generatedFor = wanted;
      if (before && before !== tileIds()) dropTurns();
    }
    const hexes = generated.value.tiles.map(({ hex }, slot) => ({
      ...hex,
      rotation: (Number(hex.rotation) + (turns.value[slot] ?? 0)) % 6,
    }));
    shown.value = turned.value && hexes.length ? await makeMap(used, { hexes }) : generated.value;
  }

  const refresh = oneAtATime(async () => {
    busy.value = true;
    try {
      await update();
      failure.value = "";
      if (!unmounted()) remember();
    } catch (error) {
      failure.value = errorSentence(error);
    }
    busy.value = false;
  });

  function remember(): void {
    const { board, seed, greedy, experimental, opened } = choices;
    const query = new URLSearchParams({
      [typeof board === "number" ? "static" : "layout"]: `${board}`,
      seed: `${seed}`,
    });
    if (greedy) query.set("rotation", "greedy");
    if (experimental) query.set("experimental", "true");
    if (opened) query.set("tiles", opened);
    if (turned.value) query.set("turns", turns.value.join(""));
    lastQuery.write(`${query}`);
    // This bypasses the router, which would mount a new page. The Back button returns to `current`.
    const current = pack.value?.file ? "/maps" : `/maps?${query}`;
    history.replaceState({ ...history.state, current }, "", `#${current}`);
  }

  function turn(slot: number, steps: number): void {
    // The tiles on screen are about to be replaced, and the turn was not meant for the new ones.
    if (outdated()) return;
    turns.value = (shown.value?.tiles ?? []).map(
      (_, at) => ((turns.value[at] ?? 0) + (at === slot ? steps + 6 : 0)) % 6,
    );
    refresh();
  }

  function reset(): void {
    turns.value = [];
    refresh();
  }

  function open({ board, seed, hexes }: OpenedMap): void {
    Object.assign(choices, { board, seed, opened: writeTiles(hexes) });
    reset();
  }

  /** Switches to the current pack, after it has changed. */
  async function changePack(): Promise<void> {
    linked = false;
    busy.value = true;
    // If this fails, `refresh` tries again and says why.
    await loadPack().catch(() => {
      pack.value = undefined;
    });
    await refresh();
  }

  watch(
    () => ({ ...choices }),
    (_, before) => (before.board === "" ? undefined : reset()),
  );
  refresh();

  return {
    pack,
    choices,
    generated,
    shown,
    turned,
    busy,
    failure,
    refresh,
    turn,
    reset,
    open,
    usedPack,
    changePack,
  };
}
