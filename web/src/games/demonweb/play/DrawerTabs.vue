<script setup lang="ts">
import { computed } from "vue";
import AppIcon, { type IconName } from "../../../ui/AppIcon.vue";
import type { Drawer } from "./drawers";
import { useDemonwebTable } from "./table";

const open = defineModel<Drawer | null>({ required: true });
const { offers, view } = useDemonwebTable();

const TABS: [Drawer, IconName, string][] = [
  ["hand", "cards", "Hand"],
  ["market", "market", "Market"],
  ["houses", "crown", "Houses"],
  ["log", "list", "Log"],
];
const tabs = computed(() => TABS.filter(([drawer]) => drawer !== "hand" || view.value.seat !== null));
</script>

<template>
  <nav aria-label="Drawers">
    <button
      v-for="[ drawer, icon, title ] in tabs"
      :key="drawer"
      type="button"
      class="button bare"
      :class="{ offering: offers.some(({ zone }) => zone === drawer) }"
      :aria-expanded="open === drawer"
      @click="open = open === drawer ? null : drawer"
    >
      <AppIcon :name="icon" />{{ title }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  gap: 4px;
  padding: 0 6px 6px;
}

.button.bare {
  flex: 1;
  gap: 4px;
  padding: 0;
  font-size: 0.9rem;
}

.button.offering {
  color: var(--offer);
}

.button[aria-expanded="true"] {
  background: var(--raised);
}
</style>
