<!-- Python's drawing of the map, with the game's pieces laid over it. -->
<script setup lang="ts">
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef, watch } from "vue";
import IconButton from "../../common/IconButton.vue";
import { reducedMotion } from "../../common/input";
import { onWindow } from "../../common/listen";
import { type Box, usePanZoom } from "../../common/panZoom";
import { Stored } from "../../common/storage";
import { parseSvg } from "../../common/svg";
import { COLOURS } from "../houses";
import { useGame } from "../play/game";
import type { Offer } from "../play/offers";
import ZoomButtons from "../ZoomButtons.vue";
import { type Aim, aimAt, type MapOffer } from "./aiming";
import { useDrawing } from "./drawing";
import LocationTip from "./LocationTip.vue";
import MapLegend from "./MapLegend.vue";
import MapOffers from "./MapOffers.vue";
import MapRipples from "./MapRipples.vue";
import MapSheet from "./MapSheet.vue";
import MapStanding from "./MapStanding.vue";
import { type Slots, seated } from "./slots";
import { around, boxOf, pointOf } from "./spots";

const { small, pointedHouse } = defineProps<{ small: boolean; pointedHouse: number | null }>();

const CLOSEST = 1.8;
const READABLE = 0.8;
// Of the drawing's own margin.
const TRIM = 24;
const PAUSES = ["turn", "over", "verdict"];

const game = useGame();
const { display, view, shown } = game;
const host = useTemplateRef("host");
const svg = shallowRef<SVGSVGElement>();
const layers = useTemplateRef("layers");
const { drawing, trouble, load, turnBy } = useDrawing(
  display,
  () => (host.value?.clientWidth || 1) / (host.value?.clientHeight || 1),
);

const storedPlain = new Stored("demonweb.plain", false);
const plain = ref(storedPlain.read());
const legend = ref(false);
const pointer = shallowRef<PointerEvent | null>(null);
const pinned = shallowRef<Aim>();
let whole: Box;
let steered = false;

const lens = usePanZoom(host, CLOSEST, {
  hover(event) {
    pointer.value = event;
  },
  tap(event) {
    const aim = aimOf(event);
    const asking = pinned.value?.choices.length;
    pinned.value = aim?.offer || (asking && aim?.at === pinned.value?.at) ? undefined : aim;
    if (aim?.offer && event.button === 0) game.act(aim.offer.action);
  },
  resized: follow,
  moved() {
    steered = true;
    pinned.value = undefined;
  },
});
const { camera } = lens;

const offers = computed(() => game.offers.value.filter((offer): offer is MapOffer => offer.at !== undefined));
const slots = computed<Record<string, Slots>>((before) =>
  Object.fromEntries(
    Object.entries(view.value.troops).map(([at, troops]) => [
      at,
      seated(troops, display.locations[at].size, before?.[at]),
    ]),
  ),
);
const presenceOf = computed(
  () => pointedHouse ?? (game.hotSeat.shared.value ? null : view.value.seat) ?? view.value.active,
);

function aimOf(event: PointerEvent): Aim | undefined {
  if (!drawing.value) return undefined;
  const board = { places: drawing.value.places, slots: slots.value, offers: offers.value };
  return aimAt(lens.pointOf(event), board, camera.value.scale, event.pointerType === "touch");
}

const hovered = computed(() => (pointer.value ? aimOf(pointer.value) : undefined));
const told = computed(() => {
  const asking = pinned.value?.choices.length ? pinned.value : undefined;
  const aim = asking ?? hovered.value ?? (pointer.value ? undefined : pinned.value);
  if (!aim || !drawing.value) return undefined;
  const box = boxOf(drawing.value.places[aim.at]);
  const { scale } = camera.value;
  const beside = { ...lens.toScreen(box), width: box.width * scale, height: box.height * scale };
  return { at: aim.at, beside, choices: asking?.choices ?? [], aimed: aim.offer };
});

function choose({ action }: Offer): void {
  pinned.value = undefined;
  game.act(action);
}

function reveal(at: string): void {
  if (drawing.value) lens.bringIntoView(pointOf(drawing.value.places[at].centre), 90);
}

/** A phone shows the whole map too small to play on, so until the player steers it closes in on the offers. */
function follow(): void {
  const places = drawing.value?.places;
  if (!places) return;
  const { theirs, events, replayed, skipped } = shown.value;
  const happened = theirs ? (events.find(({ data }) => data.at)?.data.at as string | undefined) : undefined;
  const suggested = game.suggested.value?.at;
  if (suggested && small) lens.closeIn(boxOf(places[suggested], 200), READABLE);
  else if (suggested) reveal(suggested);
  else if (!small || steered) {
    if (happened && !offers.value.length) reveal(happened);
  } else if (offers.value.length)
    lens.closeIn(around(offers.value.map(({ at }) => boxOf(places[at], 75))), READABLE);
  else if (happened) lens.closeIn(boxOf(places[happened], 200), READABLE);
  else if ((replayed && skipped) || events.some(({ kind }) => PAUSES.includes(kind))) lens.showWhole(whole);
}

