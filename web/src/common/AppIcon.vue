<script lang="ts">
const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  book: "M12 6.5C10 5 7.5 4.5 4 4.5v13c3.5 0 6 .5 8 2 2-1.5 4.5-2 8-2v-13c-3.5 0-6 .5-8 2zM12 6.5v13",
  cards: "M9 4.5h9.5a1 1 0 0 1 1 1V18a1 1 0 0 1-1 1H9a1 1 0 0 1-1-1V5.5a1 1 0 0 1 1-1zM4.5 7.5V18",
  clockwise: "M19.5 13a7.6 7.6 0 1 1-2.6-6.8L19.5 8.5M19.5 3.5v5h-5",
  close: "M6 6l12 12M18 6 6 18",
  counterClockwise: "M4.5 13a7.6 7.6 0 1 0 2.6-6.8L4.5 8.5M4.5 3.5v5h5",
  crown: "M4 8l4.2 4L12 5.5 15.8 12 20 8l-1.5 10.5h-13z",
  dice: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.4v.2M15.5 8.4v.2M12 11.9v.2M8.5 15.4v.2M15.5 15.4v.2",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  eye: "M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5S5 16.5 2.5 12zM12 9.2a2.8 2.8 0 1 0 .01 0z",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  gem: "M8 5h8l4.5 5L12 20 3.5 10zM3.5 10h17",
  graph:
    "M6 4.5a2 2 0 1 0 .01 0zM18 6.5a2 2 0 1 0 .01 0zM11 16a2 2 0 1 0 .01 0zM8 7l8 1.2M7 8.5l3.2 7.5M17 10.3l-5 6",
  help: "M12 3a9 9 0 1 0 .01 0zM9.4 9.6a2.6 2.6 0 1 1 3.9 2.2c-.9.5-1.3 1-1.3 1.9M12 16.7v.1",
  influence: "M12 3.5l2.2 6.3 6.3 2.2-6.3 2.2L12 20.5l-2.2-6.3L3.5 12l6.3-2.2z",
  link: "M9.5 14.5l5-5M11 6.8l1.5-1.5a4.4 4.4 0 0 1 6.2 6.2L17.2 13M13 17.2l-1.5 1.5a4.4 4.4 0 0 1-6.2-6.2L6.8 11",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.4v.2M4.5 11.9v.2M4.5 17.4v.2",
  market:
    "M4 10l1.5-5.5h13L20 10a2.7 2.7 0 0 1-5.3 0 2.7 2.7 0 0 1-5.4 0A2.7 2.7 0 0 1 4 10zM5.5 12.5v7h13v-7",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  minus: "M5 12h14",
  mute: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  numbers: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  picture: "M4 5h16v14H4zM4 16l5-5 5 5 2.5-2.5L20 17M15.5 8.9v.2",
  plus: "M12 5v14M5 12h14",
  power: "M13.5 3 5.5 13.5h6L10.5 21l8-10.5h-6z",
  redo: "M15.5 5l4.5 4.5-4.5 4.5M20 9.5H9a4.75 4.75 0 0 0 0 9.5h3",
  restart: "M6 5v14M19 5.5v13L9.5 12z",
  ring: "M12 3.5a8.5 8.5 0 1 0 .01 0zM12 8.5a3.5 3.5 0 1 0 .01 0z",
  skip: "M5 6l7 6-7 6zM13 6l7 6-7 6z",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 0 1 0 6M18 6.3a8 8 0 0 1 0 11.4",
  star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6L12 17.1 6.7 20l1.1-6-4.4-4.2 6-.8z",
  swap: "M4 8.5h15M15.5 5 19 8.5 15.5 12M20 15.5H5M8.5 12 5 15.5 8.5 19",
  trash: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  troop: "M12 3.5l7 2.5v6c0 4-3 7-7 8.5C8 19 5 16 5 12V6z",
  trophy:
    "M7.5 4.5h9V10a4.5 4.5 0 0 1-9 0zM7.5 6.5H4c0 3 1.5 4.5 3.7 4.7M16.5 6.5H20c0 3-1.5 4.5-3.7 4.7M12 14.5v5M8.5 19.5h7",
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
