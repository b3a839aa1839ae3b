<!-- What follows a result: its stand-ins, the score, and buttons for the rematch, replay, record, new game and hall. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import type { TableState } from "../backend/wire";
import { gameClients } from "../games/registry";
import { useLiveTableIfAny } from "../lobby/liveTable";
import { rematchChoices } from "../lobby/rematch";
import { watchRoute } from "../lobby/routes";
import AppIcon from "../ui/AppIcon.vue";
import { useRequest } from "../ui/request";
import { describeStandIns } from "./outcome";
import RecordButtons from "./RecordButtons.vue";

const { state } = defineProps<{ id: string; state: TableState }>();
const hasReview = computed(() => state.seat !== null && gameClients.get(state.game)?.review);

const [table, router] = [useLiveTableIfAny(), useRouter()];
const failure = ref("");
const { busy, run } = useRequest((cause) => {
  failure.value = cause;
});
const following = computed(() => table?.playerList.value?.rematch);

const notes = computed(() => {
  if (!table) return [];
  const { players, localSeats } = table;
  const standIns = describeStandIns(players.value, (seat) => localSeats.value.join() === String(seat));
  const uncounted = table.standing.value?.table.others.length && players.value.some((it) => !it.credited);
  return [
    [...standIns, uncounted ? "This game is left out of the score." : ""].join(" ").trim(),
    table.score.value,
  ];
});
const rematch = computed(() => table && rematchChoices(table, router));
</script>

<template>
  <div v-if="table" class="ways">
    <p v-for="note in notes.filter(Boolean)" :key="note" class="quiet">{{ note }}</p>
    <p v-if="rematch?.text" class="waiting" role="status">{{ rematch.text }}</p>
    <p v-if="failure" class="failure" role="alert">{{ failure }}</p>
    <div v-if="state.seat !== null" class="buttons rematch">
      <button
        v-for="{ title, primary, onClick } in rematch?.buttons"
        :key="primary ? 'main' : title"
        type="button"
        class="button"
        :class="{ primary }"
        :data-action="primary ? 'rematch' : undefined"
        :disabled="busy"
        @click="run(async () => onClick())"
      >
        {{ title }}
      </button>
    </div>
    <div v-else-if="following" class="buttons rematch">
      <RouterLink class="button primary" :to="watchRoute(following)">Watch the rematch</RouterLink>
    </div>
    <div class="buttons">
      <RouterLink v-if="hasReview" class="button" :to="`/replay/${id}?review`">
        <AppIcon name="chart" />Review
      </RouterLink>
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

.rematch .button {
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
