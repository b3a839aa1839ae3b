<!-- The top of a list of levels or puzzles: a sentence, and the button for the next one. -->
<template>
  <div><slot /></div>
</template>

<style scoped>
div {
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
}
</style>
