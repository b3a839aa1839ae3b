<script setup lang="ts">
import AppDialog from "../../../../ui/AppDialog.vue";
import { spaced } from "../../../../workshop/form/words";
import CardEmblem from "../../cards/CardEmblem.vue";
import { useDemonwebWorkshop } from "../pack";

defineProps<{ aspect?: string }>();
defineEmits<{ choose: [emblem: string]; close: [] }>();
const { start } = useDemonwebWorkshop();
</script>

<template>
  <AppDialog title="Choose an emblem" wide @close="$emit('close')">
    <div class="emblems" :data-aspect="aspect ?? ''">
      <button
        v-for="(shapes, name) in start.emblems"
        :key="name"
        type="button"
        class="button"
        :aria-label="spaced(String(name))"
        :title="spaced(String(name))"
        @click="$emit('choose', String(name))"
      >
        <CardEmblem :shapes="shapes" />
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.emblems {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(60px, 1fr));
  gap: 6px;
}

.emblems .button {
  padding: 6px;
  background: var(--card);
}
</style>
