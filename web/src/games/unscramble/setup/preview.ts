import { computed, ref, shallowRef, watch } from "vue";
import { backend } from "../../../backend";
import type { NewTable, UnscrambleDisplay } from "../../../backend/wire";
import { oneAtATime } from "../../../ui/oneAtATime";
import { errorSentence } from "../../../ui/text";
import { type Choices, optionsOf } from "./choices";

/** Fetches the board that the choices would give. Operators do not change the board, so any one of them is sent. */
export function usePreview(choices: Choices, anyOperator: string) {
  const wanted = computed(() => {
    const scramble = choices.scramble === "lesson" ? "lesson" : 0;
    const { picture, cells } = choices;
    return JSON.stringify(optionsOf({ picture, cells, scramble, operators: [anyOperator] }));
  });
  const answer = shallowRef<{ to: string; display: UnscrambleDisplay }>();
  const failure = ref("");

  const load = oneAtATime(async () => {
    const to = wanted.value;
    failure.value = "";
    try {
      const table: NewTable = { game: "unscramble", options: JSON.parse(to) };
      const display = await backend.preview<UnscrambleDisplay>(table);
      if (to === wanted.value) answer.value = { to, display };
    } catch (error) {
      if (to === wanted.value) failure.value = errorSentence(error);
    }
  });
  watch(wanted, load, { immediate: true });

  return {
    /** The board for the current choices. It is undefined until the server has answered. */
    preview: computed(() => (answer.value?.to === wanted.value ? answer.value.display : undefined)),
    /** The last board that arrived, which fades out while the next is fetched. */
    drawn: computed(() => answer.value?.display),
    failure,
    load,
  };
}
