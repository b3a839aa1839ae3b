<!-- A link to a deck, with its general. -->
<script setup lang="ts">
import { computed } from "vue";
import AppIcon from "../../../ui/AppIcon.vue";
import type { Catalogue } from "../catalogue";
import { pictureUrlOf } from "../pictures";
import { tintOf } from "../tints";
import type { Deck } from "./codes";

const { deck, catalogue } = defineProps<{
  deck: Deck & { name: string };
  catalogue: Catalogue;
  to: string;
  about: string;
}>();

const faction = computed(() => catalogue.factions[deck.faction]);
</script>

<template>
  <RouterLink class="tile" :to="to" :style="{ '--tint': tintOf(deck.faction) }">
    <img v-if="faction" :src="pictureUrlOf(catalogue.cards[faction.general].picture)" alt="">
    <AppIcon v-else name="cards" />
    <span class="words">
      <b>{{ deck.name }}</b> <span class="faction">{{ faction?.name ?? deck.faction }}</span>
      <span class="quiet">{{ about }}</span>
    </span>
  </RouterLink>
</template>

<style scoped>
.tile {
  display: grid;
  grid-template-columns: 100px minmax(0, 1fr);
  gap: 4px;
  align-items: center;
  padding: 8px 10px 8px 2px;
  font-size: 0.85rem;
  line-height: 1.2;
  text-decoration: none;
  overflow-wrap: anywhere;
  background: radial-gradient(
      circle at 52px 50%,
      color-mix(in srgb, var(--tint) 42%, transparent),
      transparent 76px
    )
    var(--panel);
  border: 1px solid color-mix(in srgb, var(--tint) 40%, var(--panel));
  border-radius: 16px;
}

.tile:hover {
  border-color: var(--tint);
}

img,
.tile > svg {
  width: 100px;
  height: 100px;
  stroke-width: 0.6;
}

.words {
  display: grid;
  gap: 2px;
}

b {
  font-size: 1.15rem;
  font-weight: 600;
}

.faction {
  color: var(--tint);
}
</style>
