<!-- In place of a page whose code could not be fetched. -->
<script setup lang="ts">
import { ref } from "vue";
import { findRefusal } from "../backend/api";
import MessagePage from "./MessagePage.vue";
import { reloadIfServed } from "./reload";
import { explained } from "./words";

defineOptions({ inheritAttrs: false });

const cause = ref("Its code did not arrive.");
findRefusal().then((refusal) => {
  if (refusal) cause.value = explained(refusal);
});
</script>

<template>
  <MessagePage title="This page did not load" :detail="`${cause} Your games are safe.`">
    <button type="button" class="button primary" @click="reloadIfServed()">Try again</button>
  </MessagePage>
</template>
