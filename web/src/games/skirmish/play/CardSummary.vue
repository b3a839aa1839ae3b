<!-- A card on its side, for a narrow screen: its picture, and then its words. -->
<script setup lang="ts">
import type { SkirmishCard } from "../../../backend/wire";
import { kindOf } from "../catalogue";
import { pictureUrlOf } from "../pictures";
import StatBadge from "../StatBadge.vue";
import { tintOf } from "../tints";

defineProps<{ card: SkirmishCard; cost?: number }>();
</script>

<template>
  <span class="summary" :style="{ '--tint': tintOf(card.faction) }">
    <img :src="pictureUrlOf(card.picture)" alt="" draggable="false">
    <span class="title">
      <b class="name">{{ card.name }}</b>
      <span class="kind">{{ kindOf(card) }}</span>
      <template v-if="card.type === 'minion' || card.type === 'general'">
        <StatBadge kind="attack" :value="card.attack" />
        <StatBadge kind="health" :value="card.health" />
      </template>
    </span>
    <StatBadge v-if="card.type !== 'general'" class="cost" kind="mana" :value="cost ?? card.cost" />
    <span class="text">{{ card.text }}</span>
  </span>
</template>

<style scoped>
.summary {
  position: relative;
  display: grid;
  grid-template: "picture title" auto "picture text" 1fr / auto minmax(0, 1fr);
  gap: 0 0.6em;
  line-height: 1.2;
  text-align: left;
  overflow-wrap: anywhere;
}

img {
  grid-area: picture;
  width: 4em;
  height: 4em;
  background: radial-gradient(closest-side, color-mix(in srgb, var(--tint) 50%, #27305a), transparent);
}

.summary > .cost {
  position: absolute;
  top: 0;
  left: 0;
}

.title {
  display: flex;
  grid-area: title;
  gap: 0.3em;
  align-items: center;
}

.name {
  font-size: 1.12em;
  font-weight: 600;
}

.kind {
  flex: 1 1 0;
  overflow: hidden;
  color: var(--tint);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.text {
  grid-area: text;
  color: #dbe1f3;
}
</style>
