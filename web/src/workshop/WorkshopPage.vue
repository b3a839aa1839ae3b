<!-- The frame of a game's workshop: its buttons, its tabs, and the list of what is wrong. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { type Component, computed, provide, ref, watch } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import { askBeforeClosing } from "../ui/beforeUnload";
import IconButton from "../ui/IconButton.vue";
import FileButtons from "./FileButtons.vue";
import FindingsButton from "./FindingsButton.vue";
import LevelMark from "./LevelMark.vue";
import PlayButtons from "./PlayButtons.vue";
import { guardRepeats } from "./repeats";
import type { Path } from "./values";
import { WORKSHOP, type Workshop } from "./workshop";
import "./workshop.css";

export interface Tab {
  title: string;
  /** The keys of the pack that it edits. The last tab gets every other key. */
  parts: string[];
  component: Component;
}

const { workshop, tabs } = defineProps<{ workshop: Workshop; tabs: Tab[] }>();
const { draft, findings, game } = workshop;

provide(WORKSHOP, workshop);
document.title = `${game.title} workshop · Tilehall`;

const tabOf = ([part]: Path) =>
  part === undefined
    ? tabs[0]
    : (tabs.find(({ parts }) => parts.includes(String(part))) ?? tabs[tabs.length - 1]);
const current = computed(() => tabOf(draft.shown.value));
const levelOf = (tab: Tab) =>
  findings.value.all.find(({ path }) => path.length && tabOf(path) === tab)?.level;
const listing = ref(false);

const lastShown = new Map<Tab, Path>();
watch(draft.shown, (path) => lastShown.set(current.value, path), { immediate: true });

const open = (tab: Tab) => workshop.show(...(lastShown.get(tab) ?? [tab.parts[0]]));

useEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || document.querySelector("dialog"))
    return;
  // A field's own undo would not know of the other changes.
  event.preventDefault();
  if (key === "y" || event.shiftKey) draft.redo();
  else draft.undo();
});

guardRepeats();
askBeforeClosing(() => draft.storing.value === "refused" && !draft.isInFile.value);
</script>

<template>
  <div class="workshop" :data-settled="workshop.check.isCurrent.value && draft.storing.value !== 'busy'">
    <header>
      <RouterLink class="button bare" to="/" aria-label="Back to the hall"
        ><AppIcon name="back" /></RouterLink
      >
      <h1><span class="game">{{ `${game.title} ` }}</span>workshop</h1>
      <IconButton
        class="bare"
        icon="undo"
        label="Undo"
        :disabled="!draft.canUndo.value"
        @click="draft.undo"
      />
      <IconButton
        class="bare"
        icon="redo"
        label="Redo"
        :disabled="!draft.canRedo.value"
        @click="draft.redo"
      />
      <FindingsButton v-model="listing" />
      <FileButtons />
      <slot />
      <PlayButtons @faulty="listing = true" />
    </header>
    <nav aria-label="Parts of the pack">
      <button
        v-for="tab in tabs"
        :key="tab.title"
        type="button"
        :aria-current="tab === current"
        @click="open(tab)"
      >
        {{ tab.title }}<LevelMark :level="levelOf(tab)" />
      </button>
    </nav>
    <p v-if="draft.storing.value === 'refused'" class="finding fault" role="alert">
      This browser will not store your draft. Save it as a file before you close this tab.
    </p>
    <main>
      <KeepAlive include="ReportTab"><component :is="current.component" /></KeepAlive>
    </main>
  </div>
</template>

<style scoped>
.workshop {
  position: fixed;
  inset: 0;
  display: flex;
  flex-direction: column;
  background: var(--ground);
}

header {
  display: flex;
  gap: 6px;
  align-items: center;
  padding: 6px 12px 2px 6px;
  background: var(--panel);
}

h1 {
  flex: 1;
  font-size: 1.2rem;
  white-space: nowrap;
}

nav {
  display: flex;
  flex: none;
  padding: 0 8px;
  overflow-x: auto;
  background: var(--panel);
  border-bottom: 1px solid var(--line);
}

nav button {
  position: relative;
  display: flex;
  gap: 4px;
  align-items: center;
  min-height: 44px;
  padding: 0 16px;
  color: var(--quiet);
  white-space: nowrap;
  cursor: pointer;
  background: none;
  border: 0;
  outline-offset: -4px;
}

nav [aria-current="true"] {
  color: var(--text);
  box-shadow: inset 0 -3px var(--accent);
}

main {
  flex: 1;
  min-height: 0;
}

@media (max-width: 900px) {
  .game {
    display: none;
  }

  h1 {
    text-transform: capitalize;
  }
}

@media (max-width: 600px) {
  header {
    gap: 2px;
    padding: 4px 6px 0 0;
  }

  /* The heading stays for screen readers, and its box still parts the buttons. */
  h1 {
    min-width: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }

  nav {
    padding: 0;
  }

  nav button {
    flex: 1;
    justify-content: center;
    padding: 0 5px;
    font-size: 0.9rem;
  }

  /* A mark takes no room, so that every tab still fits. */
  nav button > .level {
    position: absolute;
    top: -2px;
    right: -2px;
    scale: 0.75;
  }
}
</style>
