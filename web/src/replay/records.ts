import { shallowRef } from "vue";
import { hallInfo, request } from "../common/api";
import { bytesOf } from "../hall/files";
import type { Replay } from "../wire";

export interface OpenRecord {
  name: string;
  bytes: ArrayBuffer;
  /** As a spectator saw it. */
  replay: Replay;
}

/** The record that `/replay` shows. It lives only in this tab's memory. */
export const record = shallowRef<OpenRecord | null>(null);

export async function replayOfRecord(bytes: ArrayBuffer, seat: number | null): Promise<Replay> {
  const query = seat === null ? "" : `?seat=${seat}`;
  return (await request(`/api/replays${query}`, { method: "POST", body: bytes })).json();
}

export async function openRecord(file: File): Promise<void> {
  // A browser reports an upload that is refused midway as a broken connection, with no cause.
  const limit = (await hallInfo()).maxRecordBytes;
  if (file.size > limit) throw new Error(`the file is over the limit of ${limit / 2 ** 20} MB`);
  const bytes = await bytesOf(file);
  record.value = { name: file.name, bytes, replay: await replayOfRecord(bytes, null) };
}
