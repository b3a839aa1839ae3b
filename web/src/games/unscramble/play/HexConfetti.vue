<script setup lang="ts">
import { NUMBER_COLOURS } from "../board/faceTexture";

const { ms } = defineProps<{ ms: number }>();

const pieces = Array.from({ length: 70 }, (_, i) => ({
  "--across": `${(Math.random() - 0.5) * 100}vw`,
  "--up": `${-(35 + 60 * Math.random())}vh`,
  "--spin": `${(Math.random() - 0.5) * 1200}deg`,
  width: `${9 + 15 * Math.random()}px`,
  background: NUMBER_COLOURS[i % NUMBER_COLOURS.length],
  animationDuration: `${ms * (0.65 + 0.35 * Math.random())}ms`,
}));
</script>

<template>
  <div class="confetti" aria-hidden="true"><i v-for="(style, i) in pieces" :key="i" :style="style" /></div>
</template>

<style scoped>
.confetti {
  position: fixed;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

i {
  position: absolute;
  top: 100%;
  left: 50%;
  aspect-ratio: 0.866;
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  animation-name: drift, toss;
  animation-timing-function: ease-out;
}

@keyframes drift {
  to {
    translate: var(--across);
  }
}

@keyframes toss {
  40% {
    opacity: 1;
    transform: translateY(var(--up)) rotate(calc(var(--spin) * 0.5));
    animation-timing-function: ease-in;
  }

  to {
    opacity: 0;
    transform: translateY(calc(var(--up) * 0.3)) rotate(var(--spin));
  }
}
</style>
