<!-- A name that other things refer to. It changes only once it is whole, so that references never pass through another's name. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, ref, watch } from "vue";
import { dropEvent } from "../../ui/strayInput/target";
import FindingNotes from "../FindingNotes.vue";
import type { Path } from "../values";
import { useWorkshop } from "../workshop";

const { value, taken } = defineProps<{ label: string; value: string; taken: string[]; path?: Path }>();
const emit = defineEmits<{ rename: [name: string] }>();
const { findings } = useWorkshop();

const LONGEST = 80;

const typed = ref("");
const name = computed(() => typed.value.trim());
const isTaken = computed(
  () => name.value !== value.trim() && taken.some((other) => other.trim() === name.value),
);

function reset(): void {
  typed.value = value.trim();
}

watch(() => value, reset, { immediate: true });

// A field that is removed while it has the focus fires `change`, and by then another thing is selected.
let isRemoved = false;
onBeforeUnmount(() => {
  isRemoved = true;
});

/** Undo takes back the unfinished name, and not the change before it. */
function undoTyping(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || typed.value === value.trim())
    return;
  dropEvent(event);
  reset();
}

function finish(): void {
  if (isRemoved) return;
  if (name.value && !isTaken.value && name.value !== value.trim()) emit("rename", name.value);
  else reset();
}
</script>

<template>
  <label class="field">
    {{ label }}
    <input
      v-model="typed"
      autocomplete="off"
      autocapitalize="off"
      :maxlength="LONGEST"
      :aria-invalid="isTaken"
      @change="finish"
      @keydown="undoTyping"
    >
  </label>
  <p v-if="isTaken" class="finding fault" role="alert">Another one has that name.</p>
  <FindingNotes v-if="path" :findings="findings.at(path)" />
</template>
