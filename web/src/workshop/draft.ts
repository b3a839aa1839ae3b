import { computed, ref, shallowRef, watch } from "vue";
import { oneAtATime } from "../ui/oneAtATime";
import { StoredFile } from "../ui/storedFile";
import type { Path, Values } from "./values";

/** A pack's JSON, and the path to what the page shows of it. */
interface Version {
  values: Values;
  shown: Path;
}

interface StoredDraft extends Version {
  /** Whether the user has a file that holds the same. */
  isInFile: boolean;
}

const MOST_UNDOS = 300;

/** The pack that is being made for one game. It has undo, is stored at every change, and is shared by tabs. */
export async function openDraft(game: string) {
  const storage = new StoredFile<StoredDraft>(`${game}.draft`);
  const otherTabs = new BroadcastChannel(`tilehall.${game}.draft`);
  const found = await storage.readOrFail().catch(() => null);
  const stored = found ?? { values: {}, shown: [], isInFile: true };

  const values = shallowRef(stored.values);
  const shown = shallowRef(stored.shown);
  const inFile = shallowRef(stored.isInFile ? stored.values : undefined);
  const isInFile = computed(() => inFile.value === values.value);
  const past = shallowRef<Version[]>([]);
  const future = shallowRef<Version[]>([]);
  const storing = ref<"done" | "busy" | "refused">(found === null ? "refused" : "done");
  /** The field that made the last change, if that was typed. */
  let typingIn: string | undefined;
  /** The values that the other tabs have too. */
  let shared = stored.values;

  /** Changes that are typed into one field, one after another, are undone together. */
  function change(next: Values, field?: string): void {
    if (!field || field !== typingIn)
      past.value = [...past.value.slice(1 - MOST_UNDOS), { values: values.value, shown: shown.value }];
    typingIn = field;
    future.value = [];
    values.value = next;
  }

  function travel(from: typeof past, to: typeof past): void {
    const version = from.value.at(-1);
    if (!version) return;
    from.value = from.value.slice(0, -1);
    // Both directions show the place of the change, wherever the user has looked since.
    to.value = [...to.value, { values: values.value, shown: version.shown }];
    [values.value, shown.value, typingIn] = [version.values, version.shown, undefined];
  }

  const store = oneAtATime(async () => {
    const now = { values: values.value, shown: shown.value, isInFile: isInFile.value };
    if (now.values !== shared) otherTabs.postMessage(now);
    shared = now.values;
    // A stored draft that could not be read must not be written over.
    if (found === null) return;
    storing.value = "busy";
    storing.value = await storage.write(now).then(
      () => "done",
      () => "refused",
    );
  });
  watch([values, shown, isInFile], store);

  addEventListener("focusout", () => {
    typingIn = undefined;
  });

  otherTabs.onmessage = ({ data }: MessageEvent<StoredDraft>) => {
    shared = data.values;
    if (data.isInFile) inFile.value = data.values;
    change(data.values, "another tab");
  };

  return {
    values: computed(() => values.value),
    shown,
    storing,
    isInFile,
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    change,
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    markInFile() {
      inFile.value = values.value;
    },
  };
}

export type Draft = Awaited<ReturnType<typeof openDraft>>;
