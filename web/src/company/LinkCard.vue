<!-- A link into this hall, to copy or to scan. The slot goes under it. -->
<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import AppIcon from "../common/AppIcon.vue";
import { useHallAddress } from "./address";
import QrCode from "./QrCode.vue";

const { route, focused } = defineProps<{ route: string; label: string; about: string; focused?: boolean }>();

// A longer link, such as a large puzzle's, makes a code too fine for a camera.
const SCANNABLE = 400;

const address = useHallAddress();
const link = computed(() => `${address.value?.origin}/#${route}`);
const field = useTemplateRef("field");
const copied = ref("");
const button = useTemplateRef("button");
// A dialog around it opens later, and would move the focus.
watch(button, async (shown) => {
  await nextTick();
  if (focused) shown?.focus();
});

async function copy(): Promise<void> {
  field.value?.select();
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    // The clipboard API is missing on plain HTTP, which is how a home network serves.
    if (!document.execCommand("copy")) return;
  }
  copied.value = link.value;
}
</script>

<template>
  <div class="frame">
    <div v-if="address" class="card">
      <QrCode v-if="link.length <= SCANNABLE" :text="link" />
      <div class="words">
        <p class="quiet">{{ about }}</p>
        <div class="row">
          <input ref="field" readonly :aria-label="label" :value="link" @focus="field?.select()">
          <button ref="button" type="button" class="button primary" @click="copy">
            <AppIcon :name="copied === link ? 'check' : 'copy'" />{{ copied === link ? "Copied" : "Copy" }}
          </button>
        </div>
        <slot />
      </div>
    </div>
  </div>
</template>

<style scoped>
.frame {
  container-type: inline-size;
}

.card {
  display: grid;
  grid-template-columns: 180px minmax(0, 1fr);
  gap: 14px 20px;
  align-items: center;
}

.card:not(:has(.qr)) {
  grid-template-columns: minmax(0, 1fr);
}

.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}

.row {
  display: flex;
  gap: 8px;
}

input {
  flex: 1;
  min-width: 0;
  padding: 0 12px;
  text-overflow: ellipsis;
  background: var(--ground);
  border: 1px solid var(--line);
  border-radius: 12px;
}

@container (max-width: 440px) {
  .card {
    grid-template-columns: minmax(0, 1fr);
  }

  .qr {
    justify-self: center;
    width: 180px;
  }
}
</style>
