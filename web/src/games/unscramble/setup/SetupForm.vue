<script setup lang="ts">
import { computed, reactive, watch } from "vue";
import type { PictureInfo, UnscrambleForm } from "../../../backend/wire";
import AppIcon from "../../../ui/AppIcon.vue";
import LoadingNote from "../../../ui/LoadingNote.vue";
import { count, duration } from "../../../ui/text";
import { bestFor } from "../bests";
import OperatorShape from "../OperatorShape.vue";
import BoardPreview from "./BoardPreview.vue";
import { type Choices, lastChoices } from "./choices";
import PicturePicker from "./PicturePicker.vue";
import { usePreview } from "./preview";

const { form, initial } = defineProps<{
  form: UnscrambleForm;
  gallery: PictureInfo[];
  initial: Choices;
  busy: boolean;
}>();
const emit = defineEmits<{ start: [Choices] }>();

const choices = reactive({ ...initial });
const { preview, drawn, failure, load } = usePreview(choices, form.operators[0].id);
const lesson = computed(() => choices.scramble === "lesson");
const best = computed(() => {
  const operators = form.operators.filter(({ id }) => choices.operators.includes(id));
  return preview.value && bestFor({ ...preview.value, operators, scramble: choices.scramble });
});

const { sizes } = form;
const notch = computed({
  get: () => sizes.findIndex((size) => size >= choices.cells),
  set: (index) => {
    choices.cells = sizes[index];
  },
});

watch(choices, () => lastChoices.write(choices));
</script>

<template>
  <form @submit.prevent="emit('start', choices)">
    <div class="pictures">
      <div class="preview" :aria-busy="!preview && !failure">
        <LoadingNote v-if="failure && !preview" activity="" :failure="failure" @retry="load" />
        <BoardPreview v-else-if="drawn" :class="{ outdated: !preview }" :display="drawn" />
      </div>
      <PicturePicker v-model="choices.picture" :gallery="gallery" />
    </div>

    <div class="answers">
      <fieldset>
        <legend>How mixed up</legend>
        <div class="choices levels">
          <label v-for="level in form.levels" :key="level.title" class="choice">
            <input v-model="choices.scramble" type="radio" name="level" :value="level.scramble">
            {{ level.title }} <small>{{ level.detail }}</small>
          </label>
        </div>
      </fieldset>

      <fieldset :disabled="lesson">
        <legend>
          Tiles
          <output v-if="preview" class="quiet"
            >{{ count(preview.cells.length, "tile") }} on {{ preview.height }} rows</output
          >
        </legend>
        <input
          v-model.number="notch"
          type="range"
          min="0"
          :max="sizes.length - 1"
          aria-label="Tiles"
          :aria-valuetext="`about ${choices.cells}`"
        >
      </fieldset>

      <fieldset :disabled="lesson">
        <legend>Ways to turn</legend>
        <div class="choices operators">
          <label v-for="{ id, title, shape } in form.operators" :key="id" class="choice">
            <input v-model="choices.operators" type="checkbox" :value="id">
            <OperatorShape :shape="shape" /><small>{{ title }}</small>
          </label>
        </div>
      </fieldset>

      <div class="go">
        <button
          type="submit"
          class="button primary"
          :disabled="!(lesson || choices.operators.length)"
          :aria-busy="busy"
        >
          {{ busy ? "Starting…" : "Start" }}
        </button>
        <p v-if="!lesson && !choices.operators.length" class="quiet">Choose at least one way to turn.</p>
        <p v-else-if="best" class="quiet">
          <AppIcon name="star" />Your best here: {{ count(best.moves.value, "move") }}{{
            best.ms && `, ${duration(best.ms.value)}`
          }}
        </p>
      </div>
    </div>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 370px;
  gap: 24px 40px;
}

.pictures,
.answers {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
  align-content: start;
}

.preview {
  height: min(520px, 58vh, 60vw);
}

/* A quick answer replaces the old preview before it starts to fade, so the preview does not flicker. */
.outdated {
  opacity: 0;
  transition: opacity 0.15s 0.1s;
}

form :deep(fieldset) {
  min-width: 0;
  padding: 0;
  border: 0;
}

.answers fieldset:disabled {
  opacity: 0.45;
}

legend {
  display: flex;
  justify-content: space-between;
  width: 100%;
  margin-bottom: 10px;
  padding: 0;
  font-weight: 600;
}

output {
  font-weight: 400;
}

input[type="range"] {
  width: 100%;
  height: 28px;
}

.choices {
  display: grid;
  gap: 8px;
}

.levels {
  grid-template-columns: repeat(3, 1fr);
}

.operators {
  grid-template-columns: repeat(4, 1fr);
}

form :deep(.choice) {
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  cursor: pointer;
  background: var(--panel);
  border: 2px solid var(--line);
  border-radius: 12px;
}

.choices .choice {
  padding: 9px 0;
  font-weight: 500;
}

@media (hover: hover) {
  form :deep(.choice:hover) {
    border-color: var(--quiet);
  }
}

form :deep(.choice:has(:checked)) {
  color: var(--accent);
  border-color: var(--accent);
}

form :deep(.choice:has(:focus-visible)) {
  outline: 2px solid var(--text);
  outline-offset: 2px;
}

form :deep(.choice input) {
  position: absolute;
  inset: 0;
  z-index: 1;
  width: 100%;
  height: 100%;
  cursor: inherit;
  opacity: 0;
}

.operators .choice:not(:has(:checked)) {
  color: var(--line);
}

small {
  font-size: 0.82rem;
  font-weight: 400;
  color: var(--quiet);
}

.go {
  display: grid;
  gap: 12px;
}

.go .button {
  min-height: 54px;
  font-size: 1.15rem;
}

.go p {
  display: flex;
  gap: 8px;
  justify-content: center;
}

@media (max-width: 820px) {
  /* The gap is small enough that the last question shows above Start. */
  form,
  .pictures,
  .answers {
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  .choices .choice {
    padding: 4px 0;
  }

  .preview {
    height: min(22vh, 66vw);
  }
}

@media (max-width: 820px), (max-height: 560px) {
  /* Start stays on screen, so that the defaults can be played without scrolling. */
  .go {
    position: fixed;
    inset: auto 0 0;
    z-index: 2;
    gap: 6px;
    padding: 20px 16px 12px;
    background: linear-gradient(transparent, var(--ground) 18px);
  }

  .answers {
    padding-bottom: 70px;
  }

  form :deep(input) {
    scroll-margin-bottom: 100px;
  }
}
</style>
