<script setup lang="ts">
import PackTab from "../../../workshop/PackTab.vue";
import { packs } from "../packs";
import PrintButton from "./PrintButton.vue";
</script>

<template>
  <PackTab :keys="['name', 'about', 'orientation']" :packs="packs"><PrintButton /></PackTab>
</template>
