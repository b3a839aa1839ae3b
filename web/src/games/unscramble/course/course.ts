import { computed, shallowRef } from "vue";
import { backend } from "../../../backend";
import type { ChapterDisplay, UnscrambleForm } from "../../../backend/wire";
import { nextUndone } from "../../../hall/nextUndone";
import { starsOf } from "./stars";

/** It is empty until `loadCourse` has finished. */
export const chapters = shallowRef<ChapterDisplay[]>([]);
export const levels = computed(() => chapters.value.flatMap((chapter) => chapter.levels));

export async function loadCourse(): Promise<void> {
  if (!chapters.value.length) chapters.value = (await backend.setupForm<UnscrambleForm>("unscramble")).course;
}

export const numberOf = (level: string) => levels.value.findIndex(({ id }) => id === level) + 1;
export const totalStars = computed(() => levels.value.reduce((sum, { id }) => sum + starsOf(id), 0));

export const nextLevel = computed(() => nextUndone(levels.value, ({ id }) => starsOf(id)));
