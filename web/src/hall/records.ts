import type { Router } from "vue-router";
import { openRecord } from "../replay/records";
import { bytesOf } from "./files";

// White space, and the bytes of byte order marks and wide characters.
const PADDING = [0x00, 0x09, 0x0a, 0x0d, 0x20, 0xbb, 0xbf, 0xef, 0xfe, 0xff];

/** A record is JSON, in any encoding and under any name. */
export async function looksLikeRecord(file: File): Promise<boolean> {
  if (/\.(json|txt)$/i.test(file.name) || /^(text\/|application\/json)/.test(file.type)) return true;
  const start = new Uint8Array(await bytesOf(file.slice(0, 16)));
  return start.find((byte) => !PADDING.includes(byte)) === "{".charCodeAt(0);
}

/** Reads a record, and returns the way to its replay. */
export async function readRecord(file: File, router: Router): Promise<() => unknown> {
  await openRecord(file);
  return () => router.push({ path: "/replay", force: true });
}
