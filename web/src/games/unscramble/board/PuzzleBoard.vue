<!-- The board's canvas. It draws the motion queue, and emits the turns that the player's gestures make. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { computed, onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watch } from "vue";
import type { AnchorDisplay, Point } from "../../../backend/wire";
import AppIcon from "../../../ui/AppIcon.vue";
import { pointIn } from "../../../ui/geometry";
import { loadBitmap } from "../../../ui/pictures";
import { errorSentence } from "../../../ui/text";
import { useUnmounted } from "../../../ui/unmounted";
import { WebGLCanvas } from "../../../ui/webglCanvas";
import BoardMarks from "./BoardMarks.vue";
import { cameraFor } from "./camera";
import EmptyBoard from "./EmptyBoard.vue";
import { NUMBER_FONT } from "./faceTexture";
import { Gestures, markerRadius, twistReach } from "./gestures";
import type { MotionQueue } from "./motionQueue";
import { nearestPivot } from "./pivots";
import { type BoardOptions, BoardRenderer } from "./renderer";
import type { BoardIndex, Turn } from "./tiles";

const props = defineProps<{
  index: BoardIndex;
  motionQueue: MotionQueue;
  boardOptions: Omit<BoardOptions, "twist">;
  /** The turn that a hint or the lesson marks. */
  markedTurn: Turn | null;
  touch: boolean;
}>();
const emit = defineEmits<{ point: [AnchorDisplay | null]; turn: [Turn, number]; drawn: [] }>();

const KEYS =
  "Arrow keys choose a dot. E turns its tiles clockwise, Q counter-clockwise, and W reads them out.";

const { display } = props.index;
const host = useTemplateRef("host");
const camera = cameraFor(display);
const twist = shallowRef<BoardOptions["twist"]>();
const failure = ref("");
const ready = ref(false);
const layout = ref({ x: 0, y: 0, tile: 0, zoomed: false });
// The focus ring is hidden while this is set, since a mouse player's shortcuts would bring it up.
const usingMouse = ref(false);
let renderer: BoardRenderer | undefined;
const unmounted = useUnmounted();

const boardOptions = computed(() => ({ ...props.boardOptions, twist: twist.value }));
watch(boardOptions, (now) => renderer?.show(now));
watch(
  () => props.boardOptions.solved,
  () => zoomBy(0),
);

useEventListener("keydown", ({ key }) => {
  if (/^(Tab|Arrow)/.test(key)) usingMouse.value = false;
});

const gestures = new Gestures({
  camera,
  pivotAt: (screen) => {
    const reach = Math.max(1, display.look.pivotHitRadiusPx / camera.scale);
    return nearestPivot(props.boardOptions.pivots, camera.toBoard(screen), reach);
  },
  pointed: () => props.boardOptions.pointed,
  marked: () => props.markedTurn,
  point: (anchor) => emit("point", anchor),
  twist: (anchor, angle) => {
    twist.value = angle === null ? undefined : { anchor, angle };
  },
  turn: (turn, startShare = 0) => emit("turn", turn, startShare),
  moved: redraw,
});

useEventListener("pointerdown", ({ isPrimary }) => isPrimary || gestures.beginPinch());

function redraw(): void {
  renderer?.redraw();
}

function zoomBy(factor: number): void {
  camera.zoomBy(factor, props.boardOptions.pointed ?? undefined);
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

async function open(): Promise<void> {
  failure.value = "";
  const canvas = WebGLCanvas.open(host.value as HTMLElement);
  try {
    // If the font fails to load, the numbers use the fallback font.
    const font = document.fonts.load(NUMBER_FONT, "0").catch(() => []);
    const [opened, picture] = await Promise.all([
      canvas,
      display.picture ? loadBitmap(display.picture) : null,
      font,
    ]);
    if (unmounted()) return opened.destroy();
    renderer = new BoardRenderer(
      opened,
      picture,
      props.index,
      camera,
      props.motionQueue,
      boardOptions.value,
      drawn,
    );
    camera.attach(host.value as HTMLElement, gestures);
    ready.value = true;
    usingMouse.value ||= props.touch;
    host.value?.focus();
  } catch (error) {
    failure.value = errorSentence(error);
    (await canvas.catch(() => null))?.destroy();
  }
}

onMounted(open);
onBeforeUnmount(() => renderer?.destroy());

defineExpose({ ready, redraw, zoomBy, bringIntoView, focus: () => host.value?.focus() });
</script>

<template>
  <div
    class="holder"
    :class="{ mousing: usingMouse }"
    @pointermove="usingMouse = true"
    @pointerdown="usingMouse = true"
  >
    <!-- A swipe that is not prevented starts a fling, and the next tap then only stops the fling. -->
    <div
      ref="host"
      class="board"
      :class="{ pointing: boardOptions.pointed }"
      :style="{ '--origin-x': `${layout.x}px`, '--origin-y': `${layout.y}px`, '--tile': `${layout.tile}px` }"
      role="application"
      :aria-label="boardOptions.pivots.length ? `Board. ${KEYS}` : 'Board'"
      :aria-busy="!ready"
      :tabindex="ready ? 0 : -1"
      @pointerdown="ready && press($event)"
      @pointermove="ready && gestures.move($event, inside($event))"
      @pointerup="gestures.up($event)"
      @pointercancel="gestures.cancel($event)"
      @pointerleave="$event.pointerType === 'mouse' && emit('point', null)"
      @wheel.prevent
      @touchmove.prevent
      @contextmenu.prevent
    >
      <BoardMarks
        v-if="ready && !boardOptions.goal && !boardOptions.solved"
        :pointed="boardOptions.pointed"
        :marked-turn="markedTurn"
        :marker-radius="markerRadius(layout.tile)"
        :reach="touch ? twistReach(layout.tile) : 0"
      />
    </div>
    <button v-if="layout.zoomed" type="button" class="button fit" @click="zoomBy(0)">
      <AppIcon name="fit" />Whole board
    </button>
    <EmptyBoard v-if="!ready" :cells="display.cells" :frame="camera.frame" :failure="failure" @retry="open" />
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
