<script setup lang="ts">
import AppDialog from "../../../ui/AppDialog.vue";

defineProps<{ touch: boolean }>();

const TOUCH = [
  ["Choose tiles", "Tap a dot"],
  ["Turn them", "Drag round inside the circle, or use the gold buttons"],
  ["Turn clockwise", "Tap the dot again"],
  ["Zoom and pan", "Pinch, and drag outside the circle"],
  ["See the goal", "Hold Goal"],
  ["Get help", "Hint marks one move: tap its marker. Show me plays them all"],
];

const DESKTOP = [
  ["Turn clockwise", "Click", "E", "Enter"],
  ["Turn counter-clockwise", "Right-click or Shift-click", "Q"],
  ["Choose a shape", "", "1", "2", "3", "4"],
  ["Choose a dot", "Point", "←", "↑", "↓", "→"],
  ["Read its tiles to a screen reader", "", "W"],
  ["See the goal", "Hold", "Space"],
  ["Hint, Show me, pause it", "", "H", "S", "P"],
  ["Undo, redo, restart", "", "Z", "Y", "R"],
  ["Numbers, mark wrong tiles", "", "N", "M"],
  ["Zoom, whole board", "Wheel", "+", "−", "0"],
  ["Pan when zoomed", "Drag"],
  ["This help", "", "?"],
];
</script>

<template>
  <AppDialog title="How to play">
    <p class="quiet">
      Put every tile back in its place, the right way up. A move turns a group of tiles about a dot: a ring of
      six by 60°, or three tiles by 120°.
    </p>
    <dl>
      <div v-for="[ what, how, ...keys ] in touch ? TOUCH : DESKTOP" :key="what">
        <dt>{{ what }}</dt>
        <dd class="quiet">{{ how }} <kbd v-for="key in keys" :key="key">{{ key }}</kbd></dd>
      </div>
    </dl>
    <p class="quiet">
      When wrong tiles are marked, a white outline means the wrong place, and white corners mean the right
      place but turned. Par is our solver's count of moves; with a star, no fewer will do.
    </p>
  </AppDialog>
</template>

<style scoped>
dl div {
  display: flex;
  gap: 20px;
  justify-content: space-between;
  padding: 7px 0;
  border-top: 1px solid var(--raised);
}

dt {
  white-space: nowrap;
}

dd {
  text-align: right;
}

kbd {
  margin-left: 4px;
}
</style>
