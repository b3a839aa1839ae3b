<script setup lang="ts">
import FindingNotes from "../../../../workshop/FindingNotes.vue";
import IdField from "../../../../workshop/form/IdField.vue";
import ObjectFields from "../../../../workshop/form/ObjectFields.vue";
import PartHeading from "../../../../workshop/PartHeading.vue";
import type { Path, Values } from "../../../../workshop/values";
import { type Location, useDemonwebWorkshop } from "../pack";
import { locationTitle } from "./graph";

defineProps<{ location: Location; path: Path; shorts: string[]; onDelete?: () => void }>();
defineEmits<{ change: [location: Location, typedIn?: string]; rename: [short: string] }>();
const { findings } = useDemonwebWorkshop();

const asLocation = (values: Values) => values as unknown as Location;
</script>

<template>
  <section class="box stack" aria-label="The chosen location">
    <PartHeading :title="locationTitle(location)" noun="location" :on-delete="onDelete" />
    <FindingNotes :findings="findings.within([...path, 'position'])" />
    <ObjectFields
      model="Location"
      :path="path"
      :value="location"
      :without="['short', 'position']"
      @change="(changed, typedIn) => $emit('change', asLocation(changed), typedIn)"
    />
    <div class="fields">
      <IdField
        label="Short name"
        :value="location.short"
        :taken="shorts"
        :path="[...path, 'short']"
        @rename="$emit('rename', $event)"
      />
      <slot />
    </div>
    <p class="hint">A location with VP is a site. One without is a tunnel.</p>
  </section>
</template>
