<script setup lang="ts">
import LinkCard from "../../../lobby/LinkCard.vue";
import AppDialog from "../../../ui/AppDialog.vue";
import CopyField from "../../../ui/CopyField.vue";
import { sharedRoute } from "./routes";

defineProps<{ name: string; code: string }>();
</script>

<template>
  <AppDialog :title="`Share “${name}”`">
    <LinkCard
      :route="sharedRoute(code)"
      label="Link to the deck"
      about="The link opens the deck in this hall, to save or to play."
      focused
    />
    <p class="quiet">The code works in any hall, and in the native window.</p>
    <CopyField :link="code" label="Deck code" />
  </AppDialog>
</template>
