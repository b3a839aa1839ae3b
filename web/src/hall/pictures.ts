import { onScopeDispose, ref } from "vue";
import { hallInfo, request } from "../common/api";
import { notices, notify } from "../common/notices";
import { causeOf, sentence } from "../common/words";
import type { PictureCard } from "../wire";

type Taker = (picture: PictureCard) => void | Promise<void>;

/** The name of the file being read, if one is. */
export const uploading = ref<string | null>(null);

const takers: Taker[] = [];
let latest: File | null = null;

/** While the calling component lives, it gets the pictures that are chosen, dropped or pasted. */
export function onPicture(taker: Taker): void {
  takers.push(taker);
  onScopeDispose(() => takers.splice(takers.indexOf(taker), 1));
}

export async function offerPicture(file: File): Promise<void> {
  latest = file;
  uploading.value = file.name;
  notices.clear();
  try {
    const picture = await upload(file);
    if (file === latest) await takers.at(-1)?.(picture);
  } catch (error) {
    notify(`Cannot use “${file.name}”. ${sentence(causeOf(error))}`);
  } finally {
    if (file === latest) uploading.value = null;
  }
}

async function upload(file: File): Promise<PictureCard> {
  // A browser reports an upload that is refused midway as a broken connection, with no cause.
  const limit = (await hallInfo()).maxPictureBytes;
  if (file.size > limit) throw new Error(`the file is over the limit of ${limit / 2 ** 20} MB`);
  const body = await file.arrayBuffer().catch(() => {
    throw new Error("it is a folder, or a file that cannot be read");
  });
  return (await request("/api/pictures", { method: "POST", body })).json();
}

export function choosePicture(): void {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = "image/*,.heic,.heif,.avif,.tif,.tiff";
  input.onchange = () => input.files?.[0] && offerPicture(input.files[0]);
  input.click();
}
