import type { Ref } from "vue";
import { backend } from "../../backend";
import type { LayoutCard, MapReply, MapRequest, PackReport } from "../../backend/wire";
import { bytesOf, chooseFile, onFile } from "../../hall/files";
import { notify } from "../../ui/notices";
import { StoredFile } from "../../ui/storedFile";
import { count } from "../../ui/text";

interface PackFile {
  name: string;
  base64: string;
}

/** A pack that the server has checked. The shipped one has no file. */
export interface Pack {
  file?: PackFile;
  report: PackReport;
}

// This is over the server's limit for a pack and under its limit for a request, so the server explains the refusal.
const MOST_SENT = 5.5 * 2 ** 20;

const storedFile = new StoredFile<PackFile>("demonweb.pack");
/** The current pack is cached, so that megabytes are not checked again on every page. */
let chosen: Pack | undefined;

/** The report on the pack that comes with Tilehall. */
export async function shippedPack(): Promise<Pack> {
  return { report: await backend.runTool("demonweb-check", {}) };
}

async function check(file: PackFile): Promise<Pack> {
  return { file, report: await backend.runTool("demonweb-check", { pack: file.base64 }) };
}

/** Sends the file's bytes to be checked. Only the server decodes them. */
async function checkPack(file: File): Promise<Pack> {
  const bytes = new Uint8Array(await bytesOf(file.slice(0, MOST_SENT)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return check({ name: file.name, base64 });
}

/** The pack that this browser last loaded, in the set-up form or the map maker, or else the shipped one. */
export async function currentPack(): Promise<Pack> {
  if (chosen) return chosen;
  const file = await storedFile.read();
  const pack = await (file ? check(file) : shippedPack());
  // The pack passed when it was loaded, but the server may have been upgraded since.
  const [fault] = pack.report.faults;
  if (fault) throw new Error(`your pack “${file?.name}” no longer passes the check: ${fault}`);
  // Another pack may have been dropped on the page meanwhile.
  chosen ??= pack;
  return chosen;
}

/** Stores the pack as the current one. With no pack, the shipped one is used again. */
export async function setCurrentPack(pack?: Pack): Promise<void> {
  chosen = pack;
  if (!pack?.file) return storedFile.clear();
  try {
    await storedFile.write(pack.file);
  } catch {
    // The previous pack must not come back after a reload.
    await storedFile.clear();
    notify(`This browser will not store “${pack.file.name}”, so you must load it again after a reload.`);
  }
}

export const hasOwnPack = async () => Boolean(chosen?.file ?? (await storedFile.read()));

export const packTitle = ({ report, file }: Pack) => report.name || file?.name;

/** Asks the map maker's tool for a map from that pack. */
export function makeMap({ file }: Pack, request: MapRequest): Promise<MapReply> {
  return backend.runTool("demonweb-map", { pack: file?.base64, ...request });
}

/** A layout's label. A name like `3-player-compact` is reworded, and any other name is kept. */
export function layoutTitle({ name, players, tiles }: LayoutCard): string {
  const [, kind] = name.match(`^${players}-player(?:-|$)(.*)`) ?? [];
  const who = count(players, "player");
  if (kind === undefined) return `${name} (${count(tiles, "tile")}, for ${players})`;
  return `${kind ? `${who}, ${kind}` : who} (${count(tiles, "tile")})`;
}

export const choosePack = () => chooseFile(".json,.yaml,.yml,.txt");

/**
 * While the calling page is mounted, a chosen or dropped pack becomes the current one. One with faults goes to
 * `faulty`.
 */
export function acceptPackFiles(faulty: Ref<Pack | undefined>, use: () => unknown): void {
  onFile({
    prompt: "Drop your pack, as JSON or YAML",
    read: async (file) => {
      const checked = await checkPack(file);
      return async () => {
        if (checked.report.faults.length) faulty.value = checked;
        else await setCurrentPack(checked).then(use);
      };
    },
  });
}
