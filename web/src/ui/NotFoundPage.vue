<script setup lang="ts">
import MessagePage from "./MessagePage.vue";

document.title = "No such page · Tilehall";
</script>

<template>
  <MessagePage title="There is no such page" detail="The link may have been cut short on its way to you." />
</template>
