import type { Router } from "vue-router";
import { openRecord, startsLikeRecord } from "../replay/records";

/** Whether a file may be a record, which is JSON in any encoding and under any name. */
export async function looksLikeRecord(file: File): Promise<boolean> {
  if (/\.(json|txt)$/i.test(file.name) || /^(text\/|application\/json)/.test(file.type)) return true;
  return startsLikeRecord(file);
}

/** Reads a record, and returns a function that opens its replay. */
export async function readRecord(file: File, router: Router): Promise<() => unknown> {
  await openRecord(file);
  return () => router.push({ path: "/replay", force: true });
}
