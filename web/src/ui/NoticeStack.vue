<!-- Shows the notices and news of notices.ts, over everything else. -->
<script setup lang="ts">
import { nextTick, onMounted, useTemplateRef, watch } from "vue";
import AppIcon from "./AppIcon.vue";
import { lastingNotices, news, notices } from "./notices";

const layer = useTemplateRef("layer");

/** Puts the notices over an open dialog. No z-index can: they must enter the top layer after it. */
function raise(): void {
  layer.value?.hidePopover?.();
  layer.value?.showPopover?.();
}

function dismiss(key: string): void {
  lastingNotices.get(key)?.dismissed?.();
  lastingNotices.delete(key);
}

/** Focuses the Undo button, since a keyboard has only seconds to reach it. */
const vFocus = { mounted: (button: HTMLElement) => nextTick().then(() => button.focus()) };

onMounted(() => layer.value?.showPopover?.());
watch(
  () => notices.size,
  (now, before) => now > before && document.querySelector("dialog[open]") && raise(),
);
</script>

<template>
  <div ref="layer" class="notices" popover="manual">
    <div class="stack" role="alert">
      <div
        v-for="[ key, { text, undo } ] in lastingNotices"
        :key="key"
        class="notice"
        :class="{ undoable: undo }"
      >
        <AppIcon :name="undo ? 'trash' : 'warning'" class="sign" />
        <p class="words">{{ text }}</p>
        <button v-if="undo" v-focus type="button" class="button primary" @click="undo">Undo</button>
        <button type="button" class="button bare" aria-label="Dismiss" @click="dismiss(key)">
          <AppIcon name="close" />
        </button>
      </div>
      <div v-for="text in notices" :key="text" class="notice">
        <AppIcon name="warning" class="sign" />
        <p>{{ text }}</p>
        <button type="button" class="button bare" aria-label="Dismiss" @click="notices.delete(text)">
          <AppIcon name="close" />
        </button>
      </div>
    </div>
    <div class="stack" aria-live="polite">
      <div v-for="text in news" :key="text" class="notice news">
        <AppIcon name="people" class="sign" />
        <p>{{ text }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  inset: var(--notices-top, 64px) 12px auto;
  z-index: 30;
  width: auto;
  padding: 0;
  overflow: visible;
  color: inherit;
  pointer-events: none;
  background: none;
  border: 0;
}

.stack {
  display: grid;
  justify-items: center;
}

.notice {
  display: flex;
  gap: 12px;
  align-items: center;
  max-width: 620px;
  margin-bottom: 8px;
  padding: 6px 6px 6px 16px;
  overflow-wrap: anywhere;
  pointer-events: auto;
  background: var(--raised);
  border: 1px solid var(--danger);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

.sign {
  color: var(--danger);
}

.words {
  padding-block: 4px;
  line-height: 1.3;
}

.undoable {
  border-color: var(--accent);
}

.undoable .sign {
  color: var(--accent);
}

.news {
  padding: 10px 18px 10px 14px;
  pointer-events: none;
  border-color: var(--line);
  animation: arrive 0.25s ease-out;
}

.news .sign {
  color: var(--good);
}

@media (max-width: 560px) {
  .notice:has(.words) {
    gap: 6px;
    font-size: 0.9rem;
  }

  .notice:has(.words) .sign {
    display: none;
  }
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 -8px;
  }
}
</style>
