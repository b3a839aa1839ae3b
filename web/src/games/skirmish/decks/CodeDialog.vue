<!-- Asks for a deck's code or link, and passes on the deck once the server has read all of it. -->
<script setup lang="ts">
import { ref } from "vue";
import AppDialog from "../../../ui/AppDialog.vue";
import { useRequest } from "../../../ui/request";
import type { Catalogue } from "../catalogue";
import { readCode } from "./codes";

const { catalogue } = defineProps<{ catalogue: Catalogue }>();
const emit = defineEmits<{ read: [code: string]; close: [] }>();

const text = ref("");
const failure = ref("");
const { run } = useRequest((cause) => {
  failure.value = cause;
});

const read = () =>
  run(async () => {
    failure.value = "";
    emit("read", (await readCode(catalogue, text.value)).code);
    emit("close");
  });
</script>

<template>
  <AppDialog title="Paste a code" @close="emit('close')">
    <form @submit.prevent.stop="read">
      <label class="field">
        Deck code or link
        <input v-model.trim="text" required autocapitalize="off" autocomplete="off" spellcheck="false">
      </label>
      <p v-if="failure" role="alert">{{ failure }}</p>
      <button type="submit" class="button primary">Use this deck</button>
    </form>
  </AppDialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}

p {
  color: var(--danger);
  overflow-wrap: anywhere;
}
</style>
