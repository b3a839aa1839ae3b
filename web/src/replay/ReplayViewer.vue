<!-- A game's own table, with the replay's controls below it. -->
<script setup lang="ts">
import { computed, onScopeDispose, ref } from "vue";
import { gameClients } from "../games/registry";
import { providePlayers } from "../lobby/players";
import PlainTable from "../table/PlainTable.vue";
import { oneAtATime } from "../ui/oneAtATime";
import { provideReplayHelped } from "./helped";
import { useReplayKeys } from "./keys";
import type { LoadedReplay } from "./loading";
import OlderRulesNote from "./OlderRulesNote.vue";
import { ReplayPlayback } from "./playback";
import { playersOf } from "./players";
import ReplayControls from "./ReplayControls.vue";
import ViewpointChoice from "./ViewpointChoice.vue";

const { id, loaded } = defineProps<{ id: string; loaded: LoadedReplay }>();

const { state, viewpoints } = loaded.replay;
const client = gameClients.get(state.game);
const playback = new ReplayPlayback(id, loaded.replay);
const { lastUpdate, timeline, step } = playback;
providePlayers(playersOf(playback));
provideReplayHelped(loaded.replay.helped);
useReplayKeys(playback);
onScopeDispose(() => playback.pause());

const exact = computed(() => timeline.value.isExact(step.value));
const viewpoint = ref(state.seat);

const changeView = oneAtATime(async () => {
  const wanted = viewpoint.value;
  try {
    playback.load(await loaded.seenBy(wanted));
  } finally {
    if (viewpoint.value === wanted) viewpoint.value = timeline.value.replay.state.seat;
  }
});
</script>

<template>
  <div class="replay" :class="client?.themeClass" :data-step="step">
    <div class="screen" :class="{ jumped: !lastUpdate }" :inert="!exact">
      <component :is="client?.table ?? PlainTable" :source="playback" />
    </div>
    <OlderRulesNote v-if="!exact" class="older" :playback="playback" />
    <ReplayControls :playback="playback">
      <ViewpointChoice
        v-if="state.seats.length > 1 && viewpoints.length"
        v-model="viewpoint"
        :seats="viewpoints"
        @update:model-value="changeView"
      />
      <slot />
    </ReplayControls>
  </div>
</template>

<style scoped>
.replay {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: "screen" minmax(0, 1fr) "bar" auto / minmax(0, 1fr);
}

.screen,
.older {
  grid-area: screen;
}

/* A table has a fixed position, and containment fixes it to this element instead of the window. */
.screen {
  contain: strict;
  overflow: clip;
}

.screen:has(> .page) {
  overflow: hidden auto;
}

.screen[inert] {
  visibility: hidden;
}

.jumped :deep(*) {
  /* biome-ignore-start lint/complexity/noImportantStyles: a jump outranks every component's motion */
  transition-delay: 0s !important;
  transition-duration: 0s !important;
  animation-duration: 0s !important;
  /* biome-ignore-end lint/complexity/noImportantStyles: as above */
}
</style>
