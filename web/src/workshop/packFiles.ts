import { shallowRef } from "vue";
import type { OpenedDraft } from "../backend/wire";
import { base64Of, onFile } from "../hall/files";
import { packBytes } from "../hall/packs/packs";
import { download } from "../ui/download";
import { notify } from "../ui/notices";
import type { Workshop } from "./workshop";

/** The draft as a pack's file. It is indented unless that would take it over the limit. */
export function packFile({ draft, start, game }: Workshop): File {
  const pack: { format: number; name?: string } = {
    format: Number(start.shipped.format),
    ...draft.values.value,
  };
  const name = `${
    pack.name
      ?.replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()
      .slice(0, 60) || `${game.name}-pack`
  }.json`;
  const indented = new File([JSON.stringify(pack, null, 1)], name);
  return indented.size <= start.maxBytes ? indented : new File([JSON.stringify(pack)], name);
}

/** The draft as the tools and the option `pack_file` take it. */
export const packBase64 = ({ draft }: Workshop) => base64Of(new Blob([JSON.stringify(draft.values.value)]));

/** Opens, saves and clears the draft. While the calling page is mounted, it opens a dropped file too. */
export function usePackFiles(workshop: Workshop) {
  const { draft } = workshop;
  /** A pack that would replace a draft which is in no file. */
  const waiting = shallowRef<OpenedDraft>();
  const notes = shallowRef<string[]>([]);

  function replace(opened: OpenedDraft): void {
    draft.change(opened.draft);
    draft.markInFile();
    workshop.show();
    notes.value = opened.notes;
  }

  function offer(opened: OpenedDraft): void {
    if (draft.isInFile.value) replace(opened);
    else waiting.value = opened;
  }

  function save(): void {
    const file = packFile(workshop);
    download(file.name, file);
    if (file.size <= workshop.start.maxBytes) draft.markInFile();
    else notify("That file is too large to be opened again. Shorten the pack, and save it once more.");
  }

  onFile({
    prompt: "Drop a pack to open it, as JSON or YAML",
    async read(file) {
      const opened = await workshop.ask<OpenedDraft>("open", { file: await packBytes(file) });
      return () => offer(opened);
    },
  });

  return { waiting, notes, replace, save, clear: () => offer({ draft: {}, notes: [] }) };
}
