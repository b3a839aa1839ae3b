<!-- Says that the connection is down or slow. An empty `text` shows nothing. -->
<script setup lang="ts">
defineProps<{ text: string }>();
</script>

<template>
  <div role="status">
    <p v-if="text" class="offline">{{ text }}</p>
  </div>
</template>

<style scoped>
/* The status is slim and at the edge, since play goes on under it and the board must not move. */
.offline {
  position: fixed;
  inset: 0 12px auto;
  width: fit-content;
  margin: auto;
  padding: 0 14px 1px;
  font-size: 0.82rem;
  font-weight: 600;
  color: var(--on-accent);
  text-align: center;
  pointer-events: none;
  background: var(--danger);
  border-radius: 0 0 10px 10px;
  box-shadow: var(--shadow);
}

/* At the top, the status would cover the header's buttons. */
@media (max-width: 560px) {
  .offline {
    inset-inline: 0;
    width: auto;
    padding-block: 0;
    font-size: 0.7rem;
    line-height: 1.15;
    border-radius: 0;
    box-shadow: none;
  }
}
</style>
