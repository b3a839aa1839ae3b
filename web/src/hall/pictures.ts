import { hallInfo, request } from "../backend/api";
import type { PictureInfo } from "../backend/wire";
import { bytesOf, chooseFile, onFile } from "./files";

/** While the calling component lives, files are taken as pictures. */
export function onPicture(take: (picture: PictureInfo) => unknown): void {
  onFile({
    prompt: "Drop your picture to play it",
    read: async (file) => {
      const picture = await uploadPicture(file);
      return () => take(picture);
    },
  });
}

/** `meanwhile` waits until the file is on its way, since a browser has only a few connections to share. */
export async function uploadPicture(file: File, meanwhile?: () => unknown): Promise<PictureInfo> {
  // A browser reports an upload that is refused midway as a broken connection, with no cause.
  const limit = (await hallInfo()).maxPictureBytes;
  if (file.size > limit) throw new Error(`the file is over the limit of ${limit / 2 ** 20} MB`);
  const reply = request("/api/pictures", { method: "POST", body: await bytesOf(file) });
  meanwhile?.();
  return (await reply).json();
}

export function choosePicture(): void {
  chooseFile("image/*,.heic,.heif,.avif,.tif,.tiff");
}
