<!-- A short label for a seat's player, with their presence. -->
<script setup lang="ts">
import { computed } from "vue";
import { useLiveTableIfAny } from "./liveTable";
import PresenceMark from "./PresenceMark.vue";
import { isBot, usePlayers } from "./players";

const { seat } = defineProps<{ seat: number }>();
const players = usePlayers();
const table = useLiveTableIfAny();

const player = computed(() => players.value.at(seat));
const local = computed(() => !table || table.connection.localSeats.value.includes(seat));
const label = computed(() => {
  if (!player.value) return "";
  const { name, bot, open, resigned } = player.value;
  if (isBot(player.value)) return `Bot: ${bot}`;
  if (resigned) return name ? `${name}, resigned` : "Resigned";
  if (bot) return name ? `Bot for ${name}` : `Bot: ${bot}`;
  if (open) return "Open seat";
  return name ?? (local.value ? "" : "Player");
});
</script>

<template>
  <span v-if="player && label" class="player-tag" :title="label">
    <PresenceMark v-if="player.resigned || (!local && !player.bot && !player.open)" :player="player" />
    <bdi>{{ label }}</bdi>
  </span>
</template>

<style scoped>
.player-tag {
  display: inline-flex;
  gap: 0.35em;
  align-items: center;
  min-width: 0;
  max-width: 100%;
}

bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
