<!-- Python's drawing of the map, with the game's pieces laid over it. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { computed, onMounted, ref, shallowRef, useTemplateRef, watch } from "vue";
import type { Box } from "../../../ui/geometry";
import LoadingNote from "../../../ui/LoadingNote.vue";
import { reducedMotion } from "../../../ui/motion";
import { Stored, useStored } from "../../../ui/storage";
import { COLOURS } from "../houses";
import { usePanZoom } from "../panZoom";
import { needsConfirmation, type Offer } from "../play/offers";
import { useDemonwebTable } from "../play/table";
import { parseSvg } from "../svg";
import { type Aim, aimAt, type MapOffer } from "./aiming";
import { useAutoFollow } from "./autoFollow";
import { useDrawing } from "./drawing";
import LocationTip from "./LocationTip.vue";
import MapDrawing from "./MapDrawing.vue";
import MapLegend from "./MapLegend.vue";
import MapOffers from "./MapOffers.vue";
import MapPieces from "./MapPieces.vue";
import MapRipples from "./MapRipples.vue";
import MapTools from "./MapTools.vue";
import SitesDialog from "./SitesDialog.vue";
import { assignSlots, type Slots } from "./slots";
import { boxOf } from "./spots";
import { strayTapFilter } from "./strayTaps";

const { small, pointedHouse } = defineProps<{ small: boolean; pointedHouse: number | null }>();

const MAX_SCALE = 1.8;
// This much of the drawing's own margin is cut off.
const TRIM = 24;
const TOOLS_PX = 48;

const table = useDemonwebTable();
const { display, view, shown } = table;
const host = useTemplateRef("host");
const svg = shallowRef<SVGSVGElement>();
const layers = useTemplateRef("layers");
const { drawing, failure, load, turnBy } = useDrawing(
  display,
  () => (host.value?.clientWidth || 1) / (host.value?.clientHeight || 1),
);

const plain = useStored(new Stored("demonweb.plain", false));
const dialog = ref<"legend" | "sites">();
const pointer = shallowRef<PointerEvent | null>(null);
const pinned = shallowRef<Aim>();
/** The action whose offer has the keyboard's focus. */
const focused = ref<string>();
let whole: Box;

const panZoom = usePanZoom(host, MAX_SCALE, {
  hover(event) {
    pointer.value = event;
    if (event) focused.value = undefined;
  },
  tap(event) {
    const aim = aimOf(event);
    if (isStray(event, aim)) return;
    const menu = pinned.value?.choices.length;
    pinned.value = aim?.offer || (menu && aim?.at === pinned.value?.at) ? undefined : aim;
    if (aim?.offer && event.button === 0) table.act(aim.offer.action);
  },
  covered: () => (small ? TOOLS_PX : 0),
  resized: () => follow(),
  moved() {
    pauseForTurn();
    pinned.value = undefined;
  },
});
const { camera } = panZoom;
const { follow, reveal, pauseForTurn } = useAutoFollow(
  table,
  panZoom,
  () => drawing.value && { places: drawing.value.places, whole, small },
);

const offers = computed(() =>
  table.offers.value.filter((offer): offer is MapOffer => offer.at !== undefined),
);
const slots = computed<Record<string, Slots>>((before) =>
  Object.fromEntries(
    Object.entries(view.value.troops).map(([at, troops]) => [
      at,
      assignSlots(troops, display.locations[at].size, before?.[at]),
    ]),
  ),
);
const presenceOf = computed(
  () => pointedHouse ?? (table.hotSeat.shared.value ? null : view.value.seat) ?? view.value.active,
);

/** The tooltips of the drawing's tiles, which only a mouse can bring up. */
const tileTips = computed(() =>
  Array.from(svg.value?.querySelectorAll("[data-slot] > title") ?? [], (title) => title.textContent ?? ""),
);

function aimOf(event: PointerEvent): Aim | undefined {
  if (!drawing.value) return undefined;
  const board = { places: drawing.value.places, slots: slots.value, offers: offers.value };
  const aim = aimAt(panZoom.pointOf(event), board, camera.value.scale, event.pointerType === "touch");
  // With choices and no offer, a click opens the location's menu.
  return aim?.offer && needsConfirmation(aim.offer, view.value) ? { ...aim, offer: undefined } : aim;
}

const isStray = strayTapFilter(panZoom.pointOf, () => offers.value);

