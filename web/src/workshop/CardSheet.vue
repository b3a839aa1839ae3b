<!-- A card's face and its form. The face, or on a narrow screen its text, stays in sight. -->
<script setup lang="ts">
defineProps<{ text?: string }>();
</script>

<template>
  <div class="beside card-sheet">
    <div class="shown">
      <figure class="holder" aria-label="The card’s face"><slot name="face" /></figure>
      <div class="art"><slot name="art" /></div>
    </div>
    <div class="stack">
      <p class="text" aria-hidden="true">{{ text || "It does nothing yet." }}</p>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.card-sheet {
  --columns: 260px minmax(0, 760px);
}

.shown,
.art {
  display: grid;
  gap: 8px;
  justify-items: center;
}

.holder {
  display: grid;
  min-height: 230px;
}

/* Its height is fixed, so that the form does not move under a finger as the text grows. */
.text {
  position: sticky;
  top: 0;
  z-index: 1;
  height: 4.6em;
  padding: 6px 10px;
  overflow-y: auto;
  font-size: 0.85rem;
  font-style: italic;
  line-height: 1.25;
  overflow-wrap: anywhere;
  background: var(--panel);
  border-left: 3px solid var(--accent);
}

@container (min-width: 720px) {
  .shown {
    position: sticky;
    top: 0;
  }

  .text {
    display: none;
  }
}
</style>
