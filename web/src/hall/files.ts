import { onScopeDispose, ref, shallowReactive } from "vue";
import { notices, notify } from "../ui/notices";
import { errorSentence } from "../ui/text";

export interface FileHandler {
  /** Shown while a file is dragged over the page. */
  prompt: string;
  /** Reads the file, and returns a function that uses it. That is called unless a newer file has arrived meanwhile. */
  read(file: File): Promise<() => unknown>;
}

/** The name of the file being read, if one is. */
export const fileBeingRead = ref<string | null>(null);
export const fileHandlers = shallowReactive<FileHandler[]>([]);

let latest: File | null = null;

/** While the calling component is mounted, the handler gets the files that are chosen, dropped or pasted. */
export function onFile(handler: FileHandler): void {
  fileHandlers.push(handler);
  onScopeDispose(() => fileHandlers.splice(fileHandlers.indexOf(handler), 1));
}

/** Reads a file with `read`, or else with the newest handler, and shows any failure as a notice. */
export async function handleFile(file: File, read = fileHandlers.at(-1)?.read): Promise<void> {
  latest = file;
  fileBeingRead.value = file.name;
  notices.clear();
  try {
    const use = await read?.(file);
    if (file === latest) await use?.();
  } catch (error) {
    notify(`Cannot use “${file.name}”. ${errorSentence(error)}`);
  } finally {
    if (file === latest) fileBeingRead.value = null;
  }
}

/** Reads a file, and rejects with a plain cause if it is a folder. */
export function bytesOf(file: Blob): Promise<ArrayBuffer> {
  return file.arrayBuffer().catch(() => {
    throw new Error("it is a folder, or a file that cannot be read");
  });
}

export async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await bytesOf(file));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

let chooser: HTMLInputElement | undefined;

/** Opens the browser's file chooser, and passes the chosen file to `handleFile`. */
export function chooseFile(accept: string, read?: FileHandler["read"]): void {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = accept;
  input.hidden = true;
  input.onchange = () => input.files?.[0] && handleFile(input.files[0], read);
  // Safari may never fire `change` at an input that is not in the document.
  chooser?.remove();
  chooser = document.body.appendChild(input);
  input.click();
}
