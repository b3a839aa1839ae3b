<!-- The map from the map maker, or why the pack cannot make it. -->
<script setup lang="ts">
import type { MapReply } from "../../../backend/wire";
import { packTitle } from "../../../hall/packs/packs";
import type { Pack } from "../packs";
import { vSvg } from "../svg";

defineProps<{ map?: MapReply; pack: Pack; failure: string }>();
defineEmits<{ retry: []; discard: [] }>();
</script>

<template>
  <p v-if="failure" class="failure" role="alert">
    The map that you made cannot be laid with “{{ packTitle(pack) }}”. {{ failure }}
    <button type="button" class="link" @click="$emit('retry')">Try again</button>
  </p>
  <div v-else-if="map" v-svg="map.svg" class="made" role="img" aria-label="The map that you made" />
  <p v-else class="made quiet">Laying the map that you made…</p>
  <div class="buttons maps">
    <RouterLink class="button" to="/maps">Map maker</RouterLink>
    <button type="button" class="button" @click="$emit('discard')">Use a random map instead</button>
  </div>
</template>

<style scoped>
/* The height is fixed, so that nothing moves when the drawing arrives. */
.made {
  height: min(300px, 60vw);
}

.made :deep(svg) {
  width: 100%;
  height: 100%;
  border-radius: 12px;
}

.failure {
  color: var(--danger);
  overflow-wrap: anywhere;
}

.maps > * {
  flex: auto;
}
</style>
