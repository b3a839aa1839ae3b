<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watch } from "vue";
import { pictureUrl, request } from "../../../backend/api";
import type { AnchorDisplay, Point } from "../../../backend/wire";
import AppIcon from "../../../ui/AppIcon.vue";
import { pointIn } from "../../../ui/geometry";
import { onWindow, useGone } from "../../../ui/listen";
import { Surface } from "../../../ui/surface";
import { explained } from "../../../ui/words";
import BoardMarks from "./BoardMarks.vue";
import { NUMBER_FONT } from "./bake";
import EmptyBoard from "./EmptyBoard.vue";
import { cameraFor } from "./framing";
import { Gestures, markerRadius, twistReach } from "./gestures";
import { nearestPivot } from "./pivots";
import type { Playback } from "./playback";
import { type Showing, Stage } from "./stage";
import type { BoardIndex, Turn } from "./tiles";

const props = defineProps<{
  index: BoardIndex;
  playback: Playback;
  showing: Omit<Showing, "twist">;
  /** A turn to draw the player's eye to. */
  beacon: Turn | null;
  touch: boolean;
}>();
const emit = defineEmits<{ point: [AnchorDisplay | null]; turn: [Turn, number]; drawn: [] }>();

const KEYS =
  "Arrow keys choose a dot. E turns its tiles clockwise, Q counter-clockwise, and W reads them out.";

const { display } = props.index;
const host = useTemplateRef("host");
const camera = cameraFor(display);
const twist = shallowRef<Showing["twist"]>();
const trouble = ref("");
const ready = ref(false);
const layout = ref({ x: 0, y: 0, tile: 0, zoomed: false });
// A mouse player's shortcuts would otherwise bring up the focus ring.
const mousing = ref(false);
let stage: Stage | undefined;
const gone = useGone();

const showing = computed(() => ({ ...props.showing, twist: twist.value }));
watch(showing, (now) => stage?.show(now));
watch(
  () => props.showing.solved,
  () => zoomBy(0),
);

onWindow("keydown", ({ key }) => {
  if (/^(Tab|Arrow)/.test(key)) mousing.value = false;
});

const gestures = new Gestures({
  camera,
  pivotAt: (screen) => {
    const reach = Math.max(1, display.look.pivotHitRadiusPx / camera.scale);
    return nearestPivot(props.showing.pivots, camera.toBoard(screen), reach);
  },
  pointed: () => props.showing.pointed,
  marked: () => props.beacon,
  point: (anchor) => emit("point", anchor),
  twist: (anchor, angle) => {
    twist.value = angle === null ? undefined : { anchor, angle };
  },
  turn: (turn, head = 0) => emit("turn", turn, head),
  moved: redraw,
});

onWindow("pointerdown", ({ isPrimary }) => isPrimary || gestures.beginPinch());

function redraw(): void {
  stage?.redraw();
}

function zoomBy(factor: number): void {
  camera.zoomBy(factor, props.showing.pointed ? camera.toScreen(props.showing.pointed) : undefined);
  redraw();
}

function bringIntoView(pivot: Point): void {
  camera.bringIntoView(pivot, 3);
  redraw();
}

function drawn(): void {
  Object.assign(layout.value, camera.toScreen({ x: 0, y: 0 }), {
    tile: camera.scale,
    zoomed: camera.zoom > 1,
  });
  emit("drawn");
}

const inside = (event: MouseEvent) => pointIn(host.value as HTMLElement, event);

function press(event: PointerEvent): void {
  host.value?.setPointerCapture(event.pointerId);
  gestures.down(event, inside(event));
}

async function loadPicture(): Promise<ImageBitmap | null> {
  if (!display.picture) return null;
  const url = pictureUrl(display.picture);
  if (!url.startsWith("blob:")) return createImageBitmap(await (await request(url)).blob());
  // A record's own picture. The page's policy lets it be an image, but not be fetched.
  const image = Object.assign(new Image(), { src: url });
  await image.decode().catch(() => {
    throw new Error("the picture in this record is damaged");
  });
  return createImageBitmap(image);
}

async function open(): Promise<void> {
  trouble.value = "";
  const surface = Surface.open(host.value as HTMLElement);
  try {
    // Numbers look fine in the fallback font, if it comes to that.
    const font = document.fonts.load(NUMBER_FONT, "0").catch(() => []);
    const [opened, picture] = await Promise.all([surface, loadPicture(), font]);
    if (gone()) return opened.destroy();
    stage = new Stage(opened, picture, props.index, camera, props.playback, showing.value, drawn);
    ready.value = true;
    mousing.value ||= props.touch;
    host.value?.focus();
  } catch (error) {
    trouble.value = explained(error);
    (await surface.catch(() => null))?.destroy();
  }
}

onMounted(open);
onBeforeUnmount(() => stage?.destroy());

defineExpose({ ready, redraw, zoomBy, bringIntoView, focus: () => host.value?.focus() });
</script>

<template>
  <div class="holder" :class="{ mousing }" @pointermove="mousing = true" @pointerdown="mousing = true">
    <!-- A swipe that is not prevented starts a fling, and the browser spends the next tap on stopping it. -->
    <div
      ref="host"
      class="board"
      :class="{ pointing: showing.pointed }"
      :style="{ '--origin-x': `${layout.x}px`, '--origin-y': `${layout.y}px`, '--tile': `${layout.tile}px` }"
      role="application"
      :aria-label="showing.pivots.length ? `Board. ${KEYS}` : 'Board'"
      :aria-busy="!ready"
      :tabindex="ready ? 0 : -1"
      @pointerdown="ready && press($event)"
      @pointermove="ready && gestures.move($event, inside($event))"
      @pointerup="gestures.up($event)"
      @pointercancel="gestures.cancel($event)"
      @pointerleave="$event.pointerType === 'mouse' && emit('point', null)"
      @wheel.prevent="ready && gestures.wheel($event, inside($event))"
      @touchmove.prevent
      @contextmenu.prevent
    >
      <BoardMarks
        v-if="ready && !showing.goal && !showing.solved"
        :pointed="showing.pointed"
        :beacon="beacon"
        :beacon-radius="markerRadius(layout.tile)"
        :reach="touch ? twistReach(layout.tile) : 0"
      />
    </div>
    <button v-if="layout.zoomed" type="button" class="button fit" @click="zoomBy(0)">
      <AppIcon name="fit" />Whole board
    </button>
    <EmptyBoard v-if="!ready" :cells="display.cells" :frame="camera.frame" :trouble="trouble" @retry="open" />
  </div>
</template>

<style scoped>
.holder {
  position: relative;
}

.holder:not(.mousing):has(> :focus-visible.board) {
  border-radius: 4px;
  outline: 2px solid var(--quiet);
  outline-offset: 2px;
}

.board {
  position: absolute;
  inset: 0;
  overflow: hidden;
  touch-action: none;
  user-select: none;
  -webkit-touch-callout: none;
  border-radius: 8px;
  outline: none;
}

.board :deep(canvas) {
  display: block;
}

.pointing {
  cursor: pointer;
}

.fit {
  position: absolute;
  top: 10px;
  right: 10px;
}
</style>
