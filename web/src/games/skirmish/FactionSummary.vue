<!-- A faction with its general and power. -->
<script setup lang="ts">
import { computed } from "vue";
import type { SkirmishFaction } from "../../backend/wire";
import type { Catalogue } from "./catalogue";
import { pictureUrlOf } from "./pictures";
import StatBadge from "./StatBadge.vue";
import { tintOf } from "./tints";

const { faction, catalogue } = defineProps<{
  faction: SkirmishFaction;
  catalogue: Catalogue;
  brief?: boolean;
}>();

const general = computed(() => catalogue.cards[faction.general]);
const power = computed(() => (faction.power ? catalogue.cards[faction.power] : undefined));
</script>

<template>
  <div class="faction" :style="{ '--tint': tintOf(faction.id) }">
    <img :src="pictureUrlOf(general.picture)" alt="">
    <div>
      <p class="name">{{ faction.name }}</p>
      <p v-if="!brief" class="quiet">{{ faction.about }}</p>
      <p>
        <b>{{ general.name }}</b> <StatBadge kind="attack" :value="general.attack" />
        <StatBadge kind="health" :value="general.health" /> <span class="quiet">{{ general.text }}</span>
      </p>
      <p v-if="power">
        <b>Power: {{ power.name }}</b> <StatBadge kind="mana" :value="power.cost" />
        <span class="quiet">{{ power.text }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.faction {
  display: grid;
  grid-template-columns: 30% minmax(0, 1fr);
  gap: 8px;
  align-items: center;
  padding: 10px 12px 10px 4px;
  font-size: 0.875rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
  background: radial-gradient(
      circle at 14% 50%,
      color-mix(in srgb, var(--tint) 40%, transparent),
      transparent 34%
    )
    var(--panel);
  border: 1px solid color-mix(in srgb, var(--tint) 45%, var(--panel));
  border-radius: 16px;
}

img {
  width: 100%;
  max-height: 130px;
  aspect-ratio: 1;
}

p + p {
  margin-top: 3px;
}

p > * {
  margin-right: 0.25em;
}

p > b:first-child,
.name {
  font-weight: 600;
}

.name {
  font-size: 1.1rem;
  color: var(--tint);
}
</style>
