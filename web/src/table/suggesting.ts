import { computed, type Ref, ref } from "vue";
import type { TableState } from "../backend/wire";
import { useLiveTableIfAny } from "../lobby/live";
import { notify } from "../ui/notices";
import { explained } from "../ui/words";
import type { TableLink } from "./link";

/** Asking for a suggested move, and the answer for as long as it is wanted. */
export function useSuggesting(
  connection: TableLink,
  state: Readonly<Ref<TableState>>,
  actions: Readonly<Ref<string[]>>,
  act: (action: string) => void,
) {
  const table = useLiveTableIfAny();
  const askedAt = ref<number>();
  const ignoredAt = ref<number>();
  const offered = computed(() => Boolean(table?.company.value?.hasBots));
  const canAsk = computed(() => offered.value && actions.value.length > 0);
  const current = computed(() =>
    canAsk.value && ignoredAt.value !== state.value.version ? state.value.suggestion : null,
  );

  function ask(): void {
    const { seat, version, suggestion } = state.value;
    const unmoved = () =>
      connection.standing.value?.state.version === version && !connection.standing.value.pending.length;
    if (!table || seat === null || !canAsk.value || !unmoved()) return;
    ignoredAt.value = undefined;
    if (suggestion || askedAt.value === version) return;
    askedAt.value = version;
    // The answer comes by the socket, with the line in the log.
    table.suggest(seat).catch((error) => {
      if (askedAt.value === version) askedAt.value = undefined;
      // Somebody who has played on meanwhile has no use for it.
      if (unmoved()) notify(explained(error));
    });
  }

  return {
    offered,
    canAsk,
    thinking: computed(() => canAsk.value && askedAt.value === state.value.version),
    current,
    is: (action?: string) => action !== undefined && current.value?.action === action,
    ask,
    play(): void {
      if (current.value) act(current.value.action);
    },
    ignore(): void {
      if (current.value) ignoredAt.value = state.value.version;
    },
  };
}
