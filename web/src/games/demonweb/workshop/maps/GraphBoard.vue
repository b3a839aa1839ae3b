<!-- The locations, paths and ports of a tile or of the static map, to drag and join. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import type { Point } from "../../../../backend/wire";
import { distance } from "../../../../ui/geometry";
import type { Finding } from "../../../../workshop/findings";
import type { Location } from "../pack";
import { useDragging } from "./dragging";
import { type Ground, keptOn, nearestTo, pointOf, positionOf } from "./graph";
import LocationMark from "./LocationMark.vue";

const props = defineProps<{
  ground: Ground;
  locations: Location[];
  paths: string[][];
  /** The short of each open port's location, by the port's name. */
  owners?: Record<string, string>;
  selected?: number;
  isJoining: boolean;
  levels: (Finding["level"] | undefined)[];
  /** For the static map, the section of each location. */
  sections?: number[];
}>();
const emit = defineEmits<{
  select: [index: number];
  move: [index: number, to: Point, typedIn?: string];
  remove: [index: number];
  join: [one: string, other: string];
  port: [name: string, owner: string | undefined];
}>();

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_STEP = 0.02;
const SNAP_PX = 34;

const board = useTemplateRef("board");
/** The location at which a path has been begun by a tap. */
const begun = ref<number>();
watch([() => props.isJoining, () => props.locations.length], () => {
  begun.value = undefined;
});

watch(
  () => props.selected,
  () =>
    board.value
      ?.querySelector("[aria-current=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" }),
  { flush: "post" },
);

const { drag, down, move, up, cancel, endsDrag } = useDragging(board, (index, at) => {
  if (props.isJoining) return endPathAt(index, at);
  emit("select", index);
  emit("move", index, keptOn(props.ground, at));
});

const places = computed(() =>
  props.locations.map((location, index) =>
    drag.value?.index === index && !props.isJoining
      ? keptOn(props.ground, drag.value.at)
      : positionOf(location),
  ),
);
const placeOfShort = computed(
  () => new Map(props.locations.map(({ short }, index) => [short, places.value[index]])),
);
const ports = computed(() =>
  Object.entries(props.ground.ports).map(([name, at]) => ({
    name,
    at: pointOf(at),
    owner: props.owners?.[name],
  })),
);

const percent = ({ x, y }: Point) => ({ left: `${x * 100}%`, top: `${y * 100}%` });
const line = (a?: Point, b?: Point) => (a && b ? `M${a.x} ${a.y}L${b.x} ${b.y}` : "");
const between = (shorts: string[]) => line(...shorts.map((short) => placeOfShort.value.get(short)));

function endPathAt(from: number, at: Point): void {
  const { clientWidth: width, clientHeight: height } = board.value as HTMLElement;
  const away = ({ x, y }: Point) =>
    distance({ x: x * width, y: y * height }, { x: at.x * width, y: at.y * height });
  const { short } = props.locations[from];
  const other = nearestTo(props.ground, at, props.locations);
  const port = ports.value.find((it) => away(it.at) < Math.min(SNAP_PX, away(positionOf(other))));
  begun.value = undefined;
  if (port) emit("port", port.name, port.owner === short ? undefined : short);
  else if (other.short !== short && away(positionOf(other)) < 1.5 * SNAP_PX) emit("join", short, other.short);
}

function tap(event: MouseEvent, index: number): void {
  if (endsDrag(event)) return;
  emit("select", index);
  if (!props.isJoining) return;
  const from = begun.value;
  begun.value = from === undefined ? index : undefined;
  if (from !== undefined && from !== index)
    emit("join", props.locations[from].short, props.locations[index].short);
}

function tapPort({ name, at, owner }: (typeof ports.value)[number]): void {
  const from = begun.value === undefined ? undefined : props.locations[begun.value].short;
  const next = from ?? owner ?? nearestTo(props.ground, at, props.locations).short;
  begun.value = undefined;
  emit("port", name, next === owner ? undefined : next);
}

// After a quick drag Chromium flings, though nothing scrolls, and takes the next tap as meant to stop that.
const stopFling = (event: TouchEvent) => drag.value && event.cancelable && event.preventDefault();

