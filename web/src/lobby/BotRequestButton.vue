<!-- A button that votes for a bot in a seat, with a choice of level. The slot is the button's label. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import { useBotLevels } from "../hall/botLevels";
import AppIcon from "../ui/AppIcon.vue";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import { useLiveTable } from "./liveTable";
import { nameOf } from "./players";

const { seat } = defineProps<{ seat: number; disabled?: boolean }>();
const emit = defineEmits<{ request: [() => Promise<void>] }>();

const table = useLiveTable();
const allLevels = useBotLevels(table.connection.localState.value?.state.game ?? "");
// Only a seat's own player may choose a weaker bot than the usual one for it.
const levels = computed(() => {
  const { open, offered, proposed } = table.players.value[seat];
  const isFree = open || offered || proposed || table.localSeats.value.includes(seat);
  return allLevels.value.slice(isFree ? 0 : allLevels.value.findIndex(({ usual }) => usual));
});
const picked = ref<string>();
const proposed = computed(() => table.players.value[seat].proposed);
const chosen = computed(() => {
  const wanted = proposed.value ?? picked.value;
  return levels.value.find(({ level, usual }) => (wanted ? level === wanted : usual));
});

const needsOthers = computed(() =>
  table.players.value.some(
    ({ open, bot, offered }, at) =>
      at !== seat && !(open || bot || offered || table.localSeats.value.includes(at)),
  ),
);
const asking = ref(false);
const question = computed(() => {
  const player = table.players.value[seat];
  const bot = chosen.value ? `the ${chosen.value.level} bot` : "a bot";
  if (table.localSeats.value.includes(seat))
    return {
      title: `Let ${bot} play for ${table.localSeats.value.length > 1 ? nameOf(player) : "you"}?`,
      action: "Yes, let it play",
      wayBack: "You can take your seat back while the game lasts.",
    };
  if (player.open)
    return {
      title: `Give this seat to ${bot}?`,
      action: "Yes, give it",
      wayBack: player.vacated
        ? "You can still invite somebody to take over."
        : "A friend who has the link can take over while the game lasts, but no fresh link can be made.",
    };
  return {
    title: `Replace ${nameOf(player)} with ${bot}?`,
    action: "Yes, replace",
    wayBack:
      "They are told, and only they can take the seat back. A game that the bot finishes is left out of your score.",
  };
});

function pick(event: Event): void {
  picked.value = (event.target as HTMLSelectElement).value;
}
</script>

<template>
  <div class="offer">
    <button type="button" class="button" :disabled="disabled" @click="asking = true">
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
    <ConfirmDialog
      v-if="asking"
      :title="question.title"
      :action="question.action"
      @confirm="emit('request', () => table.agreeToBot(seat, chosen?.level))"
      @close="asking = false"
    >
      The bot’s moves stand, and it may finish the game. {{ question.wayBack }}
      {{ needsOthers ? "The other players must agree first." : "" }}
    </ConfirmDialog>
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
