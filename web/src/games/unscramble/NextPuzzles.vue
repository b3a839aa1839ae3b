<!-- The hall's offer of the course's next level, and of today's puzzle. -->
<script setup lang="ts">
import { computed } from "vue";
import NextCard from "../../hall/NextCard.vue";
import { levels, loadCourse, nextLevel, numberOf, totalStars } from "./course/course";
import { MOST_STARS } from "./course/stars";
import { resultOf, streakOn, useToday } from "./daily/results";

defineOptions({ inheritAttrs: false });

const today = useToday();

const course = computed(() => {
  if (!totalStars.value) return "Learn Unscramble";
  const next = nextLevel.value;
  return next
    ? `${numberOf(next.id)}. ${next.title}`
    : `${totalStars.value} of ${MOST_STARS * levels.value.length} stars`;
});
const daily = computed(() => {
  const streak = streakOn(today.value);
  if (resultOf(today.value)) return streak > 1 ? `Solved, ${streak} in a row` : "Solved today";
  return streak ? `Make it ${streak + 1} in a row` : "Today’s Unscramble";
});

// The course's page reports a failure.
loadCourse().catch(() => {});
</script>

<template>
  <NextCard
    to="/unscramble/course"
    icon="ring"
    title="Puzzle course"
    :detail="course"
    :done="!!totalStars && !nextLevel"
  />
  <NextCard
    to="/unscramble/daily"
    icon="star"
    title="Daily puzzle"
    :detail="daily"
    :done="!!resultOf(today)"
  />
</template>
