<script setup lang="ts">
import { computed } from "vue";
import { useRouter } from "vue-router";
import type { Par, UnscrambleDisplay } from "../../../backend/wire";
import LinkCard from "../../../lobby/LinkCard.vue";
import LocalOnlyWarning from "../../../lobby/LocalOnlyWarning.vue";
import AppDialog from "../../../ui/AppDialog.vue";
import { sameStartRoute } from "./sameStartRoute";

const { display, par } = defineProps<{ display: UnscrambleDisplay; par: Par | null }>();

const router = useRouter();
const fullPath = computed(() => router.resolve(sameStartRoute(display, par)).fullPath);
</script>

<template>
  <AppDialog title="Share this puzzle">
    <LinkCard
      :route="fullPath"
      label="Link"
      focused
      about="Whoever opens this link gets a game of their own, from the same start and with the same picture."
    />
    <LocalOnlyWarning />
  </AppDialog>
</template>
