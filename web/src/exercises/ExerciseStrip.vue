<!-- What a lesson asks for next, or a puzzle's goal and hints. Its height is fixed, so that the board never moves. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import { useChangingControls } from "../ui/strayInput/changingControls";
import { capitalised } from "../ui/text";
import type { Exercise } from "./exercise";
import { placeOf, wayAfter } from "./ways";

const { exercise } = defineProps<{ exercise: Exercise }>();

const { kind, game, opened, status, step, hints, remark, marked } = exercise;
const { number, total } = placeOf(exercise);
const heading =
  kind === "lesson"
    ? `Lesson ${number} of ${total} · ${opened.title}`
    : `${number}. ${opened.title} · ${capitalised(game.puzzles[number - 1].difficulty)}`;
const next = computed(() => (kind === "lesson" || status.value === "done" ? wayAfter(exercise) : undefined));

const text = computed(() => {
  if (remark.value) return remark.value;
  if (kind === "lesson") return opened.lines[step.value];
  if (status.value === "done") return "Solved.";
  if (status.value === "failed") return "That did not win. Press Retry, or undo a move.";
  return (
    opened.lines.slice(0, hints.value).at(-1) ?? "Bring down the other general in this turn. Any way counts."
  );
});

const strip = useTemplateRef("strip");
const { expectChange } = useChangingControls();
watch(status, (now) => {
  if (now !== "done" || exercise.localState.value?.state.outcome) return;
  expectChange();
  strip.value?.querySelector("a")?.focus();
});
</script>

<template>
  <section ref="strip" :aria-label="capitalised(kind)" :class="[kind, status, { remark }]" :data-step="step">
    <div>
      <p class="heading">{{ heading }}</p>
      <div aria-live="polite" aria-atomic="true">
        <p :key="text" class="line" data-line>{{ text }}</p>
        <p v-if="kind === 'lesson' && marked && !remark" class="unseen">{{ marked.text }}.</p>
      </div>
    </div>
    <RouterLink
      v-if="next"
      class="button"
      :class="status === 'done' ? 'primary' : 'bare'"
      :to="next.to"
      :title="next.title"
      replace
    >
      {{ status === "done" ? "Next" : "Skip" }}<AppIcon v-if="status === 'done'" name="next" />
    </RouterLink>
  </section>
</template>

<style scoped>
section {
  --mood: var(--suggested);
  --lines: 1;
  display: grid;
  flex: none;
  grid-template: 100% / minmax(0, 66em) auto;
  gap: 4px;
  align-items: center;
  justify-content: center;
  height: calc((var(--lines) + 1) * 1.2em + 14px);
  padding: 0 12px;
  font-size: clamp(15px, 1.3vw, 19px);
  line-height: 1.2;
  background: color-mix(in srgb, var(--mood) 15%, var(--panel));
  border-bottom: 2px solid var(--mood);
}

.done {
  --mood: var(--good);
}

.remark,
.failed {
  --mood: var(--accent);
}

.heading {
  overflow: hidden;
  font-size: 0.82em;
  font-weight: 600;
  color: var(--mood);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.line {
  animation: fade-in 0.35s;
}

.button {
  gap: 0;
  min-height: 38px;
  padding: 0 0.7em;
}

@media (max-width: 1000px) {
  section {
    --lines: 2;
  }
}

@media (max-width: 560px) {
  section {
    height: calc((var(--lines) + 1) * 1.2em + 4px);
    padding: 0 4px 0 8px;
    font-size: 14px;
  }

  .lesson {
    --lines: 3;
  }

  .button.bare {
    padding: 0 4px;
  }

  .button svg {
    display: none;
  }
}

@media (orientation: landscape) and (max-height: 559px) {
  section {
    height: 40px;
    font-size: 14px;
  }

  .heading {
    display: none;
  }

  .button {
    min-height: 34px;
  }
}
</style>
