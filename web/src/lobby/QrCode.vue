<script setup lang="ts">
import { computed, shallowRef } from "vue";

const { text } = defineProps<{ text: string }>();

const encoder = shallowRef<typeof import("uqr")>();
import("uqr").then(
  (loaded) => {
    encoder.value = loaded;
  },
  // If the encoder fails to load, the link beside the code still works.
  () => {},
);

const code = computed(() => encoder.value?.encode(text, { border: 4 }));
const outline = computed(() =>
  code.value?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
);
</script>

<template>
  <div class="qr">
    <svg v-if="code" :viewBox="`0 0 ${code.size} ${code.size}`" role="img" aria-label="QR code of the link">
      <path :d="outline" />
    </svg>
  </div>
</template>

<style scoped>
.qr {
  aspect-ratio: 1;
  background: #fff;
  border-radius: 12px;
}

svg {
  display: block;
  fill: #0e1017;
  shape-rendering: crispEdges;
}
</style>
