<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import NoticeStack from "./common/NoticeStack.vue";
import FileDrop from "./hall/FileDrop.vue";

// Every arrival is a fresh page, also at the same address with a new token.
const visit = ref(0);
useRouter().afterEach((_to, _from, failure) => {
  if (!failure) visit.value++;
});
</script>

<template>
  <RouterView :key="visit" />
  <FileDrop />
  <NoticeStack />
</template>
