<script lang="ts">
const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  clockwise: "M19.5 13a7.6 7.6 0 1 1-2.6-6.8L19.5 8.5M19.5 3.5v5h-5",
  close: "M6 6l12 12M18 6 6 18",
  counterClockwise: "M4.5 13a7.6 7.6 0 1 0 2.6-6.8L4.5 8.5M4.5 3.5v5h5",
  dice: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.4v.2M15.5 8.4v.2M12 11.9v.2M8.5 15.4v.2M15.5 15.4v.2",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  eye: "M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5S5 16.5 2.5 12zM12 9.2a2.8 2.8 0 1 0 .01 0z",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  help: "M12 3a9 9 0 1 0 .01 0zM9.4 9.6a2.6 2.6 0 1 1 3.9 2.2c-.9.5-1.3 1-1.3 1.9M12 16.7v.1",
  link: "M9.5 14.5l5-5M11 6.8l1.5-1.5a4.4 4.4 0 0 1 6.2 6.2L17.2 13M13 17.2l-1.5 1.5a4.4 4.4 0 0 1-6.2-6.2L6.8 11",
  minus: "M5 12h14",
  numbers: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  picture: "M4 5h16v14H4zM4 16l5-5 5 5 2.5-2.5L20 17M15.5 8.9v.2",
  plus: "M12 5v14M5 12h14",
  redo: "M15.5 5l4.5 4.5-4.5 4.5M20 9.5H9a4.75 4.75 0 0 0 0 9.5h3",
  restart: "M6 5v14M19 5.5v13L9.5 12z",
  star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6L12 17.1 6.7 20l1.1-6-4.4-4.2 6-.8z",
  trash: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-3",
  warning: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
  wrong: "M12 2.8l8 4.6v9.2l-8 4.6-8-4.6V7.4zM9.2 9.2l5.6 5.6M14.8 9.2l-5.6 5.6",
};

export type IconName = keyof typeof PATHS;
</script>

<script setup lang="ts">
defineProps<{ name: IconName }>();
</script>

<template>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="PATHS[name]" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 22px;
  height: 22px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.8;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
