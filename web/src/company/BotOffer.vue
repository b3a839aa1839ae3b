<!-- Asks for a bot in a seat, at a level of one's choosing. The slot names the button. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import AppIcon from "../common/AppIcon.vue";
import { useLevels } from "../hall/levels";
import { useLiveTable } from "./live";

const { seat } = defineProps<{ seat: number; disabled?: boolean }>();
const emit = defineEmits<{ deed: [() => Promise<void>] }>();

const table = useLiveTable();
const levels = useLevels(table.connection.standing.value?.state.game ?? "");
const picked = ref<string>();
const proposed = computed(() => table.players.value[seat].proposed);
const chosen = computed(() => {
  const wanted = proposed.value ?? picked.value;
  return levels.value.find(({ level, usual }) => (wanted ? level === wanted : usual));
});

function pick(event: Event): void {
  picked.value = (event.target as HTMLSelectElement).value;
}
</script>

<template>
  <div class="offer">
    <button
      type="button"
      class="button"
      :disabled="disabled"
      @click="emit('deed', () => table.agreeToBot(seat, chosen?.level))"
    >
      <AppIcon name="bot" /><slot />
    </button>
    <select
      v-if="chosen"
      aria-label="The bot’s level"
      :value="chosen.level"
      :disabled="disabled || !!proposed"
      @change="pick"
    >
      <option v-for="{ level } in levels" :key="level" :value="level">{{ level }}</option>
    </select>
    <span class="quiet">{{ chosen?.about }}</span>
  </div>
</template>

<style scoped>
.offer {
  display: flex;
  flex: 1 1 100%;
  flex-wrap: wrap;
  gap: 2px 6px;
  align-items: center;
}

.button {
  gap: 0.35em;
  padding: 0 0.7em;
}

span {
  margin-left: 4px;
  font-size: 0.85rem;
}
</style>
