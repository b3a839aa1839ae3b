<!-- A card. Its size follows the font size, no text is under 1em, and a long text makes it taller. -->
<script setup lang="ts">
import { computed } from "vue";
import type { SkirmishCard } from "../../backend/wire";
import { kindOf } from "./catalogue";
import { pictureUrlOf } from "./pictures";
import StatBadge from "./StatBadge.vue";
import { tintOf } from "./tints";

const { card, cost } = defineProps<{ card: SkirmishCard; cost?: number }>();

const change = computed(() => (cost ?? card.cost) - card.cost);
const isUnit = computed(() => card.type === "minion" || card.type === "general");
</script>

<template>
  <span class="face" :data-type="card.type" :style="{ '--tint': tintOf(card.faction) }">
    <span class="name">{{ card.name }}</span>
    <span class="art">
      <img :src="pictureUrlOf(card.picture)" alt="" draggable="false" loading="lazy">
      <StatBadge
        v-if="card.type !== 'general'"
        class="cost"
        :class="{ cheaper: change < 0, dearer: change > 0 }"
        kind="mana"
        :value="cost ?? card.cost"
      />
      <template v-if="isUnit">
        <StatBadge class="left" kind="attack" :value="card.attack" />
        <StatBadge class="right" kind="health" :value="card.health" />
      </template>
    </span>
    <span class="kind">{{ kindOf(card) }}</span>
    <span class="text">{{ card.text }}</span>
  </span>
</template>

<style scoped>
.face {
  --deep: color-mix(in srgb, var(--tint) 9%, #0d1226);
  position: relative;
  display: grid;
  grid-template: "art" auto "name" auto "kind" auto "text" 1fr / minmax(0, 1fr);
  width: var(--card-width, 11.5em);
  max-width: 100%;
  min-height: var(--card-height, 15.5em);
  font-weight: 400;
  line-height: 1.15;
  color: var(--text);
  text-align: center;
  overflow-wrap: anywhere;
  white-space: normal;
  background: var(--deep);
  border: 1px solid color-mix(in srgb, var(--tint) 55%, var(--deep));
  border-radius: 0.9em;
  box-shadow: 0 0.25em 0.8em rgb(0 0 0 / 0.35);
}

.art {
  position: relative;
  grid-area: art;
  height: var(--art-height, 7.8em);
  background:
    radial-gradient(ellipse 42% 9% at 50% 91%, rgb(0 0 0 / 0.4), transparent),
    radial-gradient(circle at 50% 55%, color-mix(in srgb, var(--tint) 55%, #27305a), transparent 78%);
  border-bottom: 1px solid color-mix(in srgb, var(--tint) 45%, var(--deep));
  border-radius: 0.85em 0.85em 0 0;
}

[data-type="spell"] .art,
[data-type="relic"] .art {
  padding: 0.3em;
  background:
    radial-gradient(circle, color-mix(in srgb, var(--tint) 35%, transparent), transparent 70%),
    repeating-conic-gradient(color-mix(in srgb, var(--tint) 13%, transparent) 0 10deg, transparent 0 20deg);
}

img {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.art b {
  position: absolute;
  font-size: 1.25em;
}

.cost {
  top: 0.25em;
  left: 0.25em;
}

.cheaper {
  --mana: var(--good);
}

.dearer {
  --mana: var(--danger);
}

.left {
  bottom: 0.2em;
  left: 0.25em;
}

.right {
  right: 0.25em;
  bottom: 0.2em;
}

.name {
  grid-area: name;
  padding: 0.35em 0.3em 0;
  font-size: 1.15em;
  font-weight: 600;
}

.kind {
  grid-area: kind;
  padding: 0 0.3em;
  color: var(--tint);
}

.text {
  grid-area: text;
  align-content: center;
  padding: 0.35em 0.45em 0.55em;
  color: #dbe1f3;
}
</style>
