import { computed, reactive, ref, shallowRef, watch } from "vue";
import type { LocationQuery } from "vue-router";
import { post } from "../../common/api";
import { oneAtATime } from "../../common/latest";
import { useGone } from "../../common/listen";
import { explained } from "../../common/words";
import type { MapReply, MapRequest } from "../../wire";
import { type Pack, shippedPack } from "../packs";

export interface Choices {
  /** A layout's name, or a number of players on the static map. */
  board: string | number;
  seed: number;
  greedy: boolean;
  experimental: boolean;
}

export const freshSeed = () => Math.floor(Math.random() * 1_000_000);

/** The Maps page's state. With the shipped pack it is all in the address, so a map can be bookmarked or sent. */
export function useMapMaker(query: LocationQuery) {
  const pack = shallowRef<Pack>();
  const choices = reactive<Choices>({
    board: Number(query.static) || String(query.layout ?? ""),
    seed: /^-?\d{1,15}$/.test(String(query.seed)) ? Number(query.seed) : freshSeed(),
    greedy: query.rotation === "greedy",
    experimental: query.experimental === "true",
  });
  /** For each slot, the steps that it has been turned by hand. */
  const turns = ref([...String(query.turns ?? "").replace(/[^0-5]/g, "0")].map(Number));
  /** The map as the server laid it, and as it is shown. */
  const dealt = shallowRef<MapReply>();
  const shown = shallowRef<MapReply>();
  const busy = ref(true);
  const trouble = ref("");
  const turned = computed(() => turns.value.some(Boolean));

  let dealtFor: unknown[] = [];
  const gone = useGone();

  const asked = () => [pack.value, ...Object.values(choices)];
  const outdated = () => asked().some((choice, i) => choice !== dealtFor[i]);

  const ask = (request: MapRequest) =>
    post<MapReply>("/api/tools/demonweb-map", { pack: pack.value?.file?.base64, ...request });

  async function update(): Promise<void> {
    pack.value ??= await shippedPack();
    const { layouts, players } = pack.value.report;
    if (choices.board === "") choices.board = layouts[0]?.name ?? players[0];
    const { board, seed, greedy, experimental } = choices;
    const wanted = asked();
    if (!dealt.value || outdated()) {
      const which: MapRequest =
        typeof board === "number" ? { mapType: "static", players: board } : { layout: board };
      dealt.value = await ask({ ...which, seed, rotation: greedy ? "greedy" : "best", experimental });
      dealtFor = wanted;
    }
    const hexes = dealt.value.tiles.map(({ hex }, slot) => ({
      ...hex,
      rotation: (Number(hex.rotation) + (turns.value[slot] ?? 0)) % 6,
    }));
    shown.value = turned.value && hexes.length ? await ask({ hexes }) : dealt.value;
  }

  const refresh = oneAtATime(async () => {
    busy.value = true;
    try {
      await update();
      trouble.value = "";
      if (!gone()) remember();
    } catch (error) {
      trouble.value = explained(error);
    }
    busy.value = false;
  });

  function remember(): void {
    const { board, seed, greedy, experimental } = choices;
    const query = new URLSearchParams({
      [typeof board === "number" ? "static" : "layout"]: `${board}`,
      seed: `${seed}`,
    });
    if (greedy) query.set("rotation", "greedy");
    if (experimental) query.set("experimental", "true");
    if (turned.value) query.set("turns", turns.value.join(""));
    // Past the router, which would take it for a new visit.
    history.replaceState(history.state, "", pack.value?.file ? "#/maps" : `#/maps?${query}`);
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

  function usePack(next: Pack | undefined): void {
    pack.value = next;
    if (!next?.report.layouts.some(({ name }) => name === choices.board)) choices.board = "";
    reset();
  }

  watch(
    () => ({ ...choices }),
    (_, before) => (before.board === "" ? undefined : reset()),
  );
  refresh();

  return { pack, choices, dealt, shown, turned, busy, trouble, refresh, turn, reset, usePack };
}
