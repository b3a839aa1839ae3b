<script setup lang="ts">
import { autoShow } from "./autoShow";
</script>

<template>
  <label class="switch"
    ><input v-model="autoShow" type="checkbox">Show a card for focus without asking me</label
  >
</template>
