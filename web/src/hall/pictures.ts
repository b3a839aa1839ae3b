import { backend } from "../backend";
import type { PictureInfo } from "../backend/wire";
import { bytesOf, chooseFile, onFile } from "./files";

/** While the calling component is mounted, files are uploaded as pictures and passed to `take`. */
export function onPicture(take: (picture: PictureInfo) => unknown): void {
  onFile({
    prompt: "Drop your picture to play it",
    read: async (file) => {
      const picture = await uploadPicture(file);
      return () => take(picture);
    },
  });
}

/** Uploads a picture. `meanwhile` is called once the upload has begun, so that it does not compete for a connection. */
export async function uploadPicture(file: File, meanwhile?: () => unknown): Promise<PictureInfo> {
  // A browser reports an upload that is refused midway as a broken connection, with no cause.
  const limit = (await backend.hallInfo()).maxPictureBytes;
  if (file.size > limit) throw new Error(`the file is over the limit of ${limit / 2 ** 20} MB`);
  const reply = backend.uploadPicture(await bytesOf(file));
  meanwhile?.();
  return reply;
}

export function choosePicture(): void {
  chooseFile("image/*,.heic,.heif,.avif,.tif,.tiff");
}
