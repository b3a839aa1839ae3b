<!--
  Shows the table's alerts. A spectator's alert is always there, at a fixed height. A player's alerts come and
  go, so they float over the table and can be folded away.
-->
<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { useRouter } from "vue-router";
import AppIcon from "../ui/AppIcon.vue";
import IconButton from "../ui/IconButton.vue";
import { useRequest } from "../ui/request";
import { useChangingControls } from "../ui/strayInput/changingControls";
import { alertsAt } from "./alerts";
import { useLiveTable } from "./liveTable";

const [table, router] = [useLiveTable(), useRouter()];
const alerts = computed(() => alertsAt(table, router));
const floating = computed(() => table.localSeats.value.length > 0);
const { busy, run } = useRequest();

const { changing, expectChange } = useChangingControls();
const folded = ref(new Set<string>());

function toggle(text: string): void {
  if (!folded.value.delete(text)) folded.value.add(text);
}

// An alert that has gone is no longer folded, so that it is seen if it comes again.
watch(alerts, (now, before) => {
  // Another player can raise a question at any moment, under a finger that is on its way to the board.
  if (now.some(({ text, buttons }) => buttons.length && !before.some((old) => old.text === text)))
    expectChange();
  folded.value = new Set(now.map(({ text }) => text).filter((text) => folded.value.has(text)));
});
</script>

<template>
  <section aria-label="At this table" aria-live="polite" :class="floating ? 'floating' : 'docked'">
    <div
      v-for="{ icon, text, pinned, buttons } in alerts"
      :key="text"
      class="strip"
      :class="{ urgent: buttons[0]?.primary, folded: folded.has(text) }"
    >
      <template v-if="!folded.has(text)">
        <AppIcon :name="icon" class="sign" />
        <p>{{ text }}</p>
      </template>
      <div v-if="buttons.length && (pinned || !folded.has(text))" class="answers">
        <button
          v-for="{ title, primary, onClick } in buttons"
          :key="title"
          type="button"
          class="button"
          :class="{ primary }"
          :disabled="busy || changing"
          @click="run(async () => onClick())"
        >
          {{ title }}
        </button>
      </div>
      <IconButton
        v-if="floating"
        class="bare fold"
        :icon="folded.has(text) ? icon : 'back'"
        :label="folded.has(text) ? `Show: ${text}` : 'Fold away'"
        @click="toggle(text)"
      />
    </div>
  </section>
</template>

<style scoped>
.strip {
  display: flex;
  gap: 10px;
  align-items: center;
  justify-content: center;
  background: var(--raised);
  animation: fade-in 0.25s ease-out;
}

.urgent {
  background: color-mix(in srgb, var(--accent) 14%, var(--panel));
}

p {
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.docked .strip {
  height: 52px;
  padding: 0 12px;
  border-bottom: 1px solid var(--line);
}

.docked p {
  display: -webkit-box;
  overflow: hidden;
  -webkit-line-clamp: 2;
  -webkit-box-orient: vertical;
}

.floating {
  position: absolute;
  inset: var(--below-header) 6px auto;
  z-index: 1;
  display: grid;
  gap: 6px;
  justify-items: center;
  pointer-events: none;
}

.floating .strip {
  max-width: 680px;
  padding: 4px 2px 4px 12px;
  pointer-events: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

.floating .urgent {
  border-color: var(--accent);
}

.floating .folded {
  gap: 0;
  justify-self: start;
  padding: 2px;
}

.sign,
.folded .fold {
  color: var(--accent);
}

.answers {
  display: flex;
  gap: 6px;
}

.button {
  min-height: 40px;
}

.answers .button {
  padding: 0 0.9em;
}

.answers .button:not(.primary) {
  background: var(--panel);
}

/* The strip floats under the game's header, and notices under the strip. */
:global(:root) {
  --below-header: 50px;
}

:global(:root:has(.floating.skirmish-theme)) {
  --below-header: 76px;
}

:global(:root:has(.floating > .strip)) {
  --notices-top: calc(var(--below-header) + 58px);
}

/* On a phone Skirmish's board starts right under its header, so the strip lies over the sides' panels instead. */
.floating:has(+ * .skirmish-theme.compact) {
  inset: 2px 34px auto;

  & .strip {
    gap: 4px;
    padding: 2px 0 2px 8px;
    font-size: 0.8rem;
  }

  & .fold {
    min-width: 32px;
    padding: 0;
  }
}

@media (max-width: 560px) {
  .strip {
    gap: 6px;
    font-size: 0.9rem;
  }

  .floating .sign {
    display: none;
  }

  .answers .button {
    padding: 0 0.6em;
  }
}
</style>
