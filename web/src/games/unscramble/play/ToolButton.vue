<script setup lang="ts">
const { pressed = undefined } = defineProps<{
  label: string;
  shortcut?: string;
  pressed?: boolean;
  wanted?: boolean;
}>();
</script>

<template>
  <!-- A click leaves the focus on the board, so that Space and Enter keep their meaning there. -->
  <button
    type="button"
    :class="{ wanted }"
    :aria-pressed="pressed"
    :aria-keyshortcuts="shortcut"
    :title="shortcut ? `${label} (${shortcut})` : label"
    @mousedown.prevent
  >
    <slot />
    <span class="label">{{ label }}</span>
    <span v-if="shortcut" class="shortcut" aria-hidden="true">{{ shortcut }}</span>
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: grid;
  flex: 1 1 0;
  gap: 3px;
  place-content: center;
  justify-items: center;
  min-width: 0;
  min-height: 0;
  max-height: 78px;
  padding: 6px 0;
  color: var(--quiet);
  cursor: pointer;
  touch-action: manipulation;
  user-select: none;
  background: var(--panel);
  border: 1px solid transparent;
  border-radius: 12px;
  transition: background 0.15s;
}

button[aria-pressed="true"] {
  color: var(--accent);
  background: var(--raised);
  border-color: var(--accent);
}

button[aria-disabled="true"] {
  cursor: default;
  opacity: 0.4;
}

.wanted {
  border-color: var(--accent);
  box-shadow: 0 0 0 2px var(--accent);
  animation: wanted 1.2s ease-out infinite;
}

@keyframes wanted {
  to {
    box-shadow: 0 0 0 12px transparent;
  }
}

.label {
  font-size: 0.78rem;
  line-height: 1.2;
  white-space: nowrap;
}

.shortcut {
  position: absolute;
  top: 3px;
  left: 7px;
  font-size: 0.68rem;
  color: var(--quiet);
}

@media (hover: hover) {
  button:not([aria-disabled="true"]):hover {
    background: var(--raised);
  }
}

@media (pointer: coarse), (max-height: 480px) {
  .shortcut {
    display: none;
  }
}

@media (max-width: 430px) {
  .label {
    font-size: 0.69rem;
  }
}

@media (max-height: 480px) {
  .label {
    font-size: 0.66rem;
  }

  button {
    gap: 0;
    padding: 2px 0;
  }
}
</style>
