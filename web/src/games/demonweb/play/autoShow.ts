import { computed, ref, watch } from "vue";
import { Stored } from "../../../ui/storage";
import type { DemonwebTable } from "./table";

const stored = new Stored("demonweb.autoShow", true);

/** Whether this browser shows a card for focus without asking. */
export const autoShow = ref(stored.read());
watch(autoShow, (on) => stored.write(on));

/** Answers focus's question while the setting is on. The result is true while the player must answer it. */
export function answerFocus({ offers, canRedo, settled, state, act }: DemonwebTable) {
  const show = computed(() => offers.value.find(({ verb }) => verb === "show")?.action);
  // After Undo the question is left to the player, who could otherwise never go back past it.
  const isAutomatic = computed(() => autoShow.value && !canRedo.value);
  const answeredVersion = ref<number>();

  watch(
    [show, isAutomatic, settled, () => state.value.version],
    ([action, automatic, ready, version]) => {
      if (!action || !automatic || !ready || version === answeredVersion.value) return;
      answeredVersion.value = version;
      act(action);
    },
    { immediate: true },
  );
  return computed(() => Boolean(show.value) && !isAutomatic.value);
}
