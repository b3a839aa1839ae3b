<!-- In place of a page whose code could not be fetched. -->
<script setup lang="ts">
import MessagePage from "./MessagePage.vue";
import { reloadIfServed } from "./reload";

defineOptions({ inheritAttrs: false });
</script>

<template>
  <MessagePage
    title="This page did not load"
    detail="The connection dropped on the way. Your games are safe."
  >
    <button type="button" class="button primary" @click="reloadIfServed()">Try again</button>
  </MessagePage>
</template>
