<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import { clients } from "../games/registry";
import AppIcon from "../ui/AppIcon.vue";
import { onWindow } from "../ui/listen";
import { notify } from "../ui/notices";
import { offerFile, onFile, reading, takers } from "./files";
import { uploadPicture } from "./pictures";
import { looksLikeRecord, readRecord } from "./records";
import { createTable } from "./tables";

const router = useRouter();
// Moving between elements enters the next before it leaves the last, so entries are counted.
const entered = ref(0);

// Unless a page wants the file for itself, a record is replayed, and a picture starts the game played on one.
for (const [game, { optionsForPicture, warm }] of clients) {
  if (!optionsForPicture) continue;
  onFile({
    prompt: "Drop a picture to play it, or a record to replay it",
    read: async (file) => {
      if (await looksLikeRecord(file)) return readRecord(file, router);
      const { id } = await uploadPicture(file, warm);
      return async () => router.push(await createTable(game, optionsForPicture(id)));
    },
  });
}

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

onWindow("dragenter", (event) => holdsFiles(event) && entered.value++);
onWindow("dragleave", () => {
  entered.value = Math.max(0, entered.value - 1);
});
onWindow("dragover", (event) => event.preventDefault());
onWindow("drop", (event) => {
  // Otherwise the browser leaves the game to show what was dropped.
  event.preventDefault();
  entered.value = 0;
  const file = event.dataTransfer?.files[0];
  if (file) offerFile(file);
  else notify("That was a link or text, not a file. Save or copy it, then drop or paste the file.");
});
onWindow("paste", (event) => {
  const file = event.clipboardData?.files[0];
  if (file) offerFile(file);
});
</script>

<template>
  <div v-if="entered || reading !== null" class="veil" role="status">
    <div class="target">
      <AppIcon name="picture" class="sign" />
      <p>{{ entered ? takers.at(-1)?.prompt : `Reading “${reading}”…` }}</p>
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
