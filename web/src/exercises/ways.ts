import type { RouteLocationRaw } from "vue-router";
import type { Exercise } from "./exercise";
import { nextToDo } from "./progress";
import { botGameRoute, lessonRoute, puzzleRoute } from "./routes";

/** Where an exercise stands among its kind, counted from 1. */
export function placeOf({ game, kind, id }: Exercise): { number: number; total: number } {
  const listed = kind === "lesson" ? game.lessons : game.puzzles;
  return { number: listed.findIndex((it) => it.id === id) + 1, total: listed.length };
}

/** What follows an exercise: the next lesson and then a real game, or the next puzzle that is not solved. */
export function wayAfter(exercise: Exercise): { title: string; to: RouteLocationRaw } | undefined {
  const [{ name, lessons, puzzles }, { number }] = [exercise.game, placeOf(exercise)];
  if (exercise.kind === "lesson") {
    const lesson = lessons.at(number);
    return lesson
      ? { title: "Next lesson", to: lessonRoute(name, lesson.id) }
      : { title: "Play the easy bot", to: botGameRoute(name) };
  }
  const puzzle = nextToDo(name, puzzles, number - 1);
  return puzzle && { title: `Next: ${puzzle.title}`, to: puzzleRoute(name, puzzle.id) };
}
