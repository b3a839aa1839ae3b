<!-- The draft's cards, decks or factions: their list, and the heading and code of the one that is chosen. -->
<script setup lang="ts" generic="Key extends ListKey">
import { computed } from "vue";
import IdField from "../../../workshop/form/IdField.vue";
import PartHeading from "../../../workshop/PartHeading.vue";
import PartList from "../../../workshop/PartList.vue";
import { type ListKey, type Pack, renaming, useSkirmishWorkshop } from "./pack";

type Part = Pack[Key][number];

const { of: key, detail } = defineProps<{
  of: Key;
  detail: (part: Part) => string;
  onCopy?: (part: Part) => void;
}>();
defineEmits<{ add: []; remove: [index: number] }>();
const { pack, models, editAll, shownIndex } = useSkirmishWorkshop();

const noun = key.slice(0, -1);
const all = computed((): Part[] => pack.value[key]);
const index = computed(() => shownIndex([key], all.value.length));
const parts = computed(() =>
  all.value.map((part, at) => ({ path: [key, at], title: part.name, detail: detail(part) })),
);
</script>

<template>
  <div class="with-list">
    <PartList
      :noun="noun"
      :parts="parts"
      :current="index"
      :is-full="all.length >= models.mostOf('Pack', key)"
      @add="$emit('add')"
    >
      <template #buttons><slot name="buttons" /></template>
    </PartList>
    <div class="sheet">
      <div v-if="all.length" class="stack own">
        <PartHeading
          :title="all[index].name"
          :noun="noun"
          :on-copy="onCopy && (() => onCopy?.(all[index]))"
          @delete="$emit('remove', index)"
        />
        <slot :part="all[index]" :index="index" :path="[key, index]" />
        <div class="fields">
          <IdField
            label="Code"
            :value="all[index].id"
            :taken="all.map(({ id }) => id)"
            :path="[key, index, 'id']"
            @rename="editAll(renaming(pack, key, index, $event))"
          />
          <p class="hint whole-row">With the code of one of our {{ key }}, it takes that one’s place.</p>
        </div>
      </div>
      <p v-else class="quiet narrow"><slot name="empty" /></p>
      <slot name="after" />
    </div>
  </div>
</template>

<style scoped>
.own {
  max-width: 1048px;
}
</style>
