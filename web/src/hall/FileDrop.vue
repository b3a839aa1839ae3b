<!-- Passes files that are dropped or pasted anywhere in the app to `handleFile`. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { ref } from "vue";
import { useRouter } from "vue-router";
import { gameClients } from "../games/registry";
import AppIcon from "../ui/AppIcon.vue";
import { notify } from "../ui/notices";
import { fileBeingRead, fileHandlers, handleFile, onFile } from "./files";
import { uploadPicture } from "./pictures";
import { looksLikeRecord, readRecord } from "./records";
import { createTable } from "./tables";

const router = useRouter();
// A drag enters the next element before it leaves the last, so the entries are counted.
const entered = ref(0);

// By default, a record is replayed and a picture starts a game. A page can register its own handler.
for (const [game, { optionsForPicture, preload }] of gameClients) {
  if (!optionsForPicture) continue;
  onFile({
    prompt: "Drop a picture to play it, or a record to replay it",
    read: async (file) => {
      if (await looksLikeRecord(file)) return readRecord(file, router);
      const { id } = await uploadPicture(file, preload);
      return async () => router.push(await createTable(game, optionsForPicture(id)));
    },
  });
}

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

useEventListener("dragenter", (event) => holdsFiles(event) && entered.value++);
useEventListener("dragleave", () => {
  entered.value = Math.max(0, entered.value - 1);
});
useEventListener("dragover", (event) => event.preventDefault());
useEventListener("drop", (event) => {
  // Otherwise the browser leaves the game to show what was dropped.
  event.preventDefault();
  entered.value = 0;
  const file = event.dataTransfer?.files[0];
  if (file) handleFile(file);
  else notify("That was a link or text, not a file. Save or copy it, then drop or paste the file.");
});
useEventListener("paste", (event) => {
  const file = event.clipboardData?.files[0];
  if (file) handleFile(file);
});
</script>

<template>
  <div v-if="entered || fileBeingRead !== null" class="veil" role="status">
    <div class="target">
      <AppIcon name="picture" class="sign" />
      <p>{{ entered ? fileHandlers.at(-1)?.prompt : `Reading “${fileBeingRead}”…` }}</p>
    </div>
  </div>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 0;
  z-index: 20;
  display: grid;
  padding: 20px;
  pointer-events: none;
  background: rgb(10 11 17 / 0.86);
}

.target {
  display: grid;
  gap: 12px;
  place-content: center;
  justify-items: center;
  padding: 20px;
  font-size: 1.5rem;
  text-align: center;
  overflow-wrap: anywhere;
  border: 2px dashed var(--accent);
  border-radius: 24px;
}

.target .sign {
  width: 64px;
  height: 64px;
  color: var(--accent);
  stroke-width: 1.2;
}
</style>