const hovered = computed(() => (pointer.value ? aimOf(pointer.value) : undefined));
const aiming = computed(() => Boolean(hovered.value?.choices.length));
const tooltip = computed(() => {
  const menu = pinned.value?.choices.length ? pinned.value : undefined;
  const keyed = offers.value.find(({ action }) => action === focused.value);
  const pointed = hovered.value ?? (pointer.value ? undefined : pinned.value);
  const aim = menu ?? (keyed && { at: keyed.at, offer: keyed }) ?? pointed;
  if (!aim || !drawing.value) return undefined;
  const box = boxOf(drawing.value.places[aim.at]);
  const { scale } = camera.value;
  const beside = { ...panZoom.toScreen(box), width: box.width * scale, height: box.height * scale };
  return { at: aim.at, beside, choices: menu?.choices ?? [], aimed: aim.offer, keyed: !!keyed };
});

function choose({ action }: Offer): void {
  pinned.value = undefined;
  table.act(action);
}

function focus(offer?: MapOffer): void {
  focused.value = offer?.action;
  if (offer) reveal(offer.at);
}

watch(drawing, (now, before) => {
  if (!now) return;
  svg.value = parseSvg(now.svg);
  svg.value.querySelector(":scope > title")?.remove();
  const { x, y, width, height } = svg.value.viewBox.baseVal;
  whole = { x: x + TRIM, y: y + TRIM, width: width - 2 * TRIM, height: height - 2 * TRIM };
  panZoom.showWhole(whole);
  follow();
  if (reducedMotion.matches) return;
  const turned = before ? ((before.turn - now.turn + 9) % 6) - 3 : 0;
  layers.value?.animate(
    { rotate: [`${60 * turned}deg`, "0deg"], opacity: [0.3, 1] },
    { duration: 300, easing: "ease-out" },
  );
});
watch([offers, shown], () => {
  pinned.value = undefined;
});
useEventListener("keydown", ({ key }) => {
  if (key === "Escape") [pinned.value, focused.value] = [undefined, undefined];
});
onMounted(load);
watch(table.offline, (offline) => !offline && !drawing.value && load());
</script>

<template>
  <section class="map" :class="{ small }" aria-label="Map" :data-turn="drawing?.turn">
    <!-- biome-ignore lint/style/useVueConsistentVOnStyle: an object of listeners has no shorthand -->
    <div ref="host" class="host" data-board :class="{ aiming }" v-on="panZoom.listeners">
      <div ref="layers" class="layers">
        <MapDrawing v-if="svg" :svg="svg" :view-box="panZoom.viewBox()" :plain="plain" />
        <!-- biome-ignore lint/a11y/noSvgWithoutTitle: a title would show as a tooltip all over the map -->
        <svg v-if="drawing" :key="drawing.turn" class="pieces" :viewBox="panZoom.viewBox()">
          <MapPieces :places="drawing.places" :slots="slots" :presence-of="presenceOf" />
          <MapOffers
            :places="drawing.places"
            :slots="slots"
            :offers="offers"
            :aimed="hovered?.offer"
            @focus="focus"
          />
          <MapRipples :places="drawing.places" />
        </svg>
      </div>
    </div>
    <div v-if="failure || !drawing" class="message">
      <LoadingNote activity="Laying the tiles…" :failure="failure" @retry="load" />
    </div>
    <LocationTip v-if="tooltip" v-bind="tooltip" @choose="choose" />
    <MapTools
      v-if="drawing"
      v-model:plain="plain"
      :small="small"
      :zoomed="camera.zoom > 1"
      @legend="dialog = 'legend'"
      @sites="dialog = 'sites'"
      @turn="turnBy"
      @zoom="panZoom.zoomBy"
    />
    <MapLegend
      v-if="dialog === 'legend'"
      :keys="drawing?.legend ?? []"
      :tiles="tileTips"
      :colour="COLOURS[presenceOf]"
      @close="dialog = undefined"
    />
    <SitesDialog v-if="dialog === 'sites'" @close="dialog = undefined" />
  </section>
</template>

<style scoped>
.map,
.host,
.layers,
.pieces,
.message {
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

/* On a small screen the map may be dragged under the buttons. Where there is room, they hide none of it. */
.map:not(.small) .host {
  width: calc(100% - 48px);
}

.aiming {
  cursor: pointer;
}

.pieces {
  pointer-events: none;
}
</style>
