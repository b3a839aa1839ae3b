<!-- A WaitingNote for a page that needs the current pack. If a player's own fails, it offers the shipped one. -->
<script setup lang="ts">
import { ref, watchEffect } from "vue";
import WaitingNote from "../../ui/WaitingNote.vue";
import { hasOwnPack, keepPack } from "./packs";

const { trouble } = defineProps<{ doing: string; trouble: string }>();
const emit = defineEmits<{ retry: []; ours: [] }>();

const ownPackFailed = ref(false);
watchEffect(async () => {
  ownPackFailed.value = Boolean(trouble) && (await hasOwnPack());
});

async function useOurs(): Promise<void> {
  await keepPack();
  emit("ours");
}
</script>

<template>
  <div class="waiting">
    <WaitingNote :doing="doing" :trouble="trouble" @retry="emit('retry')" />
    <button v-if="ownPackFailed" type="button" class="button" @click="useOurs">Use our pack instead</button>
  </div>
</template>

<style scoped>
.waiting {
  display: grid;
  place-content: center;
  justify-items: center;
  height: 100%;
}
</style>
