<!-- The faults of paths or ports that cannot be drawn, which only an opened file has. Each can be removed. -->
<script setup lang="ts">
import { sentence } from "../../../../ui/text";
import type { Path } from "../../../../workshop/values";
import { useDemonwebWorkshop } from "../pack";

defineProps<{ path: Path; noun: string }>();
const { findings, check, edit } = useDemonwebWorkshop();
</script>

<template>
  <p v-for="(finding, at) in findings.within(path)" :key="at" class="finding" :class="finding.level">
    <span>{{ sentence(finding.cause) }}</span>
    <button
      v-if="finding.path.length > path.length"
      type="button"
      class="link"
      :disabled="!check.isCurrent.value || !!check.failure.value"
      @click="edit(finding.path.slice(0, path.length + 1), undefined)"
    >
      Remove the {{ noun }}
    </button>
  </p>
</template>

<style scoped>
.link {
  flex: none;
  margin-left: auto;
}
</style>
