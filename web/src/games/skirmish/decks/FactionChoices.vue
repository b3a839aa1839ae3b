<script setup lang="ts">
import { useId } from "vue";
import type { Catalogue } from "../catalogue";
import { pictureUrlOf } from "../pictures";
import { tintOf } from "../tints";

defineProps<{ catalogue: Catalogue }>();
const chosen = defineModel<string>();
const group = useId();
</script>

<template>
  <div class="factions" role="radiogroup" aria-label="Faction">
    <label
      v-for="{ id, name, general } in catalogue.all.factions"
      :key="id"
      class="choice"
      :style="{ '--tint': tintOf(id) }"
    >
      <input v-model="chosen" class="unseen" type="radio" :name="group" :value="id">
      <img :src="pictureUrlOf(catalogue.cards[general].picture)" alt="">
      {{ name }}
    </label>
  </div>
</template>

<style scoped>
.factions {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
}

label {
  position: relative;
  display: grid;
  align-content: start;
  padding: 2px 2px 6px;
  font-size: clamp(0.78rem, 1.3vw, 0.95rem);
  font-weight: 500;
  line-height: 1.1;
  text-align: center;
  overflow-wrap: anywhere;
  cursor: pointer;
  touch-action: manipulation;
  background: radial-gradient(
      circle at 50% 45%,
      color-mix(in srgb, var(--tint) 20%, transparent),
      transparent 70%
    )
    var(--ground);
  border: 2px solid var(--line);
  border-radius: 14px;
}

label:hover,
label:has(:checked) {
  border-color: var(--tint);
}

label:has(:checked) {
  background: radial-gradient(
      circle at 50% 40%,
      color-mix(in srgb, var(--tint) 55%, transparent),
      transparent 75%
    )
    var(--ground);
}

label:has(:focus-visible) {
  outline: 2px solid var(--text);
}

img {
  width: 100%;
  height: var(--general-height, clamp(56px, min(12vh, 16vw), 104px));
  object-fit: contain;
}

@container (min-width: 500px) {
  .factions {
    --general-height: 76px;
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
}
</style>
