<!-- A game's own table, with the controls of a replay below it. -->
<script setup lang="ts">
import { computed, onScopeDispose, ref } from "vue";
import { clients } from "../games/registry";
import { providePlayers } from "../lobby/company";
import PlainTable from "../table/PlainTable.vue";
import { oneAtATime } from "../ui/latest";
import { provideReplayHelp } from "./help";
import { useKeys } from "./keys";
import OlderRules from "./OlderRules.vue";
import { playersOf } from "./players";
import { Projector } from "./projector";
import type { Source } from "./source";
import TransportBar from "./TransportBar.vue";
import ViewpointChoice from "./ViewpointChoice.vue";

const { id, source } = defineProps<{ id: string; source: Source }>();

const { state, viewpoints } = source.replay;
const client = clients.get(state.game);
const projector = new Projector(id, source.replay);
const { standing, lastUpdate, timeline, step } = projector;
providePlayers(playersOf(projector));
provideReplayHelp(source.replay.helped);
useKeys(projector);
onScopeDispose(() => projector.pause());

const exact = computed(() => timeline.value.isExact(step.value));
const viewpoint = ref(state.seat);

const changeView = oneAtATime(async () => {
  const wanted = viewpoint.value;
  try {
    projector.load(await source.seenBy(wanted));
  } finally {
    if (viewpoint.value === wanted) viewpoint.value = timeline.value.replay.state.seat;
  }
});
</script>

<template>
  <div class="replay" :class="client?.mood" :data-step="step">
    <div class="screen" :class="{ jumped: !lastUpdate }" :inert="!exact">
      <component :is="client?.table ?? PlainTable" :connection="projector" :standing="standing" />
    </div>
    <OlderRules v-if="!exact" class="older" :projector="projector" />
    <TransportBar :projector="projector">
      <ViewpointChoice
        v-if="state.seats.length > 1 && viewpoints.length"
        v-model="viewpoint"
        :seats="viewpoints"
        @update:model-value="changeView"
      />
      <slot />
    </TransportBar>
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

/* A table fixes itself to the window's edges, and containment makes these the edges. */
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
