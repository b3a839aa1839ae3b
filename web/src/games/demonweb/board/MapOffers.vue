<!-- Marks every action that is offered on the map. The marks take the keyboard; GameMap handles clicks. -->
<script setup lang="ts">
import { labelOf, type Offer } from "../play/offers";
import { useDemonwebTable } from "../play/table";
import type { MapOffer } from "./aiming";
import { nextInDirection } from "./arrows";
import { RING, SIGHT } from "./marks";
import { describeLocation } from "./occupants";
import type { Slots } from "./slots";
import { boxOf, type Places, spotsOf, svgTransform } from "./spots";

const { places, slots, offers } = defineProps<{
  places: Places;
  slots: Record<string, Slots>;
  offers: MapOffer[];
  aimed?: Offer;
}>();
const emit = defineEmits<{ focus: [offer?: MapOffer] }>();

const table = useDemonwebTable();
const { view, display } = table;

const hasNoTarget = (at: string) =>
  !!view.value.prompt?.promising.length && !view.value.prompt.promising.includes(at);

const spots = (offer: MapOffer) => spotsOf(offer, places[offer.at], slots[offer.at]);

const asButton = (offer: MapOffer) => ({
  role: "button",
  tabindex: 0,
  "aria-label": `${labelOf(offer, table)}: ${display.locations[offer.at].title}`,
  "aria-description": `${hasNoTarget(offer.at) ? "The card has no target here. " : ""}${describeLocation(table, offer.at)}`,
  "data-action": offer.action,
});

/** Reports only the keyboard's focus. A mouse press focuses the mark too, and the map must not move under it. */
function focused(offer: MapOffer, { target }: FocusEvent): void {
  if ((target as Element).matches(":focus-visible")) emit("focus", offer);
}

function step(from: MapOffer, event: KeyboardEvent): void {
  const next = nextInDirection(
    event.key,
    spots(from)[0],
    offers.map((offer) => spots(offer)[0]),
  );
  if (next < 0) return;
  event.preventDefault();
  (event.target as SVGElement).ownerSVGElement?.querySelectorAll<SVGElement>("[data-action]")[next].focus();
}
</script>

<template>
  <g
    v-for="offer in offers"
    :key="offer.action"
    class="offer"
    :class="[
      offer.piece,
      {
        aimed: offer === aimed,
        barren: hasNoTarget(offer.at),
        suggested: table.suggestions.is(offer.action),
      },
    ]"
  >
    <rect class="cursor" v-bind="boxOf(places[offer.at], 12)" rx="28" />
    <rect
      v-if="table.suggestions.is(offer.action)"
      class="halo"
      v-bind="boxOf(places[offer.at], 14)"
      rx="30"
    />
    <rect
      v-if="display.locations[offer.at].points"
      class="site"
      :class="{ promising: view.prompt?.promising.includes(offer.at) }"
      v-bind="boxOf(places[offer.at], 1)"
      rx="18"
    />
    <!-- biome-ignore lint/a11y/noStaticElementInteractions: the first of these has the role of a button -->
    <g
      v-for="(point, nth) in spots(offer)"
      :key="nth"
      :transform="svgTransform(point, places[offer.at].scale)"
      v-bind="nth ? { tabindex: -1 } : asButton(offer)"
      @focus="focused(offer, $event)"
      @blur="emit('focus')"
      @keydown="step(offer, $event)"
      @keydown.enter.space.prevent="$event.repeat || table.act(offer.action)"
    >
      <template v-if="offer.piece">
        <path class="shade" :d="offer.piece === 'gem' ? RING : SIGHT" />
        <path :d="offer.piece === 'gem' ? RING : SIGHT" />
      </template>
      <template v-else>
        <circle :r="display.locations[offer.at].points ? 10 : 15" />
        <path d="M-5 0H5M0-5V5" />
      </template>
    </g>
  </g>
</template>

<style scoped>
.offer {
  fill: color-mix(in srgb, var(--offer) 30%, #10281c);
  stroke: var(--offer);
  stroke-width: 3;
  stroke-linecap: round;
  animation: arrive 0.25s;
}

.offer:is(.troop, .spy, .gem) {
  fill: transparent;
  stroke-width: 2.2;
}

.shade {
  stroke: var(--ground);
  stroke-width: 4.5;
}

.site {
  fill: none;
  stroke-width: 4;
}

.promising {
  stroke-width: 8;
}

.barren:not(.aimed, .suggested) {
  stroke-dasharray: 3 7;
  opacity: 0.6;
}

.offer.suggested {
  --offer: var(--suggested);
}

/* The stroke's width is in screen pixels, so it shows at any zoom. */
.halo,
.cursor {
  fill: none;
  stroke-width: 4;
  vector-effect: non-scaling-stroke;
}

.offer:not(:has(:focus-visible)) .cursor {
  display: none;
}

g[transform] {
  pointer-events: all;
  outline: none;
}

.offer.aimed,
.offer:has(:focus-visible) {
  stroke: #fff;
  stroke-width: 4.5;
}

@keyframes arrive {
  from {
    opacity: 0;
  }
}
</style>
