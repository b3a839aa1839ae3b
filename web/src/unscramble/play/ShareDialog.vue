<script setup lang="ts">
import { useRouter } from "vue-router";
import AppDialog from "../../common/AppDialog.vue";
import LinkCard from "../../company/LinkCard.vue";
import LocalWarning from "../../company/LocalWarning.vue";
import type { UnscrambleDisplay } from "../../wire";
import { sameStart } from "./sameStart";

const { display } = defineProps<{ display: UnscrambleDisplay }>();

const { fullPath } = useRouter().resolve(sameStart(display));
</script>

<template>
  <AppDialog title="Share this puzzle">
    <LinkCard
      :route="fullPath"
      label="Link"
      focused
      about="Whoever opens this link gets a game of their own, from the same start and with the same picture."
    />
    <LocalWarning />
  </AppDialog>
</template>
