<!-- The board's bare cells, while its picture is on the way or when it cannot be drawn. -->
<script setup lang="ts">
import type { Extent, Point } from "../../../backend/wire";
import LoadingNote from "../../../ui/LoadingNote.vue";
import { hexPath } from "../hex";

const { cells, frame } = defineProps<{ cells: Point[]; frame: Extent; failure: string }>();
defineEmits<{ retry: [] }>();

const box = [-frame.width / 2, -frame.height / 2, frame.width, frame.height].join(" ");
const grid = hexPath(cells, 0.95);
</script>

<template>
  <div class="empty">
    <svg :viewBox="box" aria-hidden="true"><path :d="grid" /></svg>
    <LoadingNote
      activity="Cutting the tiles…"
      :failure="failure && `The board cannot be shown. ${failure}`"
      @retry="$emit('retry')"
    />
  </div>
</template>

<style scoped>
/* The delay keeps a short wait from flashing the empty board. */
.empty {
  position: absolute;
  inset: 10px;
  display: grid;
  isolation: isolate;
  animation: fade-in 0.3s 0.4s both;
}

.empty > svg {
  position: absolute;
  z-index: -1;
  width: 100%;
  height: 100%;
  fill: var(--raised);
}
</style>
