<!-- Where a device's link leads. Only a click uses it, since chat programs open links to preview them. -->
<script setup lang="ts">
import { shallowRef } from "vue";
import { useRoute, useRouter } from "vue-router";
import { backend } from "../backend";
import { nullIf } from "../backend/errors";
import type { LinkPreview } from "../backend/wire";
import { useLoading } from "../ui/loading";
import MessagePage from "../ui/MessagePage.vue";
import { useRequest } from "../ui/request";
import { count } from "../ui/text";
import { syncItems } from "./items";
import { asPlayer, refreshMe } from "./me";

const [router, { query }] = [useRouter(), useRoute()];
const code = String(query.code ?? "");

/** It is null if the link does not work. */
const link = shallowRef<LinkPreview | null>();
const { failure, load } = useLoading(async () => {
  link.value = await backend.previewDeviceLink(code).catch(nullIf(404, 422));
});
const { busy, run } = useRequest();

async function add(): Promise<void> {
  await asPlayer(() => backend.useDeviceLink(code));
  await refreshMe();
  await syncItems();
  await router.replace(query.table ? { name: "table", params: { id: String(query.table) } } : "/");
}

function about({ name, tables, ownTables }: LinkPreview): string {
  const whose = name ? `${name}’s` : "the player’s";
  const own = ownTables
    ? ` The ${count(ownTables, "table")} from this browser will be shared with ${whose} other devices.`
    : "";
  return `This browser gets ${whose} ${count(tables, "table")}, decks and personal bests.${own} Go on only if the link is your own, and not somebody else’s.`;
}

document.title = "Add this device · Tilehall";
</script>

<template>
  <MessagePage v-if="failure" title="The link cannot be opened" :detail="failure">
    <button type="button" class="button primary" @click="load">Try again</button>
  </MessagePage>
  <MessagePage
    v-else-if="link === null"
    title="This link no longer works"
    detail="It has been used, has run out or was cancelled. Make another on a device that has your games. If you have none, ask whoever runs this hall."
  />
  <MessagePage
    v-else-if="link?.alreadyAdded"
    title="This browser has your games already"
    detail="The link still works. Open it on your other device."
  />
  <MessagePage
    v-else-if="link"
    :title="link.name ? `Play here as ${link.name}?` : 'Add this device?'"
    :detail="about(link)"
  >
    <button type="button" class="button primary" :disabled="busy" @click="run(add)">Add this device</button>
  </MessagePage>
  <MessagePage v-else title="Opening the link…" waiting />
</template>
