import { backend } from "../../../backend";
import type { OpenedMap } from "../../../backend/wire";
import { base64Of, bytesOf, chooseFile, fileHandlers, onFile } from "../../../hall/files";
import type { Pack } from "../packs";

// This is just over the server's limit for a map, so the server explains the refusal.
const MOST_SENT = 2 ** 20 + 1;
/** A drawing, or a key that maps have and packs do not. */
const MAP_SIGNS = /^\s*<|["\s{](tileId|sections)"?\s*:\s*["[\w]/;

async function looksLikeMap(file: File): Promise<boolean> {
  const text = new TextDecoder().decode(await bytesOf(file.slice(0, MOST_SENT)));
  // UTF-16 puts a zero byte beside each plain letter.
  return MAP_SIGNS.test(text.replaceAll("\0", ""));
}

/**
 * Opens the maps that are dropped on the page, and leaves other files to the handler that it already has.
 * Returns a function that asks for a map's file.
 */
export function acceptMapFiles(pack: () => Promise<Pack>, open: (map: OpenedMap) => void): () => void {
  const others = fileHandlers[fileHandlers.length - 1];

  async function read(file: File): Promise<() => void> {
    const request = { file: await base64Of(file.slice(0, MOST_SENT)), pack: (await pack()).file?.base64 };
    const map = await backend.runTool<OpenedMap>("demonweb-open-map", request);
    return () => open(map);
  }

  onFile({
    prompt: "Drop a saved map, or your pack",
    read: async (file) => ((await looksLikeMap(file)) ? read(file) : others.read(file)),
  });
  return () => chooseFile(".json,.yaml,.yml,.txt", read);
}
