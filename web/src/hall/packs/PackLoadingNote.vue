<!--
  A LoadingNote for a page that needs the current pack. If the player's own pack fails, it offers the shipped
  one.
-->
<script setup lang="ts">
import { ref, watchEffect } from "vue";
import LoadingNote from "../../ui/LoadingNote.vue";

const { failure, packs } = defineProps<{
  activity: string;
  failure: string;
  packs: { hasOwnPack(): Promise<boolean>; setCurrentPack(): Promise<void> };
}>();
const emit = defineEmits<{ retry: []; ours: [] }>();

const ownPackFailed = ref(false);
watchEffect(async () => {
  ownPackFailed.value = Boolean(failure) && (await packs.hasOwnPack());
});

async function useOurs(): Promise<void> {
  await packs.setCurrentPack();
  emit("ours");
}
</script>

<template>
  <div class="waiting">
    <LoadingNote :activity="activity" :failure="failure" @retry="emit('retry')" />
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
