<script setup lang="ts">
import { computed, ref } from "vue";
import HallHeader from "../../../hall/HallHeader.vue";
import AppIcon from "../../../ui/AppIcon.vue";
import CopyField from "../../../ui/CopyField.vue";
import IconButton from "../../../ui/IconButton.vue";
import { useOpenPuzzle } from "../openPuzzle";
import { dateOf, dayAfter, longName, monthOf, weekdayOf } from "./days";
import { describeResult, resultOf, streakOn, textToShare, useToday } from "./results";

const INITIALS = [..."MTWTFSS"];

const { open } = useOpenPuzzle();
const today = useToday();
const shown = ref(today.value);
const days = computed(() => monthOf(shown.value));
const month = computed(() =>
  dateOf(shown.value).toLocaleDateString("en-GB", { month: "long", year: "numeric" }),
);
const result = computed(() => resultOf(today.value));
const streak = computed(() => streakOn(today.value));

function labelOf(day: string): string {
  const solved = resultOf(day);
  return (
    longName(day) + (solved ? `: ${describeResult(solved)}${solved.onTheDay ? "" : ", solved later"}` : "")
  );
}

document.title = "Daily puzzle · Tilehall";
</script>

<template>
  <div class="page">
    <HallHeader heading="Daily puzzle" />
    <main>
      <section aria-label="Today">
        <h2>{{ longName(today) }}</h2>
        <p class="quiet">
          Everybody gets the same board. Monday’s is the gentlest, and Sunday’s the hardest.
          <RouterLink class="link" to="/unscramble/course">The course</RouterLink> teaches the turns.
        </p>
        <p v-if="streak" class="streak"><AppIcon name="star" />{{ streak }}-day streak</p>
        <CopyField v-if="result" :link="textToShare(today, result)" label="Your result" />
        <button type="button" class="button" :class="{ primary: !result }" @click="open({ daily: today })">
          <AppIcon name="play" />{{ result ? "Play it again" : "Play today’s" }}
        </button>
      </section>
      <section aria-label="Calendar">
        <div class="month">
          <IconButton
            class="bare"
            icon="previous"
            label="Previous month"
            @click="shown = dayAfter(days[0], -1)"
          />
          <h2 aria-live="polite">{{ month }}</h2>
          <IconButton
            class="bare"
            icon="next"
            label="Next month"
            :aria-disabled="days.includes(today)"
            @click="days.includes(today) || (shown = dayAfter(days[0], days.length))"
          />
        </div>
        <div class="days">
          <span v-for="(letter, at) in INITIALS" :key="at" class="quiet" aria-hidden="true">{{
            letter
          }}</span>
          <button
            v-for="(day, at) in days"
            :key="day"
            type="button"
            class="button"
            :class="{ solved: resultOf(day), counted: resultOf(day)?.onTheDay }"
            :style="{ gridColumn: weekdayOf(day) + 1 }"
            :aria-label="labelOf(day)"
            :title="labelOf(day)"
            :aria-current="day === today ? 'date' : undefined"
            :disabled="day > today"
            @click="open({ daily: day })"
          >
            {{ at + 1 }}<AppIcon v-if="resultOf(day)" name="check" />
          </button>
        </div>
        <p class="quiet">
          You can play any earlier day. A streak counts the puzzles that you solved on their own day.
        </p>
      </section>
    </main>
  </div>
</template>

<style scoped>
h2 {
  font-size: 1.25rem;
}

main,
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}

main {
  max-width: 520px;
  margin: auto;
}

section {
  padding: clamp(12px, 2vw, 20px);
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 20px;
}

.streak,
.month {
  display: flex;
  gap: 6px;
  align-items: center;
}

.streak {
  font-weight: 600;
  color: var(--accent);
}

.month {
  justify-content: space-between;
}

.days {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 4px;
  text-align: center;
}

.days .button {
  gap: 0;
  min-width: 0;
  padding: 0;
}

.days svg {
  width: 0.9em;
  height: 0.9em;
}

.days .solved {
  color: var(--accent);
}

.days .counted {
  color: var(--on-accent);
  background: var(--accent);
}

.days [aria-current] {
  border: 2px solid var(--text);
}
</style>
