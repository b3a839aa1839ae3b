<!-- A seat's player and their status. The slot is for buttons. -->
<script setup lang="ts">
import { computed } from "vue";
import type { PlayerInfo } from "../backend/wire";
import AppIcon from "../ui/AppIcon.vue";
import { useLiveTableIfAny } from "./liveTable";
import PresenceMark from "./PresenceMark.vue";
import { isBot, nameOf } from "./players";

const { player, mine, note } = defineProps<{ player: PlayerInfo; mine?: boolean; note?: string }>();
const table = useLiveTableIfAny();

const displayName = computed(() => {
  if (player.open) return player.vacated && table?.over.value ? "A guest" : "Open seat";
  return player.name ?? (player.bot && !mine ? `Bot: ${player.bot}` : nameOf(player));
});
const status = computed(() =>
  [displayName.value === player.title ? "" : player.title, note ?? state()].filter(Boolean).join(" · "),
);

function state(): string {
  if (player.bot && player.fallback) return `some moves by the ${player.fallback} bot`;
  if (player.open && player.vacated) return `${player.name ?? "its player"} ${player.vacated}`;
  if (player.offered && !player.bot) return mine ? "your seat" : "has not answered yet";
  if (player.open || isBot(player)) return "";
  if (player.resigned) return "resigned";
  if (player.bot) return player.name || mine ? "a bot is playing" : "";
  if (mine) return "you";
  if (table?.connection.offline.value) return "";
  return player.connected ? "connected" : "away";
}
</script>

<template>
  <div class="row">
    <span class="face" :class="{ open: player.open, mine }">
      <AppIcon :name="player.resigned ? 'flag' : player.bot ? 'bot' : 'person'" />
      <PresenceMark
        v-if="!player.open && !player.bot && !player.resigned"
        class="presence"
        :player="player"
      />
    </span>
    <p>
      <bdi>{{ displayName }}</bdi>
      <span class="quiet">{{ status }}</span>
    </p>
    <div class="buttons"><slot /></div>
  </div>
</template>

<style scoped>
.row {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 12px;
  align-items: center;
}

.face {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  background: var(--raised);
  border: 1.5px solid var(--line);
  border-radius: 50%;
}

.face.open {
  color: var(--quiet);
  background: none;
  border: 1.5px dashed var(--quiet);
}

.face.mine {
  color: var(--accent);
  border-color: var(--accent);
}

.face .presence {
  position: absolute;
  right: -1px;
  bottom: -1px;
  font-size: 19px;
  box-shadow: 0 0 0 3px var(--panel);
}

p {
  display: grid;
  flex: 1 1 5em;
  justify-items: start;
  min-width: 0;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

bdi {
  font-size: 1.05rem;
  font-weight: 500;
}

p span {
  font-size: 0.9rem;
}

.buttons {
  gap: 6px;
  margin-left: auto;
}

.buttons:empty {
  display: none;
}
</style>
