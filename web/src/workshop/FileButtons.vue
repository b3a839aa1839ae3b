<script setup lang="ts">
import { ref } from "vue";
import { choosePack } from "../hall/packs/packs";
import AppDialog from "../ui/AppDialog.vue";
import AppIcon from "../ui/AppIcon.vue";
import IconButton from "../ui/IconButton.vue";
import { usePackFiles } from "./packFiles";
import { useWorkshop } from "./workshop";

const { waiting, notes, replace, save, clear } = usePackFiles(useWorkshop());
const isMenuOpen = ref(false);

const ACTIONS = [
  { icon: "download", title: "Save as a file", run: save },
  { icon: "upload", title: "Open a pack", run: choosePack },
  { icon: "plus", title: "Start a new pack", run: clear },
] as const;

function choose(run: () => void): void {
  isMenuOpen.value = false;
  run();
}

function replaceUnsaved(): void {
  if (waiting.value) replace(waiting.value);
  waiting.value = undefined;
}

function saveAndReplace(): void {
  save();
  replaceUnsaved();
}
</script>

<template>
  <IconButton class="bare" icon="download" label="Save or open" @click="isMenuOpen = true">
    <span class="roomy">Save or open</span>
  </IconButton>
  <AppDialog v-if="isMenuOpen" title="Save or open" @close="isMenuOpen = false">
    <p class="quiet">
      Your draft stays in this browser by itself. Save it as a file to keep it safe, or to share it.
    </p>
    <button
      v-for="{ icon, title, run } in ACTIONS"
      :key="title"
      type="button"
      class="button"
      @click="choose(run)"
    >
      <AppIcon :name="icon" />{{ title }}
    </button>
  </AppDialog>
  <AppDialog v-if="waiting" title="Replace your draft?" @close="waiting = undefined">
    <p class="quiet">It has changes that are in no file.</p>
    <div class="buttons">
      <button type="button" class="button primary" @click="saveAndReplace">Save it first</button>
      <button type="button" class="button" @click="replaceUnsaved">Replace it</button>
      <button type="button" class="button" @click="waiting = undefined">Cancel</button>
    </div>
  </AppDialog>
  <AppDialog v-if="notes.length" title="Some of the file could not be read" wide @close="notes = []">
    <p class="quiet">In the draft, these values were changed or left out. Your file is as it was.</p>
    <ul>
      <li v-for="(note, at) in notes" :key="at">{{ note }}</li>
    </ul>
  </AppDialog>
</template>

<style scoped>
ul {
  padding-left: 1.2em;
  overflow-wrap: anywhere;
}
</style>
