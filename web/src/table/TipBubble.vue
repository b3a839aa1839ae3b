<script setup lang="ts">
defineProps<{ text: string }>();
defineEmits<{ dismiss: []; stop: [] }>();
</script>

<template>
  <aside aria-label="Tip">
    <p>{{ text }}</p>
    <div>
      <button type="button" class="ok" @click="$emit('dismiss')">Got it</button>
      <button type="button" @click="$emit('stop')">No more tips</button>
    </div>
  </aside>
</template>

<style scoped>
aside {
  padding: 10px 12px 4px;
  font-size: 0.9rem;
  line-height: 1.3;
  color: #241a00;
  background: #ffeebf;
  border-radius: 12px;
  box-shadow: var(--shadow);
  animation: arrive 0.3s ease-out;
}

div {
  display: flex;
  flex: none;
  flex-direction: var(--tip-buttons, row);
  gap: 0 18px;
}

button {
  min-height: var(--tip-button-height, 30px);
  padding: 0;
  text-decoration: underline;
  text-underline-offset: 3px;
  cursor: pointer;
  background: none;
  border: 0;
}

button:focus-visible {
  outline-color: currentColor;
}

.ok {
  font-weight: 600;
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 8px;
  }
}
</style>
