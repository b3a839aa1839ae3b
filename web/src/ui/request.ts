import { ref } from "vue";
import { notify } from "./notices";
import { errorSentence } from "./text";

/** Runs one request at a time, so that a double click sends only one. `onFailure` gets the cause of a failure. */
export function useRequest(onFailure: (cause: string) => void = notify) {
  const busy = ref(false);

  async function run(job: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    try {
      await job();
    } catch (error) {
      onFailure(errorSentence(error));
    } finally {
      busy.value = false;
    }
  }

  return { busy, run };
}
