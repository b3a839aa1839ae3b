<script setup lang="ts">
import { computed } from "vue";
import FindingNotes from "../../../../workshop/FindingNotes.vue";
import IdField from "../../../../workshop/form/IdField.vue";
import ObjectFields from "../../../../workshop/form/ObjectFields.vue";
import PartHeading from "../../../../workshop/PartHeading.vue";
import { type Slot, useDemonwebWorkshop } from "../pack";
import LayoutSample from "./LayoutSample.vue";
import SlotBoard from "./SlotBoard.vue";
import SlotForm from "./SlotForm.vue";
import { newSlot } from "./slots";

const { name } = defineProps<{ name: string }>();
defineEmits<{ rename: [name: string] }>();
const { pack, start, findings, models, edit, show, shownIndex } = useDemonwebWorkshop();

const path = computed(() => ["layouts", name]);
const layout = computed(() => pack.value.layouts[name]);
const slots = computed(() => layout.value.layout);
const selected = computed(() => shownIndex([...path.value, "layout"], slots.value.length));
const pathTo = (step: number | string) => [...path.value, "layout", step];

// `totalHexes` only repeats the number of slots, so it goes when that changes.
const setSlots = (all: Slot[]) => edit(path.value, { playerCount: layout.value.playerCount, layout: all });

function add(position: Slot["position"]): void {
  const at = pathTo(slots.value.length);
  setSlots([...slots.value, newSlot(pack.value, position, "C")]);
  show(...at);
}
</script>

<template>
  <div class="beside">
    <div class="stack">
      <slot />
      <p class="hint">
        Tap + to add a slot. Each game lays one tile from a slot’s pool in it, and no tile twice.
      </p>
      <SlotBoard
        :slots="slots"
        :geometry="start.geometries[pack.orientation]"
        :selected="selected"
        :levels="slots.map((_, at) => findings.levelOf(pathTo(at)))"
        :is-full="slots.length >= models.mostOf('Layout', 'layout')"
        @select="show(...pathTo($event))"
        @add="add"
      />
      <FindingNotes :findings="[path, [...path, 'layout'], pathTo('tilePool')].flatMap(findings.at)" />
    </div>
    <div :key="name" class="stack forms">
      <SlotForm
        :value="slots[selected]"
        :path="pathTo(selected)"
        :on-delete="slots.length > 1 ? () => setSlots(slots.toSpliced(selected, 1)) : undefined"
      />
      <section class="box stack" aria-label="The layout">
        <PartHeading title="The layout" noun="layout" />
        <div class="fields">
          <IdField
            label="Name"
            :value="name"
            :taken="Object.keys(pack.layouts)"
            @rename="$emit('rename', $event)"
          />
          <ObjectFields
            model="Layout"
            :path="path"
            :value="layout"
            :only="'totalHexes' in layout ? ['playerCount', 'totalHexes'] : ['playerCount']"
            @change="(changed, typedIn) => edit(path, changed, typedIn)"
          />
        </div>
      </section>
    </div>
    <LayoutSample :name="name" />
  </div>
</template>

<style scoped>
@container (min-width: 720px) {
  .forms {
    grid-row: span 2;
  }
}
</style>
