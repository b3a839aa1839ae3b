<!-- Settings and the log. -->
<script setup lang="ts">
import { nextTick } from "vue";
import { useLiveTableIfAny } from "../../../lobby/liveTable";
import PaceChoice from "../../../table/PaceChoice.vue";
import AppDialog from "../../../ui/AppDialog.vue";
import { sound } from "../../../ui/sound";
import { playSound } from "../sounds";
import { useSkirmishTable } from "./table";

const HEADLINES = ["turn", "over", "resign", "verdict", "suggestion"];

const emit = defineEmits<{ tips: []; rules: []; close: [] }>();
const liveTable = useLiveTableIfAny();
const { pace, selection, shown, hotSeat, watching, replaying, state, shape, exercise } = useSkirmishTable();
const { reach } = selection;

async function showPlayers(): Promise<void> {
  emit("close");
  // After a tick the focus is back on the Menu button, so the players' dialog will return it there.
  await nextTick();
  if (liveTable) liveTable.panelOpen.value = true;
}
</script>

<template>
  <AppDialog title="Menu" @close="emit('close')">
    <div v-if="!watching || shape === 'upright'" class="buttons">
      <button v-if="shape === 'upright'" type="button" class="button" @click="emit('rules')">Rules</button>
      <button v-if="!watching && !exercise" type="button" class="button" @click="emit('tips')">
        Show the tips again
      </button>
      <button v-if="liveTable" type="button" class="button" @click="showPlayers">
        {{ watching || state.outcome ? "Players and links" : "Players and resigning" }}
      </button>
    </div>
    <h3>Settings</h3>
    <PaceChoice v-if="!replaying" v-model="pace" />
    <label v-if="!watching" class="switch"
      ><input v-model="reach" type="checkbox">Show what a unit could attack after moving</label
    >
    <div class="buttons">
      <label class="switch"><input v-model="sound.muted" type="checkbox">Mute</label>
      <label class="volume"
        >Volume
        <input
          v-model.number="sound.volume"
          type="range"
          min="0"
          max="1"
          step="0.05"
          @change="playSound('select')"
        ></label
      >
    </div>
    <h3>Log, latest first</h3>
    <p v-if="hotSeat.hidden.value && !state.outcome" class="quiet">
      It names the cards drawn, so it is hidden with the hand.
    </p>
    <p v-else-if="!shown.log.length" class="quiet">Nothing has happened yet.</p>
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it -->
    <ol v-else aria-label="Log" tabindex="0">
      <li
        v-for="({ kind, text }, at) in [...shown.log].reverse()"
        :key="at"
        :class="{ quiet: !HEADLINES.includes(kind) }"
      >
        {{ text }}
      </li>
    </ol>
  </AppDialog>
</template>

<style scoped>
h3 {
  padding-top: 14px;
  border-top: 1px solid var(--line);
}

.buttons > .button {
  flex: 1;
}

.switch input {
  flex: none;
}

.volume {
  display: flex;
  flex: 1;
  gap: 10px;
  margin-left: 14px;
}

.volume input {
  flex: 1;
  min-width: 0;
}

ol {
  max-height: 34vh;
  padding: 0;
  overflow-y: auto;
  font-size: 0.9rem;
  list-style: none;
}
</style>
