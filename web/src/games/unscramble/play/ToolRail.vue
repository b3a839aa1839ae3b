<!-- A strip of tool buttons: beside the board, or under it on an upright screen. -->
<template>
  <div class="rail"><slot /></div>
</template>

<style scoped>
.rail {
  display: flex;
  flex-direction: column;
  gap: 8px;
  justify-content: center;
  min-height: 0;
}

.rail[inert] {
  opacity: 0.35;
}

.rail > :deep(section) {
  display: contents;
}

@media (max-height: 480px) {
  .rail {
    gap: 4px;
  }
}

@media (orientation: portrait) {
  .rail {
    flex-direction: row;
    gap: 6px;
    padding: 6px 10px 0;
  }

  .rail :deep(button) {
    max-width: 120px;
  }
}
</style>
