import type { Ref } from "vue";
import { post } from "../common/api";
import { count } from "../common/words";
import { bytesOf, chooseFile, onFile } from "../hall/files";
import type { LayoutCard, PackReport } from "../wire";

/** A pack that the server has checked. The shipped one has no file. */
export interface Pack {
  file?: { name: string; base64: string };
  report: PackReport;
}

// Past the server's limit for a pack and short of its limit for a request, so the server words the refusal.
const MOST_SENT = 5.5 * 2 ** 20;

export async function shippedPack(): Promise<Pack> {
  return { report: await post("/api/tools/demonweb-check", {}) };
}

/** The file goes as its bytes, since only the server knows how to read every encoding. */
async function checkPack(file: File): Promise<Pack> {
  const bytes = new Uint8Array(await bytesOf(file.slice(0, MOST_SENT)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return {
    file: { name: file.name, base64 },
    report: await post("/api/tools/demonweb-check", { pack: base64 }),
  };
}

/** A name like `3-player-compact` is put in words. Any other is its maker's choice, and stays. */
export function layoutTitle({ name, players, tiles }: LayoutCard): string {
  const [, kind] = name.match(`^${players}-player(?:-|$)(.*)`) ?? [];
  const who = count(players, "player");
  if (kind === undefined) return `${name} (${count(tiles, "tile")}, for ${players})`;
  return `${kind ? `${who}, ${kind}` : who} (${count(tiles, "tile")})`;
}

export const choosePack = () => chooseFile(".json,.yaml,.yml,.txt");

/** While the calling page lives, a chosen or dropped pack is used, or else put in `faulty`. */
export function takePacks(faulty: Ref<Pack | undefined>, use: (pack: Pack) => void): void {
  onFile({
    prompt: "Drop your pack, as JSON or YAML",
    read: async (file) => {
      const checked = await checkPack(file);
      return () => {
        if (checked.report.faults.length) faulty.value = checked;
        else use(checked);
      };
    },
  });
}
