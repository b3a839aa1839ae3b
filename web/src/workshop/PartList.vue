<!-- The things of one kind in a pack, such as its tiles. A long list is searched and paged. -->
<script setup lang="ts" generic="T extends Part">
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import PageButtons from "../hall/PageButtons.vue";
import AppIcon from "../ui/AppIcon.vue";
import LevelMark from "./LevelMark.vue";
import type { Path } from "./values";
import { useWorkshop } from "./workshop";

export interface Part {
  path: Path;
  title: string;
  detail: string;
}

const { parts, current } = defineProps<{
  /** What one is called, such as "tile". */
  noun: string;
  parts: T[];
  /** The index of the part that is being edited. */
  current: number;
  isFull?: boolean;
}>();
defineEmits<{ add: [] }>();
const { findings, show } = useWorkshop();

const PAGE = 40;
const WORTH_SEARCHING = 12;

const list = useTemplateRef("list");
const search = ref("");
const page = ref(1);
const found = computed(() => {
  const wanted = search.value.trim().toLowerCase();
  return parts.filter(({ title, detail }) => `${title} ${detail}`.toLowerCase().includes(wanted));
});
const pages = computed(() => Math.ceil(found.value.length / PAGE));
const shown = computed(() => found.value.slice((page.value - 1) * PAGE, page.value * PAGE));

watch(search, () => {
  page.value = 1;
});

watch(
  () => current,
  async () => {
    if (!found.value.includes(parts[current])) search.value = "";
    await nextTick();
    page.value = 1 + Math.max(0, Math.floor(found.value.indexOf(parts[current]) / PAGE));
    await nextTick();
    list.value?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  },
  { immediate: true },
);
</script>

<template>
  <aside class="parts" :aria-label="`The ${noun}s`">
    <button
      type="button"
      class="button"
      :aria-label="`New ${noun}`"
      :disabled="isFull"
      data-once
      @click="$emit('add')"
    >
      <AppIcon name="plus" /><span>New<span class="noun">{{ ` ${noun}` }}</span></span>
    </button>
    <slot name="buttons" />
    <div ref="list" class="list">
      <input
        v-if="parts.length > WORTH_SEARCHING || search"
        v-model="search"
        type="search"
        placeholder="Search"
        :aria-label="`Search the ${noun}s`"
      >
      <button
        v-for="part in shown"
        :key="part.path.join()"
        type="button"
        class="part"
        :aria-current="part === parts[current]"
        @click="show(...part.path)"
      >
        <slot :part="part" />
        <span class="words"><span>{{ part.title }}</span><small class="quiet">{{ part.detail }}</small></span>
        <LevelMark :level="findings.levelOf(part.path)" />
      </button>
      <p v-if="search && !found.length" class="quiet">None has those words.</p>
      <PageButtons :page="page" :pages="pages" @turn="page = $event" />
    </div>
  </aside>
</template>

<style scoped>
.parts {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
  padding: 12px 10px 0;
  border-right: 1px solid var(--line);
}

.list {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
  min-width: 0;
  padding: 2px 2px 10px;
  overflow: auto;
}

.list > * {
  flex: none;
}

.list > nav {
  flex-wrap: wrap;
}

.part {
  display: flex;
  gap: 10px;
  align-items: center;
  min-height: 48px;
  padding: 2px 8px;
  text-align: left;
  cursor: pointer;
  background: none;
  border: 1px solid transparent;
  border-radius: 12px;
  outline-offset: -2px;
}

.part:hover {
  background: var(--panel);
}

.part[aria-current="true"] {
  background: var(--raised);
  border-color: var(--accent);
}

.words {
  display: grid;
  flex: 1;
  line-height: 1.25;
}

.words > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@media (max-width: 700px) {
  .parts {
    flex-direction: row;
    align-items: center;
    padding: 6px 0 6px 10px;
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }

  .parts > :deep(.button) {
    gap: 2px;
    padding: 0 0.6em;
  }

  .noun {
    display: none;
  }

  .list {
    flex-direction: row;
    align-items: center;
    padding: 2px;
  }

  .list > input {
    width: 7em;
  }

  .part {
    max-width: 190px;
  }
}
</style>
