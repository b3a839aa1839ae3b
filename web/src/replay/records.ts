import { shallowRef } from "vue";
import { backend } from "../backend";
import { BackendError } from "../backend/errors";
import { bytesOf } from "../hall/files";
import { addRecordPicture } from "../ui/pictures";
import { attachmentsOf } from "./attachments";
import type { LoadedReplay } from "./loading";

/** The record that `/replay` shows. It lives only in this tab's memory. */
export const record = shallowRef<LoadedReplay | null>(null);

// A record may start with these bytes: white space, and parts of byte order marks and wide characters.
const PADDING = [0x00, 0x09, 0x0a, 0x0d, 0x20, 0xbb, 0xbf, 0xef, 0xfe, 0xff];

let latest: File | undefined;

/** Whether the file's first character is an opening brace, in any Unicode encoding. */
export async function startsLikeRecord(file: File): Promise<boolean> {
  const start = new Uint8Array(await bytesOf(file.slice(0, 16)));
  return start.find((byte) => !PADDING.includes(byte)) === "{".charCodeAt(0);
}

/** Fetches a record file's replay and puts it in `record`, unless a newer file was opened meanwhile. */
export async function openRecord(file: File): Promise<void> {
  latest = file;
  // A browser reports an upload that is refused midway as a broken connection, with no cause.
  const { maxRecordBytes, gallery } = await backend.hallInfo();
  if (file.size > maxRecordBytes)
    throw new Error(`the file is over the limit of ${maxRecordBytes / 2 ** 20} MB`);
  const body = await bytesOf(file);

  const seenBy = (seat: number | null) => backend.recordReplay(body, seat);

  const replay = await seenBy(null).catch(async (error) => {
    // The server's line and column help with a damaged record, but not with a file that is no record.
    const wrongFile =
      error instanceof BackendError && error.status === 422 && !(await startsLikeRecord(file));
    throw wrongFile && file.size
      ? new Error("it is not a game’s record, which “Record” saves when a game is over")
      : error;
  });
  if (file !== latest) return;
  for (const [id, picture] of attachmentsOf(body)) {
    // A record must not replace a picture of the gallery.
    if (!gallery.some((card) => card.id === id)) addRecordPicture(id, picture);
  }
  record.value = { replay, played: body, seenBy };
}
