<!-- The replay of a table on this server or, with no id, of a record file. -->
<script setup lang="ts">
import { ref, shallowRef, watch, watchEffect } from "vue";
import { chooseFile, onFile } from "../hall/files";
import AppIcon from "../ui/AppIcon.vue";
import { useLoading } from "../ui/loading";
import MessagePage from "../ui/MessagePage.vue";
import { type LoadedReplay, loadTableReplay } from "./loading";
import { keepSeatsConnected } from "./presence";
import ReplayViewer from "./ReplayViewer.vue";
import { openRecord, record } from "./records";

const { id } = defineProps<{ id?: string }>();

const loaded = id ? shallowRef<LoadedReplay | null>(null) : record;
// Each record gets a viewer of its own.
const opened = ref(0);
watch(loaded, () => opened.value++);

const { failure, load } = useLoading(async () => {
  if (id) loaded.value = await loadTableReplay(id);
});

if (id) {
  keepSeatsConnected(id);
} else {
  onFile({
    prompt: "Drop a record to replay it",
    read: async (file) => {
      await openRecord(file);
      return () => {};
    },
  });
}

const choose = () => chooseFile(".json,application/json");

watchEffect(() => {
  document.title = ["Replay", loaded.value?.replay.state.title, "Tilehall"].filter(Boolean).join(" · ");
});
</script>

<template>
  <ReplayViewer v-if="loaded" :id="id ?? ''" :key="opened" :loaded="loaded">
    <RouterLink v-if="id" class="button" :to="`/table/${id}`">Back to the game</RouterLink>
    <button v-else type="button" class="button" @click="choose">Open another</button>
  </ReplayViewer>
  <MessagePage
    v-else-if="!id"
    title="Replay a game"
    detail="Choose a record, or drop one here. Every finished game has one to download, and it opens in any Tilehall. Nothing is stored."
  >
    <button type="button" class="button primary" @click="choose">
      <AppIcon name="upload" />Choose a record
    </button>
  </MessagePage>
  <MessagePage v-else-if="failure" title="This game cannot be replayed" :detail="failure">
    <button type="button" class="button primary" @click="load">Try again</button>
  </MessagePage>
  <MessagePage v-else title="Opening the replay…" waiting />
</template>
