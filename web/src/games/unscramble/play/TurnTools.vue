<script setup lang="ts">
import AppIcon from "../../../ui/AppIcon.vue";
import OperatorShape from "../OperatorShape.vue";
import type { Help } from "./hints";
import type { Puzzle } from "./puzzle";
import ToolButton from "./ToolButton.vue";
import ToolRail from "./ToolRail.vue";

const { puzzle } = defineProps<{ puzzle: Puzzle; helpMode: Help | null; wanted?: string }>();
defineEmits<{ ask: [Help] }>();
const { display, operator, playing, hasSolver } = puzzle;
</script>

<template>
  <ToolRail>
    <section class="shapes" aria-label="Ways to turn">
      <ToolButton
        v-for="offered in display.operators"
        :key="offered.id"
        :label="offered.title"
        :shortcut="offered.key"
        :pressed="offered === operator"
        :wanted="offered.id === wanted"
        :aria-disabled="!playing"
        @click="puzzle.choose(offered)"
      >
        <OperatorShape :shape="offered.shape" />
      </ToolButton>
    </section>
    <section v-if="hasSolver" class="help" aria-label="If you are stuck">
      <ToolButton label="Hint" shortcut="H" :pressed="helpMode === 'hint'" @click="$emit('ask', 'hint')">
        <AppIcon name="bulb" />
      </ToolButton>
      <ToolButton label="Show me" shortcut="S" :pressed="helpMode === 'show'" @click="$emit('ask', 'show')">
        <AppIcon name="play" />
      </ToolButton>
    </section>
  </ToolRail>
</template>

<style scoped>
.shapes > button {
  max-height: 96px;
}

@media (orientation: landscape) and (min-height: 600px) {
  .help > :first-child {
    margin-top: 20px;
  }
}
</style>
