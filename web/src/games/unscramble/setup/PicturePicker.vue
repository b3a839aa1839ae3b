<script setup lang="ts">
import { computed, ref } from "vue";
import type { PictureInfo } from "../../../backend/wire";
import { choosePicture, onPicture } from "../../../hall/pictures";
import AppIcon from "../../../ui/AppIcon.vue";
import { thumbnailUrl } from "../../../ui/pictures";

const { gallery } = defineProps<{ gallery: PictureInfo[] }>();
const picture = defineModel<string | null>({ required: true });

const own = ref(gallery.some(({ id }) => id === picture.value) ? null : picture.value);
const offered = computed(() => [
  ...gallery,
  ...(own.value ? [{ id: own.value, title: "Your picture" }] : []),
]);

onPicture(({ id }) => {
  own.value = picture.value = id;
});
</script>

<template>
  <fieldset>
    <legend class="unseen">Picture</legend>
    <label v-for="{ id, title } in offered" :key="id" class="choice" :title="title">
      <input v-model="picture" type="radio" name="picture" :value="id">
      <img :src="thumbnailUrl(id)" alt="">
      <span class="unseen">{{ title }}</span>
    </label>
    <label class="choice">
      <input v-model="picture" type="radio" name="picture" :value="null">
      <AppIcon name="numbers" />Numbers
    </label>
    <button type="button" class="choice own" @click="choosePicture"><AppIcon name="plus" />Your photo</button>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(78px, 1fr));
  gap: 10px;
}

.choice {
  height: 68px;
  padding: 0;
  font-size: 0.85rem;
}

img {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
  border-radius: 9px;
}

.own {
  color: var(--accent);
  border-style: dashed;
}

@media (max-width: 820px) {
  .choice {
    height: 52px;
  }
}

/* Seven choices in four columns would leave a hole. */
@media (max-width: 460px) {
  fieldset {
    grid-template-columns: repeat(4, 1fr);
  }

  .own:nth-child(even) {
    grid-column: span 2;
  }
}
</style>
