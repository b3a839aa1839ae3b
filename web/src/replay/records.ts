import { shallowRef } from "vue";
import { hallInfo, lendPicture, request } from "../common/api";
import { bytesOf } from "../hall/files";
import type { Replay } from "../wire";
import { attachmentsOf } from "./attachments";
import type { Source } from "./source";

/** The record that `/replay` shows. It lives only in this tab's memory. */
export const record = shallowRef<Source | null>(null);

let latest: File | undefined;

export async function openRecord(file: File): Promise<void> {
  latest = file;
  // A browser reports an upload that is refused midway as a broken connection, with no cause.
  const { maxRecordBytes, gallery } = await hallInfo();
  if (file.size > maxRecordBytes)
    throw new Error(`the file is over the limit of ${maxRecordBytes / 2 ** 20} MB`);
  const body = await bytesOf(file);

  async function seenBy(seat: number | null): Promise<Replay> {
    const query = seat === null ? "" : `?seat=${seat}`;
    return (await request(`/api/replays${query}`, { method: "POST", body })).json();
  }

  const replay = await seenBy(null);
  if (file !== latest) return;
  for (const [id, picture] of attachmentsOf(body)) {
    // A stranger's file must not repaint the gallery.
    if (!gallery.some((card) => card.id === id)) lendPicture(id, URL.createObjectURL(picture));
  }
  record.value = { replay, seenBy };
}
