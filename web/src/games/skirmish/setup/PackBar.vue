<!-- Says which pack is in use, and offers to change it. -->
<script setup lang="ts">
import PackButtons from "../../../hall/packs/PackButtons.vue";
import { packTitle } from "../../../hall/packs/packs";
import { useRequest } from "../../../ui/request";
import { type Pack, packs } from "./pack";

defineProps<{ pack: Pack }>();
defineEmits<{ ours: []; warnings: [] }>();

const { run } = useRequest();
</script>

<template>
  <div class="buttons pack" :class="{ own: pack.file }">
    <span v-if="pack.file">Pack: {{ packTitle(pack) }}</span>
    <span v-else class="quiet">A pack adds your own factions and cards.</span>
    <PackButtons :pack="pack" @ours="$emit('ours')" @warnings="$emit('warnings')" />
    <button v-if="!pack.file" type="button" class="button" @click="run(packs.saveShipped)">
      Save ours to edit
    </button>
    <RouterLink class="button" to="/skirmish/workshop">Workshop</RouterLink>
  </div>
</template>

<style scoped>
.pack {
  align-items: center;
}

span {
  flex: 1 1 12em;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.own {
  padding: 10px 10px 10px clamp(14px, 2vw, 20px);
  font-weight: 600;
  background: var(--panel);
  border: 1px solid var(--accent);
  border-radius: 20px;
}
</style>
