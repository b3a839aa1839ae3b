<script setup lang="ts">
import { useResizeObserver } from "@vueuse/core";
import { computed, ref, useTemplateRef, watch } from "vue";
import type { EventJson } from "../../../backend/wire";
import { sentence } from "../../../ui/text";
import RichText from "../RichText.vue";
import { useDemonwebTable } from "./table";

// A game has thousands of events, so only this many are shown until the player asks for more.
const PAGE = 150;
const ROUTINE = ["refill", "shuffle", "end"];
const HEADLINES = ["turn", "over", "resign", "verdict"];

const { shown, display } = useDemonwebTable();
const list = useTemplateRef("list");
const most = ref(PAGE);
let following = true;
let lastTop = 0;

const rows = computed(() => {
  const { log } = shown.value;
  const first = Math.max(0, log.length - most.value);
  const nameIn = (turn?: EventJson) => {
    const house = display.houses[turn?.data.seat as number];
    return house ? `${house.name} ` : "";
  };
  const routine = (at: number) => ROUTINE.includes(log[at]?.kind);
  let whose = nameIn(log.findLast(({ kind }, at) => at < first && kind === "turn"));
  return log.slice(first).map((event, nth) => {
    const [{ kind, text }, at] = [event, first + nth];
    // Within a house's own turn, its name is left off the start of each row.
    const short = whose && text.startsWith(whose) && !HEADLINES.includes(kind);
    const row = { at, kind, text: short ? sentence(text.slice(whose.length)) : text };
    if (kind === "turn") whose = nameIn(event);
    return { ...row, routine: routine(at) || (kind === "draw" && routine(at - 1)) };
  });
});

function scrolled(): void {
  if (!list.value?.clientHeight) return;
  const { scrollTop, scrollHeight, clientHeight } = list.value;
  // A resize also scrolls the log, but only the player scrolls it upwards.
  following = scrollHeight - scrollTop < clientHeight + 40 || (following && scrollTop >= lastTop);
  lastTop = scrollTop;
}

const follow = () => following && list.value?.scrollTo(0, list.value.scrollHeight);
useResizeObserver(list, follow);
watch(rows, follow, { flush: "post" });
</script>

<template>
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it -->
  <section ref="list" aria-label="Log" tabindex="0" @scroll="scrolled">
    <button v-if="shown.log.length > most" type="button" class="button bare" @click="most += 4 * PAGE">
      Earlier
    </button>
    <p v-for="{ at, kind, text, routine } in rows" :key="at" :class="[kind, { routine }]">
      <RichText :text="text" :houses="display.houses" />
    </p>
    <p v-if="!rows.length" class="routine">Everything that happens is listed here.</p>
  </section>
</template>

<style scoped>
section {
  padding: 4px 12px 10px;
  overflow-y: auto;
  font-size: 0.82rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
  outline-offset: -2px;
  scrollbar-color: var(--line) transparent;
}

p {
  margin-top: 4px;
}

.routine,
.skip {
  color: var(--quiet);
}

.turn {
  margin-top: 10px;
  padding-top: 8px;
  font-weight: 600;
  border-top: 1px solid var(--line);
}

.suggestion {
  color: var(--suggested);
}

.last-round,
.over,
.resign,
.verdict {
  font-weight: 600;
  color: var(--accent);
}
</style>
