import { reactive, watch } from "vue";
import { Stored } from "../../../ui/storage";

const kept = new Stored("unscramble.aids", { numbers: false, markWrong: false });

/** What the player has asked to be shown. The goal is only ever held, so it is not remembered. */
export function useAids() {
  const aids = reactive({ ...kept.read(), goal: false });
  watch([() => aids.numbers, () => aids.markWrong], ([numbers, markWrong]) =>
    kept.write({ numbers, markWrong }),
  );
  return aids;
}

export type Aids = ReturnType<typeof useAids>;
