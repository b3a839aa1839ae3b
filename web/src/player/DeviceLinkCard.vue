<!-- Makes a link that adds another device to the player, and shows it until it is used. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import { backend } from "../backend";
import LinkCard from "../lobby/LinkCard.vue";
import LocalOnlyWarning from "../lobby/LocalOnlyWarning.vue";
import AppIcon from "../ui/AppIcon.vue";
import LoadingNote from "../ui/LoadingNote.vue";
import { useLoading } from "../ui/loading";
import { asPlayer, me } from "./me";

const { table } = defineProps<{ /** The table that the other device opens. */ table?: string }>();

const code = ref("");
let before: string[] = [];
const { failure, load } = useLoading(async () => {
  const link = await asPlayer(() => backend.createDeviceLink());
  before = me.value?.devices.map(({ id }) => id) ?? [];
  code.value = link.code;
});
const added = computed(() =>
  code.value ? me.value?.devices.find(({ id }) => !before.includes(id)) : undefined,
);
</script>

<template>
  <p v-if="added" class="added" role="status">
    <AppIcon name="check" />{{ added.label }} now has your games too.
  </p>
  <template v-else-if="code">
    <LinkCard
      :route="`/device?code=${code}${table ? `&table=${table}` : ''}`"
      label="Link for your other device"
      about="Open this on your other device, within a day. It works once. Whoever uses it can play all your games, so keep it to yourself."
    />
    <LocalOnlyWarning />
  </template>
  <LoadingNote v-else activity="Making a link…" :failure="failure" @retry="load" />
</template>

<style scoped>
.added {
  display: flex;
  gap: 10px;
  color: var(--good);
}
</style>
