<script setup lang="ts">
import { chooseFile, dataUrlOf } from "../../hall/files";
import AppIcon from "../../ui/AppIcon.vue";
import type { FieldEvents, FieldProps } from "./fields";
import type { FieldOf } from "./models";

defineProps<FieldProps<FieldOf<"picture">, string>>();
const emit = defineEmits<FieldEvents<string>>();

// At this size a picture prints sharply on a card, and even a noisy one stays under a pack's limit for it.
const LONGEST_SIDE = 512;
const QUALITY = 0.8;

async function shrunk(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error("this browser cannot read it as a picture; try a JPEG, PNG or WebP");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  // JPEG is the one small format that every browser writes, and it has no transparency.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return dataUrlOf(await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY }));
}

function choose(): void {
  chooseFile("image/*", async (file) => {
    const url = await shrunk(file);
    return () => emit("change", url);
  });
}
</script>

<template>
  <div class="buttons">
    <button type="button" class="button" @click="choose"><AppIcon name="picture" />{{ label }}</button>
    <button v-if="value" type="button" class="button" @click="emit('change', undefined)">
      Remove the picture
    </button>
  </div>
</template>
