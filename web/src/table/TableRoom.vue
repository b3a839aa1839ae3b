<!-- Fills the window with a game's table, under a strip of words. -->
<template>
  <div class="room">
    <slot name="strip" />
    <div class="game"><slot /></div>
  </div>
</template>

<style scoped>
.room {
  position: fixed;
  inset: 0;
  display: flex;
  flex-direction: column;
}

.game {
  position: relative;
  flex: 1;
  min-height: 0;
}

/* A game's table fills the window, less the strip above it. */
.game > :deep(.table) {
  position: absolute;
  /* A board that lies behind its panels must stay in front of the table's background. */
  isolation: isolate;
}

.game:not(:has(> .table)) {
  overflow-y: auto;
}
</style>
