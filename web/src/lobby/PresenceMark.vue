<!-- A full dot means connected and a ring means away, so that colour is not the only sign. -->
<script setup lang="ts">
import { computed } from "vue";
import type { PlayerInfo } from "../backend/wire";
import AppIcon from "../ui/AppIcon.vue";
import { useLiveTableIfAny } from "./liveTable";

const { player } = defineProps<{ player: PlayerInfo }>();
const table = useLiveTableIfAny();
const presence = computed(() => {
  if (table?.connection.offline.value) return "unknown";
  return player.connected ? "connected" : "away";
});
</script>

<template>
  <AppIcon v-if="player.resigned" name="flag" class="flag" />
  <span v-else class="mark" :class="presence" role="img" :aria-label="presence" :title="presence" />
</template>

<style scoped>
svg.flag {
  width: 1em;
  height: 1em;
}

.mark {
  flex: none;
  width: 0.62em;
  height: 0.62em;
  border: 1.5px solid var(--quiet);
  border-radius: 50%;
}

.unknown {
  border-style: dotted;
}

.connected {
  background: var(--good);
  border-color: var(--good);
}
</style>