watch(drawing, (now, before) => {
  if (!now) return;
  svg.value = parseSvg(now.svg);
  svg.value.querySelector(":scope > title")?.remove();
  const { x, y, width, height } = svg.value.viewBox.baseVal;
  whole = { x: x + TRIM, y: y + TRIM, width: width - 2 * TRIM, height: height - 2 * TRIM };
  lens.showWhole(whole);
  follow();
  if (reducedMotion.matches) return;
  const turned = before ? ((before.turn - now.turn + 9) % 6) - 3 : 0;
  layers.value?.animate(
    { rotate: [`${60 * turned}deg`, "0deg"], opacity: [0.3, 1] },
    { duration: 300, easing: "ease-out" },
  );
});
watch(
  () => view.value.active,
  () => {
    steered = false;
  },
);
watch([offers, shown], async () => {
  pinned.value = undefined;
  follow();
  // The offer that had the focus may be about to go, and a keyboard should not have to start again.
  if (!host.value?.querySelector(":focus-visible")) return;
  await nextTick();
  if (document.activeElement !== document.body) return;
  const next =
    host.value?.querySelector("[data-action]") ?? document.querySelector("[data-action], .turn .primary");
  (next as HTMLElement | null)?.focus();
});
watch(game.suggested, (offer) => offer && follow());
watch(plain, (chosen) => storedPlain.write(chosen));
onWindow("keydown", ({ key }) => {
  if (key === "Escape") pinned.value = undefined;
});
onMounted(load);
watch(game.offline, (offline) => !offline && !drawing.value && load());
</script>

<template>
  <section class="map" :class="{ small }" aria-label="Map" :data-turn="drawing?.turn">
    <!-- biome-ignore lint/style/useVueConsistentVOnStyle: an object of listeners has no shorthand -->
    <div ref="host" class="host" :class="{ aiming: hovered?.choices.length }" v-on="lens.listeners">
      <div ref="layers" class="layers">
        <MapSheet v-if="svg" :svg="svg" :view-box="lens.viewBox()" :plain="plain" />
        <!-- biome-ignore lint/a11y/noSvgWithoutTitle: a title would show as a tooltip all over the map -->
        <svg v-if="drawing" :key="drawing.turn" class="pieces" :viewBox="lens.viewBox()">
          <MapStanding :places="drawing.places" :slots="slots" :presence-of="presenceOf" />
          <MapOffers
            :places="drawing.places"
            :slots="slots"
            :offers="offers"
            :aimed="hovered?.offer"
            @focus="!pointer && reveal($event)"
          />
          <MapRipples :places="drawing.places" />
        </svg>
      </div>
    </div>
    <div v-if="trouble || !drawing" class="message" role="status">
      <p>{{ trouble || "Laying the tiles…" }}</p>
      <button v-if="trouble" type="button" class="button" @click="load">Try again</button>
    </div>
    <LocationTip v-if="told" v-bind="told" @choose="choose" />
    <div class="tools">
      <IconButton icon="list" label="Legend" @click="legend = true" />
      <IconButton icon="graph" label="Simple view" :aria-pressed="plain" @click="plain = !plain" />
      <IconButton v-if="!small" icon="counterClockwise" label="Turn the map left" @click="turnBy(-1)" />
      <IconButton icon="clockwise" label="Turn the map right" @click="turnBy(1)" />
      <div class="zoom"><ZoomButtons :zoomed="camera.zoom > 1" @zoom="lens.zoomBy" /></div>
    </div>
    <MapLegend
      v-if="legend"
      :keys="drawing?.legend ?? []"
      :colour="COLOURS[presenceOf]"
      @close="legend = false"
    />
  </section>
</template>

<style scoped>
.map,
.host,
.layers,
.pieces {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.host {
  overflow: hidden;
  touch-action: none;
  user-select: none;
}

/* Where there is room, the buttons hide none of the map. */
.map:not(.small) .host {
  width: calc(100% - 48px);
}

.aiming {
  cursor: pointer;
}

.pieces {
  pointer-events: none;
}

.message {
  position: absolute;
  inset: 0;
  display: grid;
  gap: 16px;
  place-content: center;
  justify-items: center;
  padding: 24px;
  text-align: center;
}

.tools {
  position: absolute;
  top: 8px;
  right: 8px;
  display: grid;
  gap: 4px;
}

.zoom {
  display: flex;
  gap: 4px;
  flex-direction: column-reverse;
}

.tools :deep(.button) {
  width: 40px;
  min-height: 40px;
  padding: 0;
  color: var(--quiet);
  background: color-mix(in srgb, var(--panel) 85%, transparent);
}

.tools .button[aria-pressed="true"] {
  color: var(--accent);
  border-color: var(--accent);
}
</style>
