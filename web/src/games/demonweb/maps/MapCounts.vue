<script setup lang="ts">
import { computed } from "vue";
import type { MapReply } from "../../../backend/wire";
import { count } from "../../../ui/text";

const { shown, generated } = defineProps<{ shown: MapReply; generated: MapReply }>();

const KINDS = ["links", "gems", "sites", "starts", "spaces"] as const;

const counts = computed(() =>
  KINDS.filter((kind) => shown.tiles.length || (kind !== "links" && kind !== "gems")).map((kind) => ({
    kind,
    value: shown.counts[kind],
    change: shown.counts[kind] - generated.counts[kind],
  })),
);

const verdict = computed(() => {
  const { cutOff } = shown.counts;
  if (cutOff) return `${count(cutOff, "location")} cut off, marked in red.`;
  if (shown.optimal === false)
    return "Connected. It is too large to solve exactly, so this is the best found.";
  return shown.optimal ? "Connected, with the most links possible." : "Connected.";
});
</script>

<template>
  <section aria-label="Counts" aria-live="polite">
    <dl>
      <div v-for="{ kind, value, change } in counts" :key="kind">
        <dt class="quiet">{{ kind }}</dt>
        <dd>
          <span :data-count="kind">{{ value }}</span>
          <small v-if="change">{{ change > 0 ? "+" : "−" }}{{ Math.abs(change) }}</small>
        </dd>
      </div>
    </dl>
    <p :class="shown.counts.cutOff ? 'alarm' : 'quiet'">{{ verdict }}</p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 6px;
  padding: 12px;
  font-size: 0.9rem;
  text-align: center;
  background: var(--raised);
  border-radius: var(--radius);
}

dl {
  display: flex;
}

dl div {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
}

dd {
  font-size: 1.35rem;
  font-weight: 600;
  line-height: 1.1;
}

small {
  margin-left: 2px;
  font-size: 0.75rem;
  color: var(--accent);
}

.alarm {
  color: var(--danger);
}
</style>
