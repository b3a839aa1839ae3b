<!-- A page that is only a message, such as an error. The slot is for buttons. -->
<script setup lang="ts">
import logo from "./logo.svg?inline";

defineProps<{ title: string; detail?: string; waiting?: boolean }>();
</script>

<template>
  <main :class="{ waiting }">
    <img :src="logo" alt="" width="56" height="56">
    <h1>{{ title }}</h1>
    <p v-if="detail" class="quiet" role="status">{{ detail }}</p>
    <div v-if="!waiting || detail" class="buttons">
      <slot />
      <RouterLink class="button" to="/">Back to the hall</RouterLink>
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  gap: 18px;
  place-content: center;
  justify-items: center;
  max-width: 560px;
  min-height: 100dvh;
  margin: auto;
  padding: 24px;
  text-align: center;
  overflow-wrap: anywhere;
}

h1 {
  font-size: 1.5rem;
}

.buttons {
  justify-content: center;
}

/* The delay keeps a short wait from flashing the page. */
.waiting {
  animation: fade-in 0.3s 0.4s both;
}
</style>
