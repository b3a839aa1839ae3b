<script setup lang="ts">
import { toRefs } from "vue";
import AppIcon from "../../../ui/AppIcon.vue";
import type { Aids } from "./aids";
import type { Puzzle } from "./puzzle";
import ToolButton from "./ToolButton.vue";
import ToolRail from "./ToolRail.vue";
import type { UndoControls } from "./undo";

const { puzzle, undoControls, aids } = defineProps<{
  puzzle: Puzzle;
  undoControls: UndoControls;
  aids: Aids;
  wanted?: string;
}>();
defineEmits<{ restart: [] }>();

const { display, watching, replaying } = puzzle;
const { canUndo, canRedo, canRestart, undo, redo } = undoControls;
const { goal, numbers, markWrong } = toRefs(aids);

function holdGoal(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  goal.value = true;
}
</script>

<template>
  <ToolRail>
    <section aria-label="Tools">
      <template v-if="!watching">
        <ToolButton
          label="Undo"
          shortcut="Z"
          :wanted="wanted === 'undo'"
          :aria-disabled="!canUndo"
          @click="undo"
        >
          <AppIcon name="undo" />
        </ToolButton>
        <ToolButton label="Redo" shortcut="Y" :aria-disabled="!canRedo" @click="redo">
          <AppIcon name="redo" />
        </ToolButton>
        <ToolButton label="Restart" shortcut="R" :aria-disabled="!canRestart" @click="$emit('restart')">
          <AppIcon name="restart" />
        </ToolButton>
      </template>
      <ToolButton
        label="Goal"
        :shortcut="replaying ? undefined : 'Space'"
        :pressed="goal"
        @pointerdown="holdGoal"
        @lostpointercapture="goal = false"
        @keydown.space.enter="goal = true"
        @keyup="goal = false"
        @blur="goal = false"
        @contextmenu.prevent
      >
        <AppIcon name="eye" />
      </ToolButton>
      <ToolButton
        v-if="display.picture"
        label="Numbers"
        shortcut="N"
        :pressed="numbers"
        @click="numbers = !numbers"
      >
        <AppIcon name="numbers" />
      </ToolButton>
      <ToolButton label="Wrong" shortcut="M" :pressed="markWrong" @click="markWrong = !markWrong">
        <AppIcon name="wrong" />
      </ToolButton>
    </section>
  </ToolRail>
</template>
