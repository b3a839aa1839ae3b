<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import AppDialog from "../../common/AppDialog.vue";
import type { UnscrambleDisplay } from "../../wire";
import { sameStart } from "./sameStart";

const { display } = defineProps<{ display: UnscrambleDisplay }>();

const link = `${location.origin}/${useRouter().resolve(sameStart(display)).href}`;
const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
const field = useTemplateRef("field");
const copied = ref(false);

const button = useTemplateRef("button");
onMounted(() => button.value?.focus());

async function copy(): Promise<void> {
  field.value?.select();
  try {
    await navigator.clipboard.writeText(link);
    copied.value = true;
  } catch {
    // The clipboard API is missing on plain HTTP, which is how a home network serves.
    copied.value = document.execCommand("copy");
  }
}
</script>

<template>
  <AppDialog title="Share this puzzle">
    <p class="quiet">
      Whoever opens this link gets a game of their own, from the same start and with the same picture.
    </p>
    <div class="row">
      <input ref="field" readonly aria-label="Link" :value="link">
      <button ref="button" type="button" class="button primary" @click="copy">
        {{ copied ? "Copied" : "Copy" }}
      </button>
    </div>
    <p v-if="local" class="quiet">
      This address works on this computer only. For friends on your network, start the hall with
      <code>tilehall serve --host 0.0.0.0</code> and put this computer’s network address in the link.
    </p>
  </AppDialog>
</template>

<style scoped>
.row {
  display: flex;
  gap: 10px;
}

input {
  flex: 1;
  min-width: 0;
  padding: 0 12px;
  background: var(--ground);
  border: 1px solid var(--line);
  border-radius: 12px;
}

code {
  color: var(--text);
}
</style>
