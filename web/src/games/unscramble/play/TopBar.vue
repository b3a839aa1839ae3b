<script setup lang="ts">
import { useIntervalFn } from "@vueuse/core";
import { ref } from "vue";
import type { Par } from "../../../backend/wire";
import PlayersButton from "../../../lobby/PlayersButton.vue";
import PlayerTag from "../../../lobby/PlayerTag.vue";
import type { Stopwatch } from "../../../table/stopwatch";
import AppIcon from "../../../ui/AppIcon.vue";
import { count, duration } from "../../../ui/text";
import ParMark from "./ParMark.vue";

const { stopwatch } = defineProps<{
  title: string;
  moves: number;
  par: Par | null;
  helped: boolean;
  stopwatch: Stopwatch;
  watching: boolean;
  replaying: boolean;
}>();
defineEmits<{ share: []; help: [] }>();

const time = ref(duration(stopwatch.elapsed));
useIntervalFn(() => {
  time.value = duration(stopwatch.elapsed);
}, 200);
</script>

<template>
  <header>
    <div class="side">
      <RouterLink class="button bare" to="/" aria-label="Back to the hall"
        ><AppIcon name="back" /></RouterLink
      >
      <h1>{{ title }}</h1>
      <PlayerTag v-if="watching" class="who quiet" :seat="0" />
    </div>
    <p class="score">
      <span class="tally">
        <span data-moves>{{ count(moves, "move") }}</span>
        <ParMark v-if="par?.par" class="par quiet" :par="par" />
        <span v-else-if="replaying && helped" class="par quiet">with help</span>
      </span>
      <span v-if="!replaying" class="quiet" role="timer">{{ time }}</span>
    </p>
    <div class="side end">
      <PlayersButton />
      <RouterLink class="button bare" to="/new/unscramble" aria-label="New puzzle">
        <AppIcon name="plus" /><span class="word">New</span>
      </RouterLink>
      <!-- A click leaves the focus on the board, so that is where the dialog hands it back. -->
      <button
        v-if="!replaying"
        type="button"
        class="button bare"
        aria-label="Share"
        @mousedown.prevent
        @click="$emit('share')"
      >
        <AppIcon name="link" /><span class="word">Share</span>
      </button>
      <button
        v-if="!watching"
        type="button"
        class="button bare"
        aria-label="Rules"
        @mousedown.prevent
        @click="$emit('help')"
      >
        <AppIcon name="book" /><span class="word">Rules</span>
      </button>
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  gap: 8px;
  align-items: center;
}

.side {
  display: flex;
  gap: 2px;
  align-items: center;
}

.end {
  justify-content: end;
}

h1 {
  font-size: 1.05rem;
  font-weight: 500;
}

.who {
  margin-left: 10px;
}

.score {
  display: flex;
  gap: 16px;
  align-items: center;
  font-size: 1.15rem;
  font-weight: 500;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.tally {
  display: flex;
  gap: inherit;
}

@media (max-width: 760px) {
  .tally {
    flex-direction: column;
    gap: 0;
    line-height: 1.15;
  }

  .par {
    font-size: 0.8rem;
  }

  header {
    grid-template-columns: minmax(44px, max-content) 1fr auto;
    gap: 4px;
  }

  .side {
    gap: 0;
  }

  .side .who {
    margin: 0 8px 0 0;
  }

  .score {
    gap: 10px;
    font-size: 1.05rem;
  }

  h1,
  .word {
    position: absolute;
    clip-path: inset(50%);
  }
}

@media (max-height: 480px) {
  header .button {
    min-height: 40px;
  }
}
</style>
