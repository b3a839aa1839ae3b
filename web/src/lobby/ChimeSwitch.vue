<script setup lang="ts">
import { chimeOn } from "./chime";
</script>

<template>
  <label class="switch"><input v-model="chimeOn" type="checkbox">Chime on my turn</label>
</template>
