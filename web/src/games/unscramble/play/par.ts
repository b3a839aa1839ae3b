import { onScopeDispose, shallowRef } from "vue";
import { backend } from "../../../backend";
import type { Par } from "../../../backend/wire";
import { useUnmounted } from "../../../ui/unmounted";

const RETRY_MS = 2000;

/** Polls for the table's par until it is ready. A failure is not shown, and is tried again after a growing pause. */
export function usePar(table: string) {
  const par = shallowRef<Par | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  const unmounted = useUnmounted();

  async function refresh(): Promise<void> {
    clearTimeout(timer);
    const reply = await backend.par(table).catch(() => null);
    par.value = reply ?? par.value;
    failures = reply ? 0 : failures + 1;
    if (!reply?.ready && !unmounted())
      timer = setTimeout(refresh, RETRY_MS * (2 ** Math.min(failures, 8) - 1));
  }

  onScopeDispose(() => clearTimeout(timer));
  return { par, refresh };
}

export const isProven = ({ par, lowerBound }: Par) => par === lowerBound;

/** A phrase that compares a count of moves with par. */
export function againstPar(moves: number, par: Par): string {
  const over = moves - (par.par ?? moves);
  if (over) return `${Math.abs(over)} ${over > 0 ? "over" : "under"} par`;
  return isProven(par) ? "a perfect solve" : "level with par";
}
