<!-- Where to go when a game is over. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import type { TableState } from "../backend/wire";
import { watchRoute } from "../lobby/address";
import { useLiveTableIfAny } from "../lobby/live";
import { useErrand } from "../ui/errand";
import RecordButtons from "./RecordButtons.vue";

defineProps<{ id: string; state: TableState }>();

const [table, router] = [useLiveTableIfAny(), useRouter()];
const trouble = ref("");
const { busy, run } = useErrand((cause) => {
  trouble.value = cause;
});
const waiting = computed(() => table?.company.value?.rematch);

async function rematch(): Promise<void> {
  if (table) await router.push(await table.rematch());
}
</script>

<template>
  <div v-if="table" class="ways">
    <p v-if="waiting" class="waiting" role="status">A rematch is waiting.</p>
    <p v-if="trouble" class="trouble" role="alert">{{ trouble }}</p>
    <div class="buttons">
      <button
        v-if="state.seat !== null"
        type="button"
        class="button primary"
        :disabled="busy"
        @click="run(rematch)"
      >
        {{ waiting ? "Join the rematch" : "Rematch" }}
      </button>
      <RouterLink v-else-if="waiting" class="button primary" :to="watchRoute(waiting)"
        >Watch the rematch</RouterLink
      >
      <RecordButtons :id="id" :state="state" @download="run" />
      <RouterLink class="button" :to="`/new/${state.game}`">New game</RouterLink>
      <RouterLink class="button" to="/">Hall</RouterLink>
    </div>
  </div>
</template>

<style scoped>
.ways {
  display: grid;
  gap: 10px;
}

:deep(.button) {
  flex: auto;
}

.buttons .primary {
  flex-basis: 100%;
  min-height: 52px;
  font-size: 1.1rem;
}

.waiting {
  font-weight: 500;
  color: var(--accent);
}

.trouble {
  color: var(--danger);
}
</style>
