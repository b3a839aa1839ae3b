<!-- In place of a page whose code could not be fetched. -->
<script setup lang="ts">
import { request } from "./api";
import MessagePage from "./MessagePage.vue";
import { notify } from "./notices";
import { causeOf, sentence } from "./words";

defineOptions({ inheritAttrs: false });

// Reloading with no server would bring the browser's error page.
const reload = () =>
  request("/").then(
    () => location.reload(),
    (error) => notify(sentence(causeOf(error))),
  );
</script>

<template>
  <MessagePage
    title="This page did not load"
    detail="The connection dropped on the way. Your games are safe."
  >
    <button type="button" class="button primary" @click="reload">Try again</button>
  </MessagePage>
</template>
