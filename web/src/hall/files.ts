import { onScopeDispose, ref, shallowReactive } from "vue";
import { notices, notify } from "../ui/notices";
import { explained } from "../ui/words";

export interface FileTaker {
  /** Shown while a file is dragged over the page. */
  prompt: string;
  /** Reads the file, and returns what to do if no later one has been handed over meanwhile. */
  read(file: File): Promise<() => unknown>;
}

/** The name of the file being read, if one is. */
export const reading = ref<string | null>(null);
export const takers = shallowReactive<FileTaker[]>([]);

let latest: File | null = null;

/** While the calling component lives, it gets the files that are chosen, dropped or pasted. */
export function onFile(taker: FileTaker): void {
  takers.push(taker);
  onScopeDispose(() => takers.splice(takers.indexOf(taker), 1));
}

export async function offerFile(file: File, read = takers.at(-1)?.read): Promise<void> {
  latest = file;
  reading.value = file.name;
  notices.clear();
  try {
    const use = await read?.(file);
    if (file === latest) await use?.();
  } catch (error) {
    notify(`Cannot use “${file.name}”. ${explained(error)}`);
  } finally {
    if (file === latest) reading.value = null;
  }
}

export function bytesOf(file: Blob): Promise<ArrayBuffer> {
  return file.arrayBuffer().catch(() => {
    throw new Error("it is a folder, or a file that cannot be read");
  });
}

let chooser: HTMLInputElement | undefined;

export function chooseFile(accept: string, read?: FileTaker["read"]): void {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = accept;
  input.hidden = true;
  input.onchange = () => input.files?.[0] && offerFile(input.files[0], read);
  // Safari may never fire `change` at an input that is not in the document.
  chooser?.remove();
  chooser = document.body.appendChild(input);
  input.click();
}
