<!-- Says what to do next, for a mouse or for a finger. On a touch screen it also holds the turn buttons. -->
<script setup lang="ts">
import { computed } from "vue";
import AppIcon from "../../../ui/AppIcon.vue";
import { count } from "../../../ui/text";
import type { Direction } from "../board/tiles";
import type { Advice } from "./advice";

const { touch, pointing, watching, replaying, wrong } = defineProps<{
  advice: Advice | null;
  lesson: boolean;
  touch: boolean;
  pointing: boolean;
  watching: boolean;
  replaying: boolean;
  wrong: number;
}>();
defineEmits<{ turn: [Direction] }>();

const text = computed(() => {
  if (watching) return `${replaying ? "" : "You are watching. "}${count(wrong, "tile")} to go.`;
  if (wrong) return `${count(wrong, "tile")} to go. ${touch ? "The Wrong button" : "M"} marks them.`;
  if (!touch)
    return "Click a dot to turn its tiles clockwise, right-click for the other way. Hold Space to see the goal.";
  return pointing
    ? "Drag round inside the circle to twist it either way."
    : "Tap a dot to choose its tiles. Pinch to zoom.";
});
</script>

<template>
  <div class="prompt" :class="{ lesson: advice && lesson, advising: advice }">
    <button
      v-if="touch && !watching"
      type="button"
      class="button turn"
      aria-label="Turn counter-clockwise"
      :disabled="!pointing"
      @click="$emit('turn', -1)"
    >
      <AppIcon name="counterClockwise" />
    </button>
    <p>
      <!-- A screen reader announces a live region only if it existed before its text. -->
      <span aria-live="polite" aria-atomic="true">
        <template v-if="advice"><strong>{{ advice.title }}</strong> {{ advice.text }}</template>
      </span>
      <template v-if="!advice">{{ text }}</template>
    </p>
    <button
      v-if="touch && !watching"
      type="button"
      class="button turn"
      aria-label="Turn clockwise"
      :disabled="!pointing"
      @click="$emit('turn', 1)"
    >
      <AppIcon name="clockwise" />
    </button>
  </div>
</template>

<style scoped>
.prompt {
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: center;
  font-size: 0.95rem;
  line-height: 1.3;
  color: var(--quiet);
  text-align: center;
}

.prompt:has(.turn) p {
  flex: 0 1 460px;
}

.advising {
  color: var(--text);
}

.lesson {
  font-size: 1.15rem;
}

strong {
  font-weight: 600;
  color: var(--accent);
}

.turn {
  flex: none;
  width: 60px;
  padding: 0;
}

.turn:enabled {
  color: var(--on-accent);
  background: var(--accent);
}

@media (max-width: 1000px) {
  .lesson {
    font-size: 0.95rem;
  }
}

@media (max-width: 560px), (max-height: 480px) {
  .prompt {
    gap: 8px;
    font-size: 0.85rem;
    line-height: 1.2;
  }

  .turn {
    width: 52px;
    min-height: 40px;
  }
}

@media (max-width: 560px) and (min-height: 481px) {
  .lesson {
    font-size: 0.95rem;
  }

  .turn {
    min-height: 44px;
  }
}
</style>
