<!-- A card. Its size follows the font size. -->
<script setup lang="ts">
import type { SkirmishCard } from "../../backend/wire";
import { pictureUrlOf } from "./pictures";
import StatBadge from "./StatBadge.vue";

defineProps<{ card: SkirmishCard }>();
</script>

<template>
  <span class="face" :class="{ spell: card.spell }">
    <StatBadge class="cost" kind="mana" :value="card.cost" />
    <img :src="pictureUrlOf(card.id)" alt="" draggable="false">
    <span class="name">{{ card.name }}</span>
    <span v-if="card.spell" class="text">{{ card.text }}</span>
    <span v-else class="stats">
      <StatBadge kind="attack" :value="card.attack" />
      <span class="traits">{{ card.traits.join(", ") }}</span>
      <StatBadge kind="health" :value="card.health" />
    </span>
  </span>
</template>

<style scoped>
.face {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  width: 9.4em;
  max-width: 100%;
  height: var(--card-height, 12em);
  padding: 0.3em;
  line-height: 1.1;
  text-align: center;
  background: radial-gradient(circle at 50% 38%, #3b4b7c, var(--panel) 72%);
  border: 1px solid var(--line);
  border-radius: 0.9em;
}

.spell {
  background: radial-gradient(circle at 50% 32%, #40346e, var(--panel) 72%);
}

.cost {
  position: absolute;
  top: 0.2em;
  left: 0.2em;
  font-size: 1.25em;
}

img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.name {
  padding: 0.15em 0;
  font-size: 1.05em;
  font-weight: 600;
  white-space: nowrap;
}

.text {
  align-content: center;
  min-height: 2.3em;
  font-size: 0.9em;
  color: var(--quiet);
}

.stats {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-size: 1.2em;
}

.traits {
  font-size: 0.8em;
  color: var(--accent);
  text-transform: capitalize;
}
</style>
