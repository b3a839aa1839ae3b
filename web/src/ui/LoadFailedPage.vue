<!-- Replaces a page whose code could not be fetched. -->
<script setup lang="ts">
import { ref } from "vue";
import { backend } from "../backend";
import MessagePage from "./MessagePage.vue";
import { reloadIfServed } from "./reload";
import { errorSentence } from "./text";

defineOptions({ inheritAttrs: false });

const cause = ref("Its code did not arrive.");
backend.findRefusal().then((refusal) => {
  if (refusal) cause.value = errorSentence(refusal);
});
</script>

<template>
  <MessagePage title="This page did not load" :detail="`${cause} Your games are safe.`">
    <button type="button" class="button primary" @click="reloadIfServed()">Try again</button>
  </MessagePage>
</template>
