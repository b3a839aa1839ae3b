import type { Ref } from "vue";
import { backend } from "../../backend";
import { download } from "../../ui/download";
import { notify } from "../../ui/notices";
import { StoredFile } from "../../ui/storedFile";
import { base64Of, chooseFile, onFile } from "../files";

interface PackFile {
  name: string;
  base64: string;
}

/** What every game's checker says of a pack. */
export interface Findings {
  name: string;
  faults: string[];
  warnings: string[];
}

/** A pack that the server has checked. The shipped one has no file. */
export interface CheckedPack<Report extends Findings = Findings> {
  file?: PackFile;
  report: Report;
}

// This is over the server's limit for a pack and under its limit for a request, so the server explains the refusal.
const MOST_SENT = 5.5 * 2 ** 20;

export const packTitle = ({ report, file }: CheckedPack) => report.name || file?.name;

export const choosePack = () => chooseFile(".json,.yaml,.yml,.txt");

/** Loads and keeps the player's pack for a game that has the tools `GAME-check` and `GAME-pack`. */
export function packsOf<Report extends Findings>(
  game: string,
  shippedReport = () => backend.runTool<Report>(`${game}-check`, {}),
) {
  type Pack = CheckedPack<Report>;

  const storedFile = new StoredFile<PackFile>(`${game}.pack`);
  /** The current pack is cached, so that megabytes are not checked again on every page. */
  let chosen: Pack | undefined;

  const shippedPack = async (): Promise<Pack> => ({ report: await shippedReport() });

  async function check(file: PackFile): Promise<Pack> {
    return { file, report: await backend.runTool(`${game}-check`, { pack: file.base64 }) };
  }

  /** Sends the file's bytes to be checked. Only the server decodes them. */
  async function checkPack(file: File): Promise<Pack> {
    return check({ name: file.name, base64: await base64Of(file.slice(0, MOST_SENT)) });
  }

  /** The pack that this browser last loaded on any of the game's pages, or else the shipped one. */
  async function currentPack(): Promise<Pack> {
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
  async function setCurrentPack(pack?: Pack): Promise<void> {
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

  const hasOwnPack = async () => Boolean(chosen?.file ?? (await storedFile.read()));

  /**
   * While the calling page is mounted, a chosen or dropped pack becomes the current one. One with faults goes
   * to `faulty`.
   */
  function acceptPackFiles(faulty: Ref<Pack | undefined>, use: () => unknown): void {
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

  async function saveShipped(): Promise<void> {
    const { yaml } = await backend.runTool<{ yaml: string }>(`${game}-pack`, {});
    download(`${game}-pack.yaml`, new Blob([yaml]));
  }

  return { shippedPack, currentPack, setCurrentPack, hasOwnPack, acceptPackFiles, saveShipped };
}
