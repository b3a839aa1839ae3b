import { reactive, watch } from "vue";
import { Stored } from "../../../ui/storage";

const kept = new Stored("unscramble.aids", { numbers: false, markWrong: false });

/** The aids that are switched on. The goal shows only while its button is held, so it is not stored. */
export function useAids() {
  const aids = reactive({ ...kept.read(), goal: false });
  watch([() => aids.numbers, () => aids.markWrong], ([numbers, markWrong]) =>
    kept.write({ numbers, markWrong }),
  );
  return aids;
}

export type Aids = ReturnType<typeof useAids>;
