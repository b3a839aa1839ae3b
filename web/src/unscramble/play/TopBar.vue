<script setup lang="ts">
import { onScopeDispose, ref } from "vue";
import AppIcon from "../../common/AppIcon.vue";
import { count, duration } from "../../common/words";
import type { Stopwatch } from "../../table/stopwatch";

const { stopwatch } = defineProps<{ title: string; moves: number; stopwatch: Stopwatch }>();
defineEmits<{ share: []; help: [] }>();

const time = ref(duration(stopwatch.elapsed));
const ticking = setInterval(() => {
  time.value = duration(stopwatch.elapsed);
}, 200);
onScopeDispose(() => clearInterval(ticking));
</script>

<template>
  <header>
    <div class="side">
      <RouterLink class="button bare" to="/" aria-label="Back to the hall"
        ><AppIcon name="back" /></RouterLink
      >
      <h1>{{ title }}</h1>
    </div>
    <p class="score">
      <span data-moves>{{ count(moves, "move") }}</span>
      <span class="quiet" role="timer">{{ time }}</span>
    </p>
    <div class="side end">
      <RouterLink class="button bare" to="/new/unscramble" aria-label="New puzzle">
        <AppIcon name="plus" /><span class="word">New</span>
      </RouterLink>
      <button type="button" class="button bare" aria-label="Share" @click="$emit('share')">
        <AppIcon name="link" /><span class="word">Share</span>
      </button>
      <button type="button" class="button bare" aria-label="Help" @click="$emit('help')">
        <AppIcon name="help" /><span class="word">Help</span>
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

.score {
  display: flex;
  gap: 16px;
  font-size: 1.15rem;
  font-weight: 500;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

@media (max-width: 760px) {
  header {
    grid-template-columns: auto 1fr auto;
  }

  h1,
  .word {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
