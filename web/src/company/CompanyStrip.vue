<!-- A line above the table. It takes room from the board rather than cover it. -->
<script setup lang="ts">
import { computed } from "vue";
import { useRouter } from "vue-router";
import AppIcon from "../common/AppIcon.vue";
import { useErrand } from "../common/errand";
import { callsAt } from "./calls";
import { useLiveTable } from "./live";

const [table, router] = [useLiveTable(), useRouter()];
const call = computed(() => callsAt(table, router).at(0));
const { busy, run } = useErrand();
</script>

<template>
  <section aria-label="At this table" aria-live="polite">
    <div v-if="call" class="strip" :class="{ urgent: call.answers[0]?.primary }">
      <AppIcon :name="call.icon" class="sign" />
      <p>{{ call.text }}</p>
      <button
        v-for="{ title, primary, give } in call.answers"
        :key="title"
        type="button"
        class="button"
        :class="{ primary }"
        :disabled="busy"
        @click="run(async () => give())"
      >
        {{ title }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.strip {
  display: flex;
  gap: 10px;
  align-items: center;
  justify-content: center;
  padding: 6px 12px;
  background: var(--raised);
  border-bottom: 1px solid var(--line);
  animation: arrive 0.25s ease-out;
}

.urgent {
  background: color-mix(in srgb, var(--accent) 14%, var(--panel));
  border-color: var(--accent);
}

.sign {
  color: var(--accent);
}

p {
  margin-right: 4px;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.button {
  min-height: 36px;
  padding: 0 0.9em;
}

.button:not(.primary) {
  background: var(--panel);
}

@media (max-width: 560px) {
  .strip {
    gap: 8px;
    font-size: 0.9rem;
  }

  .button {
    min-height: 40px;
  }
}

@keyframes arrive {
  from {
    opacity: 0;
  }
}
</style>
