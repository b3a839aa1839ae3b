<!-- Counts the draft's faults and warnings, and lists them. Each leads to its place. -->
<script setup lang="ts">
import { computed, nextTick } from "vue";
import AppDialog from "../ui/AppDialog.vue";
import AppIcon from "../ui/AppIcon.vue";
import { count, sentence } from "../ui/text";
import type { Finding } from "./findings";
import { spaced } from "./form/words";
import LevelMark from "./LevelMark.vue";
import { entryOf, isValues, valueAt } from "./values";
import { useWorkshop } from "./workshop";

const listing = defineModel<boolean>({ required: true });
const { pack, words, findings, check, show } = useWorkshop();

const MOST_LISTED = 100;

const status = computed(() => {
  const { faults, warnings } = findings.value;
  if (check.failure.value) return { icon: "help", level: "warning", text: "Not checked", number: 0 } as const;
  if (faults) return { icon: "wrong", level: "fault", text: count(faults, "fault"), number: faults } as const;
  if (!warnings) return { icon: "check", level: "sound", text: "No faults", number: 0 } as const;
  return { icon: "warning", level: "warning", text: count(warnings, "warning"), number: warnings } as const;
});

/** The names of the things on the way to the value, and then the label of its field. */
function titleOf({ path }: Finding): string {
  const names = path.flatMap((step, depth) => {
    const value = valueAt(pack.value, path.slice(0, depth + 1));
    if (!isValues(value)) return [];
    const name = value.name || value.region || value.id || value.short;
    return name ? [String(name)] : path[0] === "layouts" && depth === 1 ? [String(step)] : [];
  });
  const key = String(path.findLast((step) => typeof step === "string") ?? "pack");
  const isField = typeof path.at(-1) === "string" && !isValues(valueAt(pack.value, path));
  const label = entryOf(words.labels, key) || spaced(key);
  return [...names, ...(isField || !names.length ? [label] : [])].join(", ");
}

async function go({ path }: Finding): Promise<void> {
  listing.value = false;
  show(...path);
  await nextTick();
  document.querySelector("main .finding")?.scrollIntoView({ block: "center" });
}
</script>

<template>
  <button type="button" class="button bare status" @click="listing = true">
    <AppIcon :name="status.icon" :class="status.level" />
    <span class="words" :class="status.level">{{ status.text }}</span>
    <span v-if="status.number" class="number" :class="status.level" aria-hidden="true">{{
      status.number
    }}</span>
  </button>
  <AppDialog v-if="listing" title="Faults and warnings" @close="listing = false">
    <template v-if="check.failure.value">
      <p role="alert">{{ check.failure.value }}</p>
      <button type="button" class="button" @click="check.refresh">Check again</button>
    </template>
    <p class="quiet">
      {{
        findings.all.length
          ? "A fault stops the pack from being played. A warning does not."
          : "There are none."
      }}
    </p>
    <ul v-if="findings.all.length">
      <li v-for="(finding, at) in findings.all.slice(0, MOST_LISTED)" :key="at">
        <button type="button" class="button" @click="go(finding)">
          <LevelMark :level="finding.level" />
          <span><strong>{{ titleOf(finding) }}.</strong> {{ sentence(finding.cause) }}</span>
        </button>
      </li>
    </ul>
    <p v-if="findings.all.length > MOST_LISTED" class="quiet">
      There are {{ findings.all.length - MOST_LISTED }} more.
    </p>
  </AppDialog>
</template>

<style scoped>
.status {
  gap: 4px;
}

@media (min-width: 901px) {
  .number {
    display: none;
  }
}

/* Only screen readers get the words. */
@media (max-width: 900px) {
  .words {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}

.sound {
  color: var(--good);
}

ul {
  display: grid;
  gap: 6px;
  padding: 0;
  list-style: none;
}

li .button {
  justify-content: start;
  width: 100%;
  padding: 8px 12px;
  font-weight: 400;
  text-align: left;
  overflow-wrap: anywhere;
  white-space: normal;
}
</style>
