<!-- A card, upright or as a row. Its size follows the font size. It must be inside `.demonweb-theme`. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef } from "vue";
import type { CardFace } from "../../../backend/wire";
import AppIcon from "../../../ui/AppIcon.vue";
import RichText from "../RichText.vue";
import CardEmblem from "./CardEmblem.vue";
import { useFittedText } from "./fitText";
import "../theme.css";

const { face, row, large } = defineProps<{ face: CardFace; row?: boolean; large?: boolean }>();

const undecodable = ref<string | null>(null);
const picture = computed(() => (face.picture === undecodable.value ? null : face.picture));

useFittedText(useTemplateRef("text"), () => [face.text.join("\n"), face.name, picture.value]);

// Each line break costs about half a line.
const length = computed(() => face.text.join("").length + 10 * face.text.length);
const density = computed(() => {
  if (length.value < 44) return "brief";
  return large || length.value < 105 ? "" : "wordy";
});
</script>

<template>
  <span
    class="card"
    :class="[row ? 'row' : 'upright', density, { large, pictured: picture }]"
    :data-aspect="face.aspect ?? ''"
  >
    <span class="art">
      <img
        v-if="picture"
        class="picture"
        :src="picture"
        alt=""
        draggable="false"
        @error="undecodable = picture"
      >
      <CardEmblem v-else class="emblem" :shapes="face.emblem" />
    </span>
    <span v-if="face.cost !== null" class="cost"><span class="unseen">Cost </span>{{ face.cost }}</span>
    <span class="name">{{ face.name }}</span>
    <span ref="text" class="text">
      <span v-for="(line, at) in face.text" :key="at" :class="{ branch: line.startsWith('•') }"
        ><RichText :text="line" />{{ " " }}</span
      >
    </span>
    <span class="kind">
      <CardEmblem v-if="face.symbol.length" :shapes="face.symbol" />
      <span>{{
        large ? [face.aspect, face.type].filter(Boolean).join(" · ") : face.type || face.aspect
      }}</span>
    </span>
    <span class="points">
      <span
        ><AppIcon name="cards" />{{ face.deckVp
        }}<span :class="{ unseen: !large }"> VP in your deck</span></span
      >
      <span><AppIcon name="ring" />{{ face.innerVp }}<span :class="{ unseen: !large }"> promoted</span></span>
    </span>
  </span>
</template>

<style scoped>
.card {
  position: relative;
  display: grid;
  overflow: hidden;
  line-height: 1.17;
  text-align: left;
  background: var(--card);
  border: 1px solid color-mix(in srgb, var(--aspect) 55%, var(--card));
  border-radius: 0.8em;
}

.upright {
  grid-template: "art art" minmax(var(--least-art, 1.9em), 1fr) "name name" auto "text text" auto "kind points" auto / 1fr auto;
  width: 11em;
  height: 14.2em;
}

.row {
  grid-template: "art name kind points" auto "art text text text" 1fr / 4.6em auto minmax(0, 1fr) auto;
  width: 100%;
  height: 100%;
}

.pictured {
  --least-art: 4em;
}

.art {
  position: relative;
  grid-area: art;
  background: radial-gradient(
    circle at 50% 55%,
    color-mix(in srgb, var(--aspect) 30%, var(--card)),
    var(--card) 85%
  );
}

.picture {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: cover;
  /* In a portrait, the face is near the top. */
  object-position: 50% 22%;
}

.emblem {
  position: absolute;
  inset: 0.35em 0.3em 0.1em;
  width: calc(100% - 0.6em);
  height: calc(100% - 0.45em);
}

.row .emblem {
  inset: auto 0.3em 0.2em;
  height: min(4em, 100% - 0.9em);
}

.cost {
  position: absolute;
  top: 0;
  left: 0;
  min-width: 1.45em;
  padding: 0.12em 0 0.15em;
  font-size: 1.2em;
  font-weight: 700;
  color: var(--ground);
  text-align: center;
  background: var(--influence);
  border-bottom-right-radius: 0.6em;
}

.name {
  grid-area: name;
  padding: 0.25em 0.5em 0.15em;
  overflow: hidden;
  font-size: 1.1em;
  font-weight: 600;
  color: var(--aspect);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.upright .name {
  text-align: center;
}

.text {
  grid-area: text;
  min-height: 0;
  padding: 0 0.55em 0.25em;
  overflow: hidden;
  overflow-wrap: anywhere;
}

.text > span {
  display: block;
  font-size: calc(1em * var(--fit, 1));
}

.text .branch {
  padding-left: 0.65em;
  text-indent: -0.65em;
}

.row .text {
  max-height: 9em;
}

.upright .text {
  min-height: 3em;
}

.brief .text {
  font-size: 1.1em;
}

.brief:where(.upright) .text {
  align-content: center;
  text-align: center;
}

.wordy .text {
  font-size: 0.88em;
  line-height: 1.1;
}

.kind,
.points,
.points > span {
  display: flex;
  gap: 0.15em;
  align-items: center;
  white-space: nowrap;
}

.kind,
.points {
  padding: 0.2em 0.5em 0.35em;
  font-size: 0.88em;
  color: var(--quiet);
}

.kind {
  grid-area: kind;
  gap: 0.3em;
  min-width: 0;
  padding-right: 0;
  text-transform: capitalize;
}

.row .kind {
  padding-left: 0;
}

.kind > span {
  overflow: hidden;
  text-overflow: ellipsis;
}

.points {
  grid-area: points;
  gap: 0.4em;
}

.kind svg,
.points svg {
  flex: none;
  width: 1.15em;
  height: 1.15em;
}

.large {
  grid-template: "art" min(9em, 30dvh) "name" auto "text" minmax(0, 1fr) "kind" auto "points" auto / minmax(
      0,
      1fr
    );
  width: 15em;
  height: auto;
  min-height: min(20em, 100dvh - 20px);
  max-height: calc(100dvh - 20px);
}

.large .name {
  max-height: 4em;
  overflow-wrap: anywhere;
  white-space: normal;
}

.large .text {
  padding: 0.3em 0.9em 0.6em;
  line-height: 1.3;
}

.large .kind,
.large .points {
  justify-content: center;
  font-size: 0.78em;
}

.large .points {
  gap: 0.9em;
  padding-bottom: 0.7em;
}

.large .points > span {
  gap: 0.25em;
}
</style>
