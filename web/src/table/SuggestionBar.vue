<!-- The suggested move's text, with the buttons that play or ignore it. -->
<script setup lang="ts">
import { nextTick, useTemplateRef, watch } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import IconButton from "../ui/IconButton.vue";
import type { Seat } from "./seat";

const { seat } = defineProps<{ seat: Seat }>();
const { worded: current, thinking, play, ignore } = seat.suggestions;
const button = useTemplateRef("button");

// If the keyboard pressed Suggest, the focus moves on to Play it.
watch(current, async (now) => {
  if (!now || !document.querySelector("[data-suggest]:focus-visible")) return;
  await nextTick();
  button.value?.focus();
});
</script>

<template>
  <div class="suggestion" :class="{ unseen: !current }">
    <AppIcon v-if="current" name="bulb" class="sign" />
    <!-- The live region is always present, since a screen reader announces only changes inside one. -->
    <p aria-live="polite" aria-atomic="true">
      <span class="unseen">{{ current ? "Suggestion: " : thinking ? "Thinking of a suggestion…" : "" }}</span>
      <span v-if="current" data-suggestion>{{ current.text }}</span>
    </p>
    <template v-if="current">
      <button
        ref="button"
        type="button"
        class="button play"
        title="Play the suggested move (P)"
        @click="play"
      >
        Play it
      </button>
      <IconButton class="bare" icon="close" label="Ignore the suggestion" @click="ignore" />
    </template>
  </div>
</template>

<style scoped>
.suggestion:not(.unseen) {
  display: flex;
  gap: 6px;
  align-items: center;
  padding: 2px 0 2px 8px;
  background: color-mix(in srgb, var(--suggested) 14%, var(--panel));
  border: 1px solid var(--suggested);
  border-radius: 14px;
}

.sign {
  color: var(--suggested);
}

p {
  position: relative;
  flex: 1;
  margin-right: 4px;
  font-weight: 500;
  line-height: 1.15;
  text-align: left;
  overflow-wrap: anywhere;
}

.button {
  min-height: 38px;
}

.button.bare {
  min-width: 38px;
  margin-left: -4px;
  padding: 0;
}

.play {
  padding: 0 0.8em;
  font-weight: 600;
  color: #2c0722;
  background: var(--suggested);
  border-color: transparent;
}
</style>
