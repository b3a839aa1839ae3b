import { shallowRef } from "vue";
import { hallInfo, lendPicture, request, ServerError } from "../backend/api";
import type { Replay } from "../backend/wire";
import { bytesOf } from "../hall/files";
import { attachmentsOf } from "./attachments";
import type { Source } from "./source";

/** The record that `/replay` shows. It lives only in this tab's memory. */
export const record = shallowRef<Source | null>(null);

// White space, and the bytes of byte order marks and wide characters.
const PADDING = [0x00, 0x09, 0x0a, 0x0d, 0x20, 0xbb, 0xbf, 0xef, 0xfe, 0xff];

let latest: File | undefined;

export async function startsLikeRecord(file: File): Promise<boolean> {
  const start = new Uint8Array(await bytesOf(file.slice(0, 16)));
  return start.find((byte) => !PADDING.includes(byte)) === "{".charCodeAt(0);
}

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

  const replay = await seenBy(null).catch(async (error) => {
    // A line and a column help with a damaged record, but not with the wrong file.
    const wrongFile = error instanceof ServerError && error.status === 422 && !(await startsLikeRecord(file));
    throw wrongFile && file.size
      ? new Error("it is not a game’s record, which “Record” saves when a game is over")
      : error;
  });
  if (file !== latest) return;
  for (const [id, picture] of attachmentsOf(body)) {
    // A stranger's file must not repaint the gallery.
    if (!gallery.some((card) => card.id === id)) lendPicture(id, URL.createObjectURL(picture));
  }
  record.value = { replay, seenBy };
}
