import { computed, ref, shallowRef, watch } from "vue";
import { post } from "../../../backend/api";
import type { NewTable, UnscrambleDisplay } from "../../../backend/wire";
import { oneAtATime } from "../../../ui/latest";
import { explained } from "../../../ui/words";
import { type Choices, optionsOf } from "./choices";

/** The board that the choices would deal. Operators do not change it, so any one of them will do. */
export function usePreview(choices: Choices, anyOperator: string) {
  const wanted = computed(() => {
    const scramble = choices.scramble === "lesson" ? "lesson" : 0;
    const { picture, cells } = choices;
    return JSON.stringify(optionsOf({ picture, cells, scramble, operators: [anyOperator] }));
  });
  const answer = shallowRef<{ to: string; display: UnscrambleDisplay }>();
  const trouble = ref("");

  const load = oneAtATime(async () => {
    const to = wanted.value;
    trouble.value = "";
    try {
      const table: NewTable = { game: "unscramble", options: JSON.parse(to) };
      const display = await post<UnscrambleDisplay>("/api/previews", table);
      if (to === wanted.value) answer.value = { to, display };
    } catch (error) {
      if (to === wanted.value) trouble.value = explained(error);
    }
  });
  watch(wanted, load, { immediate: true });

  return {
    /** Undefined until the server has answered the latest choice. */
    preview: computed(() => (answer.value?.to === wanted.value ? answer.value.display : undefined)),
    /** The last one that was shown, which fades out meanwhile. */
    drawn: computed(() => answer.value?.display),
    trouble,
    load,
  };
}
