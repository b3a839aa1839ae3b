<script setup lang="ts">
import { computed } from "vue";
import type { IconName } from "../ui/AppIcon.vue";
import IconButton from "../ui/IconButton.vue";
import { type ReplayPlayback, SPEEDS } from "./playback";
import StepSlider from "./StepSlider.vue";
import StepText from "./StepText.vue";

const { playback } = defineProps<{ playback: ReplayPlayback }>();
const { timeline, step, speed, playing, atEnd } = playback;

type Control = [icon: IconName, label: string, key: string, disabled: boolean, press: () => void];

const controls = computed(() => {
  const { last, replay } = timeline.value;
  const [start, end] = [step.value === 0, atEnd.value];
  const all: Control[] = [
    ["first", "First step", "Home", start, () => playback.jump(0)],
    ["previousTurn", "Previous turn", "Shift+←", start, () => playback.previousTurn()],
    ["previous", "Previous step", "←", start, () => playback.back()],
    playing.value
      ? ["pause", "Pause", "Space", false, () => playback.pause()]
      : ["play", "Play", "Space", !last, () => playback.toggle()],
    ["next", "Next step", "→", end, () => playback.forward()],
    ["nextTurn", "Next turn", "Shift+→", end, () => playback.nextTurn()],
    ["last", "Last step", "End", end, () => playback.jump(last)],
  ];
  return all.filter(([icon]) => replay.titles.length > 1 || !icon.endsWith("Turn"));
});
</script>

<template>
  <section aria-label="Replay">
    <div class="slider"><slot name="slider"><StepSlider :playback="playback" /></slot></div>
    <div class="words"><slot name="words"><StepText :playback="playback" /></slot></div>
    <div class="controls">
      <!-- A click leaves the focus alone, so that Space goes on meaning play and pause. -->
      <IconButton
        v-for="[ icon, label, key, disabled, press ] in controls"
        :key="key"
        :class="key === 'Space' ? 'primary' : 'bare'"
        :icon="icon"
        :label="label"
        :title="`${label} (${key})`"
        :aria-disabled="disabled"
        @mousedown.prevent
        @click="press"
      />
    </div>
    <div class="choices">
      <slot name="choices">
        <select v-model="speed" aria-label="Speed" title="How fast it plays">
          <option v-for="offered in SPEEDS" :key="offered" :value="offered">{{ offered }}×</option>
        </select>
        <slot />
      </slot>
    </div>
  </section>
</template>

<style scoped>
section {
  --lines: 3;
  display: grid;
  grid-template: "words slider slider" auto "words controls choices" auto / minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 0 20px;
  align-items: center;
  padding: 2px max(16px, env(safe-area-inset-right)) max(10px, env(safe-area-inset-bottom))
    max(16px, env(safe-area-inset-left));
  font-size: 0.95rem;
  background: var(--panel);
  border-top: 1px solid var(--line);
}

.slider {
  grid-area: slider;
}

.words {
  grid-area: words;
  margin-top: 8px;
}

.controls {
  display: flex;
  grid-area: controls;
  gap: 2px;
  justify-content: center;
}

.controls .bare {
  color: var(--text);
}

.controls .primary {
  width: 64px;
  margin-inline: 4px;
  padding: 0;
}

.primary :deep(svg) {
  fill: currentColor;
  stroke-width: 2.6;
}

.controls [aria-disabled="true"] {
  cursor: default;
  opacity: 0.35;
}

.choices {
  display: flex;
  grid-area: choices;
  gap: 8px;
  justify-content: end;
}

.choices :deep(:is(select, .button)) {
  height: 40px;
  min-height: 0;
  font-size: inherit;
}

@media (max-width: 1099px) {
  section {
    --lines: 2;
    grid-template: "words slider" auto "choices controls" auto / minmax(0, 1fr) minmax(350px, 1fr);
    padding-bottom: max(4px, env(safe-area-inset-bottom));
    font-size: 0.88rem;
  }

  .words {
    margin: 2px 0;
  }

  .choices {
    justify-content: start;
  }
}

@media (max-width: 700px) {
  section {
    grid-template: "words" auto "slider" auto "controls" auto "choices" auto / minmax(0, 1fr);
    padding: 6px 10px max(8px, env(safe-area-inset-bottom));
  }

  .words {
    margin: 0 4px;
  }

  .controls {
    gap: 0;
  }

  .controls .bare {
    flex: 0 1 56px;
    min-width: 0;
  }

  .choices {
    gap: 6px;
    justify-content: center;
    margin-top: 6px;
  }

  .choices :deep(.button) {
    padding-inline: 0.8em;
  }
}
</style>
