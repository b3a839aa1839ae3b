<!-- The buttons above a board of locations, and the line that says what to do on it. -->
<script setup lang="ts">
import { useId } from "vue";
import AppIcon from "../../../../ui/AppIcon.vue";

defineProps<{ hasPorts?: boolean; isFull: boolean }>();
defineEmits<{ add: [kind: "site" | "tunnel"] }>();
const isJoining = defineModel<boolean>({ required: true });
const group = useId();

const KINDS = ["site", "tunnel"] as const;
</script>

<template>
  <div class="tools">
    <div class="pills" role="radiogroup" aria-label="What dragging does">
      <label class="button"
        ><input v-model="isJoining" class="unseen" type="radio" :name="group" :value="false">Move</label
      >
      <label class="button"
        ><input v-model="isJoining" class="unseen" type="radio" :name="group" :value="true">Draw paths</label
      >
    </div>
    <button
      v-for="kind in KINDS"
      :key="kind"
      type="button"
      class="button add"
      data-once
      :aria-label="`Add a ${kind}`"
      :disabled="isFull"
      @click="$emit('add', kind)"
    >
      <AppIcon name="plus" />{{ kind }}
    </button>
    <slot />
  </div>
  <p class="hint">
    <template v-if="isJoining"
      >Drag from one location to another, or tap both. Tap a path to remove it.</template
    >
    <template v-else>
      Drag a location, or tap it to change it.{{
        hasPorts ? " Tap a diamond to open a port to the next tile." : ""
      }}
    </template>
  </p>
</template>

<style scoped>
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.pills {
  gap: 2px;
  margin-right: auto;
}

.pills > .button {
  position: relative;
  flex: none;
  padding: 0 0.6em;
}

.add {
  gap: 0;
  padding: 0 0.6em 0 0.2em;
  text-transform: capitalize;
}

/* Both lines take the same room, so that the board does not jump. */
.hint {
  min-height: 2.9em;
}
</style>
