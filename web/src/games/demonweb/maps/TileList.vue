<script setup lang="ts">
import type { TileCard } from "../../../backend/wire";
import AppIcon from "../../../ui/AppIcon.vue";

defineProps<{ tiles: TileCard[]; highlighted: number | null }>();
defineEmits<{ turn: [slot: number, steps: number]; point: [slot: number | null] }>();

const WAYS = [
  { steps: -1, icon: "counterClockwise", words: "counter-clockwise" },
  { steps: 1, icon: "clockwise", words: "clockwise" },
] as const;
</script>

<template>
  <ul>
    <li
      v-for="({ hex, region, about, cutOff }, slot) in tiles"
      :key="hex.tileId"
      :class="{ lit: slot === highlighted }"
      @pointerenter="$emit('point', slot)"
      @pointerleave="$emit('point', null)"
    >
      <span class="name">
        <strong>{{ hex.tileId }}</strong> {{ region }} <span v-if="cutOff" class="alarm">cut off</span>
        <small v-if="about" class="quiet">{{ about }}</small>
      </span>
      <button
        v-for="{ steps, icon, words } in WAYS"
        :key="steps"
        type="button"
        class="button bare"
        :aria-label="`Turn ${hex.tileId} ${words}`"
        @click="$emit('turn', slot, steps)"
        @focus="$emit('point', slot)"
        @blur="$emit('point', null)"
      >
        <AppIcon :name="icon" />
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  padding-left: 8px;
  border-radius: 10px;
}

.lit {
  background: var(--raised);
}

.name {
  flex: 1;
  min-width: 0;
  padding-block: 4px;
  overflow-wrap: anywhere;
}

small {
  display: block;
  line-height: 1.2;
}

strong {
  font-weight: 600;
}

.alarm {
  font-size: 0.85rem;
  color: var(--danger);
  white-space: nowrap;
}

@media (pointer: fine) {
  li .button {
    min-height: 34px;
  }
}
</style>
