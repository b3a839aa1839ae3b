// This browser's player, and the channel that says when something of theirs has changed.
import { createEventHook } from "@vueuse/core";
import { computed, ref, shallowRef, watch } from "vue";
import { backend } from "../backend";
import type { Channel } from "../backend/backend";
import { BackendError } from "../backend/errors";
import type { KnownPlayer, PlayerChanged, Refusal } from "../backend/wire";
import { lastingNotices } from "../ui/notices";

type Topic = PlayerChanged["topics"][number];

/** It is null until the browser has something to keep, so that a visitor or spectator gets no cookie. */
export const me = shallowRef<KnownPlayer | null>(null);
export const myId = computed(() => me.value?.id);

/** The state of the player's channel. It is "" while that works, or there is no player. */
export const channelTrouble = ref<"" | "stalled" | "offline">("");
/** Set by a page that shows `channelTrouble`. */
export const channelWatched = ref(false);

const changed = createEventHook<[Topic[]]>();
let channel: Channel | undefined;

/** Calls back when one of the topics has changed, or may have. In a component, this ends with it. */
export function onPlayerChange(topics: Topic[], callback: () => unknown): void {
  changed.on((told) => told.some((topic) => topics.includes(topic)) && callback());
}

export async function refreshMe(): Promise<void> {
  const before = me.value;
  const found = await backend.me();
  // The browser may have become a player while the request was under way.
  if (found || me.value === before) me.value = found;
}

let becoming: Promise<void> | undefined;

/** Makes a call that needs a player, and first gives the browser one if it has none. */
export async function asPlayer<T>(call: () => Promise<T>): Promise<T> {
  try {
    if (me.value) return await call();
  } catch (error) {
    // The cookie may have been cleared, or the device removed, since the page loaded.
    if (!(error instanceof BackendError && error.status === 401)) throw error;
  }
  becoming ??= backend
    .becomePlayer()
    .then((player) => {
      me.value = player;
    })
    .finally(() => {
      becoming = undefined;
    });
  await becoming;
  return call();
}

/** Checks at once that the channel works, and whether another tab has made this browser a player. */
export function wakePlayer(): void {
  if (channel) channel.wake();
  else refreshMe().catch(() => {});
}

function onMessage(message: PlayerChanged | Refusal): void {
  if (message.type === "changed") {
    channelTrouble.value = "";
    changed.trigger(message.topics);
  } else if (message.status === 401) me.value = null;
}

function follow(): Channel {
  return backend.followMe({
    onMessage,
    onDrop: () => {
      channelTrouble.value = "offline";
    },
    onStall: (stalled) => {
      if (channelTrouble.value !== "offline") channelTrouble.value = stalled ? "stalled" : "";
    },
    isWatched: () => channelWatched.value && !document.hidden,
  });
}

watch(myId, (id, before) => {
  if (before && !id)
    lastingNotices.set("player", {
      text: "This browser no longer has your games: the device was removed, or you were forgotten.",
    });
  else lastingNotices.delete("player");
  channel?.close();
  channelTrouble.value = "";
  channel = id ? follow() : undefined;
});
// A failure is not shown, since the channel reports everything again when it reconnects.
onPlayerChange(["player"], () => refreshMe().catch(() => {}));
