import { effectScope, onScopeDispose, shallowRef, watchEffect } from "vue";
import { backend } from "../backend";
import { useBalanceChoices } from "./choices";
import { type Study, useBalanceRun } from "./run";

type Source = Omit<Study, "settings"> & { highlight: string[] };

// A server runs one of an address's jobs for every two of its cores, and it is often this machine.
const LANES = Math.min(3, Math.ceil((navigator.hardwareConcurrency || 1) / 4));

function create(first: Source) {
  const source = shallowRef(first);
  const choices = useBalanceChoices(() => source.value);
  return { source, choices, run: useBalanceRun(backend, () => source.value.highlight, LANES) };
}

type Kept = ReturnType<typeof create>;
const byGame = new Map<string, Kept>();

/** A game's choices and report, which outlive the page so that they are still there after a game. The bots stop. */
export function useKeptBalance(source: () => Source): Kept {
  const kept = byGame.get(source().game) ?? (effectScope(true).run(() => create(source())) as Kept);
  byGame.set(source().game, kept);
  watchEffect(() => {
    kept.source.value = source();
  });
  onScopeDispose(kept.run.stop);
  return kept;
}
