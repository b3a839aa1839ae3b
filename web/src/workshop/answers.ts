import { until, useTimeoutFn } from "@vueuse/core";
import { computed, ref, shallowRef, watch } from "vue";
import { oneAtATime } from "../ui/oneAtATime";
import { errorSentence } from "../ui/text";

const PAUSE_MS = 200;

/**
 * Python's answer to a question that changes as the user edits. It is asked once the edits pause, and the last
 * answer stays until the next one comes.
 */
export function useAnswer<Question, Answer>(
  question: () => Question | undefined,
  ask: (question: Question) => Promise<Answer>,
) {
  const current = computed(question);
  const answer = shallowRef<Answer>();
  const answered = shallowRef<Question>();
  const failure = ref("");

  const refresh = oneAtATime(async () => {
    const asked = current.value;
    if (asked === undefined) return;
    try {
      [answer.value, failure.value] = [await ask(asked), ""];
    } catch (error) {
      failure.value = errorSentence(error);
    }
    answered.value = asked;
  });
  const { start } = useTimeoutFn(refresh, PAUSE_MS, { immediate: false });
  watch(current, () => start());
  refresh();

  const isCurrent = computed(() => current.value === undefined || answered.value === current.value);
  return { answer, failure, isCurrent, refresh, settled: () => until(isCurrent).toBe(true) };
}
