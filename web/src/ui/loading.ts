import { ref } from "vue";
import { errorSentence } from "./text";

/** Fetches what a page needs, at once. `failure` says why that failed, and `load` tries again. */
export function useLoading(job: () => Promise<unknown>) {
  const failure = ref("");

  async function load(): Promise<void> {
    failure.value = "";
    try {
      await job();
    } catch (error) {
      failure.value = errorSentence(error);
    }
  }

  load();
  return { failure, load };
}
