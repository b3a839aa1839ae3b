// Exports and imports everything. Python does the games, and this file adds what the pages keep for themselves.
import { call, callForBody } from "../backend/site/python";
import type { Imported } from "../backend/wire";
import { bytesOf } from "../hall/files";
import { syncItems } from "../player/items";
import { download } from "../ui/download";
import { Stored, storedNames } from "../ui/storage";
import { StoredFile, storedFileNames } from "../ui/storedFile";

// Python has the same limit, but a larger file would use up the memory on its way there.
const MOST_MB = 500;
// These are about work in progress in one browser. Elsewhere they could repeat a move or a deletion.
const NOT_EXPORTED = /^(progress\.|attempt\.|deletions$|seats$|invites\.|claim\.)/;

const places = {
  settings: (name: string) => new Stored<unknown>(name, undefined),
  files: (name: string) => new StoredFile<unknown>(name),
};

export async function exportEverything(): Promise<void> {
  await syncItems();
  const settings = storedNames().filter((name) => !NOT_EXPORTED.test(name));
  const files = (await storedFileNames()).map(async (name) => [name, await places.files(name).readOrFail()]);
  const pages = {
    settings: Object.fromEntries(settings.map((name) => [name, places.settings(name).read()])),
    files: Object.fromEntries(await Promise.all(files)),
  };
  const file = await callForBody("export_all", {}, new TextEncoder().encode(JSON.stringify(pages)));
  download(
    `tilehall-${new Date().toLocaleDateString("sv")}.zip`,
    new Blob([file], { type: "application/zip" }),
  );
}

async function restore(
  place: { write(value: unknown): unknown },
  name: string,
  value: unknown,
): Promise<void> {
  await place.write(value);
  // A workshop that is open in another tab would write its own draft over this one.
  if (name.endsWith(".draft")) new BroadcastChannel(`tilehall.${name}`).postMessage(value);
}

/** Adds what the file has. What differs here is kept and counted, or with `replace` takes the file's value. */
export async function importEverything(file: File, replace: boolean): Promise<Imported> {
  if (file.size > MOST_MB << 20) throw new Error(`the file is over the limit of ${MOST_MB} MB`);
  const imported = await call<Imported>("import_all", { replace }, await bytesOf(file));
  for (const [kind, placeOf] of Object.entries(places))
    for (const [name, value] of Object.entries(imported.pages[kind] ?? {})) {
      if (NOT_EXPORTED.test(name)) continue;
      const own = await placeOf(name).read();
      if (own === undefined || replace) await restore(placeOf(name), name, value);
      else if (JSON.stringify(own) !== JSON.stringify(value)) imported.differing++;
    }
  await syncItems();
  return imported;
}

export async function erasePageStorage(): Promise<void> {
  for (const name of storedNames()) places.settings(name).clear();
  for (const name of await storedFileNames()) await places.files(name).clear();
}
