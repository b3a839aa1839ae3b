<script setup lang="ts">
import { ref } from "vue";
import { START_LOCATION, useRouter } from "vue-router";
import { focusNewHeadings } from "./common/focus";
import NoticeStack from "./common/NoticeStack.vue";
import { clearNotices } from "./common/notices";
import { ignoreStrayInput } from "./common/strayInput";
import FileDrop from "./hall/FileDrop.vue";

// Every arrival is a fresh page, also at the same address with a new token.
const visit = ref(0);
let moved = false;
useRouter().afterEach((_to, from, failure) => {
  if (failure) return;
  visit.value++;
  moved = from !== START_LOCATION;
  clearNotices();
});

focusNewHeadings(() => moved);
ignoreStrayInput();
</script>

<template>
  <RouterView :key="visit" />
  <FileDrop />
  <NoticeStack />
</template>
