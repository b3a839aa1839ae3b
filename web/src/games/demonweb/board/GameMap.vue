<!-- Python's drawing of the map, with the game's pieces laid over it. -->
<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef, watch } from "vue";
import type { Point } from "../../../backend/wire";
import { isDoubleTap } from "../../../ui/doubleTap";
import { distance } from "../../../ui/geometry";
import { reducedMotion } from "../../../ui/input";
import { onWindow } from "../../../ui/listen";
import { type Box, usePanZoom } from "../../../ui/panZoom";
import { Stored } from "../../../ui/storage";
import { parseSvg } from "../../../ui/svg";
import WaitingNote from "../../../ui/WaitingNote.vue";
import { COLOURS } from "../houses";
import { useGame } from "../play/game";
import { asksFirst, type Offer } from "../play/offers";
import { type Aim, aimAt, type MapOffer } from "./aiming";
import { useDrawing } from "./drawing";
import { useFollowing } from "./following";
import LocationTip from "./LocationTip.vue";
import MapLegend from "./MapLegend.vue";
import MapOffers from "./MapOffers.vue";
import MapRipples from "./MapRipples.vue";
import MapSheet from "./MapSheet.vue";
import MapStanding from "./MapStanding.vue";
import MapTools from "./MapTools.vue";
import SitesDialog from "./SitesDialog.vue";
import { type Slots, seated } from "./slots";
import { boxOf } from "./spots";

const { small, pointedHouse } = defineProps<{ small: boolean; pointedHouse: number | null }>();

const CLOSEST = 1.8;
// Of the drawing's own margin.
const TRIM = 24;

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
const dialog = ref<"legend" | "sites">();
const pointer = shallowRef<PointerEvent | null>(null);
const pinned = shallowRef<Aim>();
/** The offer that a keyboard is on. */
const focused = ref<string>();
let whole: Box;

const lens = usePanZoom(host, CLOSEST, {
  hover(event) {
    pointer.value = event;
    if (event) focused.value = undefined;
  },
  tap(event) {
    const aim = aimOf(event);
    if (isStray(event, aim)) return;
    const asking = pinned.value?.choices.length;
    pinned.value = aim?.offer || (asking && aim?.at === pinned.value?.at) ? undefined : aim;
    if (aim?.offer && event.button === 0) game.act(aim.offer.action);
  },
  resized: () => follow(),
  moved() {
    yieldToPlayer();
    pinned.value = undefined;
  },
});
const { camera } = lens;
const { follow, reveal, yieldToPlayer } = useFollowing(
  game,
  lens,
  () => drawing.value && { places: drawing.value.places, whole, small },
);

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
  const aim = aimAt(lens.pointOf(event), board, camera.value.scale, event.pointerType === "touch");
  // With choices and no offer, a click opens the location's menu.
  return aim?.offer && asksFirst(aim.offer, view.value) ? { ...aim, offer: undefined } : aim;
}

// After this long, a tap on a neighbouring space is a second decision.
const AIMING_MS = 350;
let lastTap: { event: PointerEvent; point: Point; action?: string; offered: MapOffer[] } | undefined;

/** A move changes what is offered and where the map lies, so a double tap may only repeat its action. */
function isStray(event: PointerEvent, aim?: Aim): boolean {
  const action = aim?.offer?.action;
  if (lastTap && isDoubleTap(lastTap.event, event)) {
    const aimed =
      event.timeStamp - lastTap.event.timeStamp >= AIMING_MS &&
      distance(lens.pointOf(lastTap.event), lastTap.point) < 1 &&
      lastTap.offered.some((offer) => offer.action === action);
    if (!action || !(aimed || action === lastTap.action)) return true;
  }
  lastTap = { event, point: lens.pointOf(event), action, offered: offers.value };
  return false;
}

const hovered = computed(() => (pointer.value ? aimOf(pointer.value) : undefined));
const aiming = computed(() => Boolean(hovered.value?.choices.length));
const told = computed(() => {
  const asking = pinned.value?.choices.length ? pinned.value : undefined;
  const keyed = offers.value.find(({ action }) => action === focused.value);
  const pointed = hovered.value ?? (pointer.value ? undefined : pinned.value);
  const aim = asking ?? (keyed && { at: keyed.at, offer: keyed }) ?? pointed;
  if (!aim || !drawing.value) return undefined;
  const box = boxOf(drawing.value.places[aim.at]);
  const { scale } = camera.value;
  const beside = { ...lens.toScreen(box), width: box.width * scale, height: box.height * scale };
  return { at: aim.at, beside, choices: asking?.choices ?? [], aimed: aim.offer, keyed: !!keyed };
});

function choose({ action }: Offer): void {
  pinned.value = undefined;
  game.act(action);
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
  lens.showWhole(whole);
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
watch(plain, (chosen) => storedPlain.write(chosen));
onWindow("keydown", ({ key }) => {
  if (key === "Escape") [pinned.value, focused.value] = [undefined, undefined];
});
onMounted(load);
watch(game.offline, (offline) => !offline && !drawing.value && load());
</script>

<template>
  <section class="map" :class="{ small }" aria-label="Map" :data-turn="drawing?.turn">
    <!-- biome-ignore lint/style/useVueConsistentVOnStyle: an object of listeners has no shorthand -->
    <div ref="host" class="host" data-board :class="{ aiming }" v-on="lens.listeners">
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
            @focus="focus"
          />
          <MapRipples :places="drawing.places" />
        </svg>
      </div>
    </div>
    <div v-if="trouble || !drawing" class="message">
      <WaitingNote doing="Laying the tiles…" :trouble="trouble" @retry="load" />
    </div>
    <LocationTip v-if="told" v-bind="told" @choose="choose" />
    <MapTools
      v-if="drawing"
      v-model:plain="plain"
      :small="small"
      :zoomed="camera.zoom > 1"
      @legend="dialog = 'legend'"
      @sites="dialog = 'sites'"
      @turn="turnBy"
      @zoom="lens.zoomBy"
    />
    <MapLegend
      v-if="dialog === 'legend'"
      :keys="drawing?.legend ?? []"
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
</style>
