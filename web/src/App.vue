<script setup lang="ts">
import { nextTick, ref } from "vue";
import { START_LOCATION, useRouter } from "vue-router";
import NoticeStack from "./common/NoticeStack.vue";
import FileDrop from "./hall/FileDrop.vue";

// Every arrival is a fresh page, also at the same address with a new token.
const visit = ref(0);
useRouter().afterEach(async (_to, from, failure) => {
  if (failure) return;
  visit.value++;
  await nextTick();
  // No document loads, so a screen reader would otherwise say nothing of the new page.
  const heading = document.querySelector("h1");
  if (from === START_LOCATION || !heading || document.activeElement !== document.body) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
});
</script>

<template>
  <RouterView :key="visit" />
  <FileDrop />
  <NoticeStack />
</template>
