import { ref } from "vue";
import { explained } from "./words";

/** Fetches what a page needs, at once. `trouble` says why that failed, and `load` tries again. */
export function useLoading(job: () => Promise<unknown>) {
  const trouble = ref("");

  async function load(): Promise<void> {
    trouble.value = "";
    try {
      await job();
    } catch (error) {
      trouble.value = explained(error);
    }
  }

  load();
  return { trouble, load };
}
