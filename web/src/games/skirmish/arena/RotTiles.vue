<!-- The rot on the ground, edged in its owner's colour and marked with its owner's shape. -->
<script setup lang="ts">
import { cellKey } from "../../../tiles/perspective";
import { pictureUrlOf } from "../pictures";
import { useSkirmishTable } from "../play/table";
import SideMark from "../SideMark.vue";
import { boxOf } from "./placement";

const { perspective, animation } = useSkirmishTable();
const { rot } = animation;
</script>

<template>
  <TransitionGroup name="rot">
    <div
      v-for="{ at, seat } in rot"
      :key="`${at} ${seat}`"
      :style="boxOf(perspective, at)"
      :data-seat="seat"
      :data-rot="cellKey(at)"
    >
      <i class="stain" :style="{ backgroundImage: `url(${pictureUrlOf('tile-rot')})` }" />
      <SideMark class="owner" :seat="seat" />
    </div>
  </TransitionGroup>
</template>

<style scoped>
div,
div > * {
  position: absolute;
}

.stain {
  inset: 5px;
  background-size: 100% 100%;
  opacity: 0.85;
  filter: drop-shadow(0 0 2px var(--side)) drop-shadow(0 0 2px var(--side));
}

.owner {
  top: 7px;
  right: 9px;
  font-size: calc(var(--badge) * 0.85);
  box-shadow: 0 0 0 0.16em var(--ground);
}

.rot-enter-active,
.rot-leave-active {
  transition:
    opacity 0.4s,
    scale 0.4s;
}

.rot-enter-from,
.rot-leave-to {
  opacity: 0;
  scale: 0.3;
}
</style>