function press(event: KeyboardEvent, index: number): void {
  const [dx, dy] = ARROWS[event.key] ?? [];
  const { x, y } = places.value[index];
  if (event.key === "Delete" || event.key === "Backspace") emit("remove", index);
  else if (event.key === "Escape") begun.value = undefined;
  else if (dx === undefined) return;
  else
    emit(
      "move",
      index,
      keptOn(props.ground, { x: x + dx * KEY_STEP, y: y + dy * KEY_STEP }),
      `arrows ${index}`,
    );
  event.preventDefault();
}
</script>

<template>
  <div
    ref="board"
    class="board"
    :class="{ joining: isJoining }"
    :style="{ aspectRatio: ground.box[0] / ground.box[1] }"
    @pointermove="move"
    @pointerup="up"
    @pointercancel="cancel"
  >
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <polygon class="ground" :points="ground.corners.join(' ')" />
      <path
        v-for="{ name, at, owner } in ports"
        :key="name"
        class="path"
        :d="line(at, placeOfShort.get(owner ?? ''))"
      />
      <g v-for="(ends, index) in paths" :key="index">
        <!-- biome-ignore lint/a11y/noStaticElementInteractions: by keyboard, joining the two ends again removes it -->
        <path
          v-if="isJoining"
          class="reach"
          data-once
          :d="between(ends)"
          @click="emit('join', ends[0], ends[1])"
        />
        <path class="path" :d="between(ends)" />
      </g>
      <path v-if="drag && isJoining" class="path new" :d="line(places[drag.index], drag.at)" />
    </svg>
    <button
      v-for="(location, index) in locations"
      :key="index"
      type="button"
      class="location"
      data-once
      :class="{ begun: index === begun }"
      :style="percent(places[index])"
      :data-section="sections?.[index]"
      :aria-current="index === selected"
      @pointerdown="down($event, index, places[index])"
      @touchmove="stopFling"
      @click="tap($event, index)"
      @keydown="press($event, index)"
    >
      <LocationMark :location="location" :level="levels[index]" />
    </button>
    <button
      v-for="port in ports"
      :key="port.name"
      type="button"
      class="port"
      data-once
      :style="percent(port.at)"
      :aria-label="`Port ${port.name}`"
      :aria-pressed="port.owner !== undefined"
      @click="tapPort(port)"
    />
  </div>
</template>

<style scoped>
.board {
  position: relative;
  user-select: none;
}

svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
}

svg * {
  vector-effect: non-scaling-stroke;
}

.ground {
  fill: var(--panel);
  stroke: var(--line);
  stroke-width: 3;
  stroke-linejoin: round;
}

.path {
  pointer-events: none;
  stroke: #8d7fc9;
  stroke-width: 5;
  stroke-linecap: round;
}

.reach {
  cursor: pointer;
  stroke: transparent;
  stroke-width: 22;
}

@media (hover: hover) {
  .reach:hover + .path {
    stroke: var(--danger);
  }
}

.new {
  stroke: var(--accent);
  stroke-dasharray: 1 10;
}

button {
  position: absolute;
  display: grid;
  place-items: center;
  min-width: 40px;
  min-height: 40px;
  padding: 0;
  cursor: pointer;
  touch-action: manipulation;
  background: none;
  border: 0;
  border-radius: 12px;
  translate: -50% -50%;
}

.location {
  --edge: var(--section-0, #b7a9f0);
  cursor: grab;
  touch-action: none;
}

.joining .location {
  cursor: crosshair;
}

[data-section="1"] {
  --edge: var(--section-1);
}

[data-section="2"] {
  --edge: var(--section-2);
}

.location[aria-current="true"] {
  --halo: 0 0 0 3px var(--accent);
  z-index: 1;
}

.location.begun {
  --halo: 0 0 0 3px var(--accent), 0 0 0 9px rgb(255 209 102 / 0.35);
}

.port::before {
  width: 16px;
  height: 16px;
  content: "";
  background: var(--ground);
  border: 2px solid var(--quiet);
  border-radius: 3px;
  rotate: 45deg;
}

.port:hover::before {
  border-color: var(--gem);
}

.port[aria-pressed="true"]::before {
  width: 20px;
  height: 20px;
  background: var(--gem);
  border-color: var(--gem);
}
</style>
