import { ref } from "vue";
import { notify } from "./notices";
import { explained } from "./words";

/** Runs one request at a time, so that a double click asks once. `complain` is told why one failed. */
export function useErrand(complain: (cause: string) => void = notify) {
  const busy = ref(false);

  async function run(job: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    try {
      await job();
    } catch (error) {
      complain(explained(error));
    } finally {
      busy.value = false;
    }
  }

  return { busy, run };
}
