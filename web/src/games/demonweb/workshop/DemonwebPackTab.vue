<script setup lang="ts">
import PackTab from "../../../workshop/PackTab.vue";
import { packs } from "../packs";
import PrintButton from "./PrintButton.vue";
import { ownParts, useDemonwebWorkshop } from "./pack";

const { pack, start } = useDemonwebWorkshop();

function query() {
  const decks = new Set([...ownParts(pack.value, start).halfDecks.reverse(), ...pack.value.halfDecks]);
  return {
    halfDecks: [...decks]
      .slice(0, 2)
      .map(({ id }) => id)
      .join(),
  };
}
</script>

<template>
  <PackTab :keys="['name', 'about', 'orientation']" :packs="packs" :query="query"><PrintButton /></PackTab>
</template>
