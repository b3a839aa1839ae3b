<script setup lang="ts">
import { computed } from "vue";
import { count } from "../../../../ui/text";
import FindingNotes from "../../../../workshop/FindingNotes.vue";
import PartHeading from "../../../../workshop/PartHeading.vue";
import PartList from "../../../../workshop/PartList.vue";
import { isSameStep, keyFor, unusedName, withKeyRenamed } from "../../../../workshop/values";
import { type Layout, useDemonwebWorkshop } from "../pack";
import LayoutEditor from "./LayoutEditor.vue";
import { newSlot } from "./slots";

const { pack, findings, edit, show, shownAfter } = useDemonwebWorkshop();

const names = computed(() => Object.keys(pack.value.layouts));
const current = computed(() =>
  Math.max(
    0,
    names.value.findIndex((it) => isSameStep(it, shownAfter("layouts"))),
  ),
);
const name = computed(() => names.value[current.value]);
const parts = computed(() =>
  Object.entries(pack.value.layouts).map(([title, { playerCount, layout }]) => ({
    path: ["layouts", title],
    title,
    detail: `${count(playerCount, "player")} · ${count(layout.length, "tile")}`,
  })),
);

function add(layout: Layout): void {
  const added = unusedName((number) => `My layout ${number}`, names.value);
  edit(["layouts", added], layout);
  show("layouts", added);
}

/** A new layout is a row that two can play at once: an outer tile on each side of a centre tile. */
function addNew(): void {
  const slots = ["B", "A", "B"].map((category, at) => newSlot(pack.value, { q: at - 1, r: 0 }, category));
  add({ playerCount: 2, layout: slots });
}

function rename(to: string): void {
  edit(["layouts"], withKeyRenamed(pack.value.layouts, name.value, keyFor(to)));
  show("layouts", to);
}
</script>

<template>
  <div class="with-list">
    <PartList noun="layout" :parts="parts" :current="current" @add="addNew" />
    <div class="sheet">
      <FindingNotes :findings="findings.at(['layouts'])" />
      <LayoutEditor v-if="name !== undefined" :name="name" @rename="rename">
        <PartHeading
          :title="name"
          noun="layout"
          @copy="add(pack.layouts[name])"
          @delete="edit(['layouts', name], undefined)"
        />
      </LayoutEditor>
    </div>
  </div>
</template>
