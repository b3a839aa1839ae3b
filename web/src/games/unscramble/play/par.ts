import { onScopeDispose, shallowRef } from "vue";
import { get } from "../../../backend/api";
import type { Par } from "../../../backend/wire";
import { useGone } from "../../../ui/listen";

const RETRY_MS = 2000;

/** Asks until the server has worked it out. Play does not wait for it, so a failure is only tried again, ever later. */
export function usePar(table: string) {
  const par = shallowRef<Par | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  const gone = useGone();

  async function refresh(): Promise<void> {
    clearTimeout(timer);
    const reply = await get<Par>(`/api/tables/${encodeURIComponent(table)}/par`).catch(() => null);
    par.value = reply ?? par.value;
    failures = reply ? 0 : failures + 1;
    if (!reply?.ready && !gone()) timer = setTimeout(refresh, RETRY_MS * (2 ** Math.min(failures, 8) - 1));
  }

  onScopeDispose(() => clearTimeout(timer));
  return { par, refresh };
}

export const isProven = ({ par, lowerBound }: Par) => par === lowerBound;

export function againstPar(moves: number, par: Par): string {
  const over = moves - (par.par ?? moves);
  if (over) return `${Math.abs(over)} ${over > 0 ? "over" : "under"} par`;
  return isProven(par) ? "a perfect solve" : "level with par";
}
