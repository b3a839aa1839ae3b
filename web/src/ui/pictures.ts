import { backend } from "../backend";

// A record carries its own pictures, which the backend may not have. These are their addresses, by id.
const recordPictures = new Map<string, string>();

export function addRecordPicture(id: string, picture: Blob): void {
  recordPictures.set(id, URL.createObjectURL(picture));
}

export const pictureUrl = (id: string) => recordPictures.get(id) ?? backend.pictureUrl(id);

export const thumbnailUrl = (id: string) => recordPictures.get(id) ?? backend.thumbnailUrl(id);

/** Loads and decodes a picture, for drawing on a canvas. */
export async function loadBitmap(id: string): Promise<ImageBitmap> {
  const src = recordPictures.get(id);
  if (!src) return createImageBitmap(await backend.picture(id));
  const image = Object.assign(new Image(), { src });
  await image.decode().catch(() => {
    throw new Error("the picture in this record is damaged");
  });
  return createImageBitmap(image);
}
