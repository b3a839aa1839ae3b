<!-- A link into this hall, to copy or to scan. The slot goes under it. -->
<script setup lang="ts">
import { computed } from "vue";
import CopyField from "../ui/CopyField.vue";
import { useHallAddress } from "./address";
import QrCode from "./QrCode.vue";

const { route } = defineProps<{ route: string; label: string; about: string; focused?: boolean }>();

// A longer link, such as a large puzzle's, makes a code too fine for a camera.
const SCANNABLE = 400;

const address = useHallAddress();
const link = computed(() => `${address.value?.url}#${route}`);
</script>

<template>
  <div class="frame">
    <div v-if="address" class="card">
      <QrCode v-if="link.length <= SCANNABLE" :text="link" />
      <div class="words">
        <p class="quiet">{{ about }}</p>
        <CopyField :link="link" :label="label" :focused="focused" />
        <slot />
      </div>
    </div>
  </div>
</template>

<style scoped>
.frame {
  container-type: inline-size;
}

.card {
  display: grid;
  grid-template-columns: 180px minmax(0, 1fr);
  gap: 14px 20px;
  align-items: center;
}

.card:not(:has(.qr)) {
  grid-template-columns: minmax(0, 1fr);
}

.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}

@container (max-width: 440px) {
  .card {
    grid-template-columns: minmax(0, 1fr);
  }

  .qr {
    justify-self: center;
    width: 180px;
  }
}
</style>
