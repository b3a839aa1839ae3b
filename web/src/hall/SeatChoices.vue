<!-- Who plays each seat. The slot names a seat. -->
<script setup lang="ts">
import NameField from "../company/NameField.vue";
import { myName } from "../company/name";

const { bots } = defineProps<{ bots: string[] }>();
const seats = defineModel<string[]>({ required: true });

function choose(seat: number, event: Event): void {
  seats.value = seats.value.map((kind, at) =>
    at === seat ? (event.target as HTMLSelectElement).value : kind,
  );
}

const isOnlyPerson = (seat: number) => seats.value.every((kind, at) => (kind === "me") === (at === seat));
</script>

<template>
  <label v-for="(kind, seat) in seats" :key="seat" class="seat">
    <span><slot :seat="seat" /></span>
    <select :value="kind" @change="choose(seat, $event)">
      <option value="me">
        {{ seats.slice(0, seat).includes("me") ? "Someone else at this screen" : "You" }}
      </option>
      <option value="invite" :disabled="isOnlyPerson(seat)">A friend, by link</option>
      <option v-for="level in bots" :key="level" :value="`bot:${level}`" :disabled="isOnlyPerson(seat)">
        Bot: {{ level }}
      </option>
    </select>
  </label>
  <NameField v-if="seats.includes('invite')" v-model="myName" label="Your name, for your friends to see" />
</template>

<style scoped>
.seat {
  display: grid;
  grid-template-columns: minmax(var(--seat-name, 9.5em), auto) minmax(0, 1fr);
  gap: 10px;
  align-items: center;
}
</style>
