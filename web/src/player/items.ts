// Small values that belong to the player, such as decks and personal bests. Every device of theirs has them.
import { useEventListener } from "@vueuse/core";
import { computed, shallowRef, watch } from "vue";
import { backend } from "../backend";
import { BackendError } from "../backend/errors";
import type { Item } from "../backend/wire";
import { askBeforeClosing } from "../ui/beforeUnload";
import { randomId } from "../ui/ids";
import { notify } from "../ui/notices";
import { Stored } from "../ui/storage";
import { errorSentence } from "../ui/text";
import { asPlayer, me, myId, onPlayerChange, wakePlayer } from "./me";

/** A change that the backend has not confirmed. A `value` of null deletes the item. */
type Unsent = Item & { id: string; minor?: boolean };

const FORMAT = 1;
// A request's body can have 64 kB, and a character can take three bytes.
const BATCH_CHARACTERS = 20_000;
const RETRY_MS = 5000;

// Changes are stored before they are sent, so they outlast a closed tab and a dropped connection.
const stored = new Stored<Unsent[]>("unsentItems", []);
const unsent = shallowRef(stored.read());
const confirmed = shallowRef<Item[]>([]);

const isSameItem = (a: Item, b: Item) => a.collection === b.collection && a.key === b.key;

function rewriteUnsent(change: (all: Unsent[]) => Unsent[]): void {
  unsent.value = change(stored.read());
  if (unsent.value.length) stored.write(unsent.value);
  else stored.clear();
}

/** One collection of items, by key. A change shows at once. */
export class PlayerItems<T> {
  /** The oldest is first. */
  readonly all = computed(() => {
    const own = [...confirmed.value, ...unsent.value].filter(({ collection }) => collection === this.name);
    const latest = new Map(own.map(({ key, value }) => [key, value as { format: number; value: T } | null]));
    return new Map(
      [...latest].flatMap(([key, item]) => (item?.format === FORMAT ? [[key, item.value] as const] : [])),
    );
  });

  /** Changes to a `minor` collection wait for the browser to have a player, and do not make one. */
  constructor(
    private readonly name: string,
    private readonly minor = false,
  ) {}

  /** With null, the item is deleted. */
  set(key: string, value: T | null): void {
    const change = {
      minor: this.minor,
      id: randomId(),
      collection: this.name,
      key,
      value: value === null ? null : { format: FORMAT, value },
    };
    rewriteUnsent((all) =>
      all.some((old) => isSameItem(old, change))
        ? all.map((old) => (isSameItem(old, change) ? change : old))
        : [...all, change],
    );
    syncItems();
  }
}

function nextBatch(): Unsent[] {
  let size = 0;
  return stored.read().filter((change, at) => {
    size += JSON.stringify(change).length;
    return !at || size < BATCH_CHARACTERS;
  });
}

async function send(batch: Unsent[]): Promise<void> {
  try {
    confirmed.value = await asPlayer(() => backend.changeItems(batch));
  } catch (error) {
    if (!(error instanceof BackendError && [413, 422].includes(error.status))) throw error;
    // One change that can never be stored must not take the others with it, or hold them up.
    if (batch.length > 1) {
      for (const change of batch) await send([change]);
      return;
    }
    notify(`A change was not saved. ${errorSentence(error)}`);
  }
  rewriteUnsent((all) => all.filter(({ id }) => !batch.some((sent) => sent.id === id)));
}

async function exchange(): Promise<void> {
  const isDue = () => stored.read().some(({ minor }) => me.value || !minor);
  if (!isDue()) confirmed.value = me.value ? await backend.items() : [];
  while (isDue()) await send(nextBatch());
  unsent.value = stored.read();
}

let latest = Promise.resolve();
let isQueued = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Sends what is unsent, and fetches the items. One exchange runs at a time, so no old reply hides a change. */
export function syncItems(): Promise<void> {
  if (isQueued) return latest;
  isQueued = true;
  latest = latest.then(async () => {
    isQueued = false;
    clearTimeout(retry);
    await exchange().catch(() => {
      retry = setTimeout(syncItems, RETRY_MS);
    });
  });
  return latest;
}

/** Whether changes would be lost if the tab closed now. */
export const hasUnsavedItems = () => stored.isUnsaved && stored.read().some(({ minor }) => !minor);

/** Keeps the items up to date from now on. */
export function followItems(): void {
  watch(myId, syncItems);
  onPlayerChange(["items"], syncItems);
  useEventListener("storage", () => {
    // Another tab's change shows at once, and stays until the next exchange has fetched it.
    const added = stored.read().filter(({ id }) => !unsent.value.some((known) => known.id === id));
    if (added.length) unsent.value = [...unsent.value, ...added];
    if (unsent.value.length && !me.value) wakePlayer();
  });
  askBeforeClosing(hasUnsavedItems);
}
