<!-- The buttons after a game: rematch, replay, record, new game and hall. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import type { TableState } from "../backend/wire";
import { useLiveTableIfAny } from "../lobby/liveTable";
import { watchRoute } from "../lobby/routes";
import { useRequest } from "../ui/request";
import RecordButtons from "./RecordButtons.vue";

defineProps<{ id: string; state: TableState }>();

const [table, router] = [useLiveTableIfAny(), useRouter()];
const failure = ref("");
const { busy, run } = useRequest((cause) => {
  failure.value = cause;
});
const waiting = computed(() => table?.playerList.value?.rematch);

async function rematch(): Promise<void> {
  if (table) await router.push(await table.rematch());
}
</script>

<template>
  <div v-if="table" class="ways">
    <p v-if="waiting" class="waiting" role="status">A rematch is waiting.</p>
    <p v-if="failure" class="failure" role="alert">{{ failure }}</p>
    <div class="buttons">
      <button
        v-if="state.seat !== null"
        type="button"
        class="button primary"
        data-action="rematch"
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

.failure {
  color: var(--danger);
}
</style>
