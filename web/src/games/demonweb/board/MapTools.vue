<!-- The map's buttons. On a small screen they would hide part of it, so they fold away. -->
<script setup lang="ts">
import { ref } from "vue";
import IconButton from "../../../ui/IconButton.vue";
import ZoomButtons from "../ZoomButtons.vue";

defineProps<{ small: boolean; zoomed: boolean }>();
defineEmits<{ legend: []; sites: []; turn: [steps: number]; zoom: [factor: number] }>();
const plain = defineModel<boolean>("plain", { required: true });
const unfolded = ref(false);
</script>

<template>
  <div class="tools">
    <IconButton
      v-if="small"
      :icon="unfolded ? 'close' : 'map'"
      label="Map tools"
      :aria-expanded="unfolded"
      @click="unfolded = !unfolded"
    />
    <template v-if="unfolded || !small">
      <IconButton icon="help" label="Legend" @click="$emit('legend')" />
      <IconButton icon="list" label="List of sites" @click="$emit('sites')" />
      <IconButton icon="graph" label="Simple view" :aria-pressed="plain" @click="plain = !plain" />
      <IconButton
        v-if="!small"
        icon="counterClockwise"
        label="Turn the map left"
        @click="$emit('turn', -1)"
      />
      <IconButton icon="clockwise" label="Turn the map right" @click="$emit('turn', 1)" />
      <ZoomButtons :zoomed="zoomed" @zoom="$emit('zoom', $event)" />
    </template>
    <IconButton v-else-if="zoomed" icon="fit" label="Whole map" @click="$emit('zoom', 0)" />
  </div>
</template>

<style scoped>
.tools {
  position: absolute;
  top: 8px;
  right: 8px;
  display: flex;
  flex-flow: column wrap-reverse;
  gap: 4px;
  max-height: calc(100% - 16px);
  pointer-events: none;
}

.tools :deep(.button) {
  width: 40px;
  min-height: 40px;
  padding: 0;
  color: var(--quiet);
  pointer-events: auto;
  background: var(--panel);
}

.tools .button[aria-pressed="true"] {
  color: var(--accent);
  border-color: var(--accent);
}
</style>
