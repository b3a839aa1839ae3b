<!-- Rings around whatever can be clicked. The map decides what a click means; these also serve the keyboard. -->
<script setup lang="ts">
import { useGame } from "../play/game";
import { labelOf, type Offer } from "../play/offers";
import type { Slots } from "./slots";
import { boxOf, type Places, placed, spotsOf } from "./spots";

defineProps<{
  places: Places;
  slots: Record<string, Slots>;
  offers: (Offer & { at: string })[];
  aimed?: Offer;
}>();
defineEmits<{ focus: [at: string] }>();

const RING = "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0";
const SIGHT = `${RING}M-18 0h7M11 0h7M0-18v7M0 11v7`;

const game = useGame();
const { view, display } = game;

const isBarren = (at: string) =>
  !!view.value.prompt?.promising.length && !view.value.prompt.promising.includes(at);
</script>

<template>
  <g
    v-for="offer in offers"
    :key="offer.action"
    class="offer"
    :class="[
      offer.piece,
      { aimed: offer === aimed, barren: isBarren(offer.at), suggested: game.suggesting.is(offer.action) },
    ]"
  >
    <rect v-if="game.suggesting.is(offer.action)" class="halo" v-bind="boxOf(places[offer.at], 14)" rx="30" />
    <rect
      v-if="display.locations[offer.at].points"
      class="site"
      :class="{ promising: view.prompt?.promising.includes(offer.at) }"
      v-bind="boxOf(places[offer.at], 1)"
      rx="18"
    />
    <!-- biome-ignore lint/a11y/noStaticElementInteractions: the first of these has the role of a button -->
    <g
      v-for="(point, nth) in spotsOf(offer, places[offer.at], slots[offer.at])"
      :key="nth"
      :transform="placed(point, places[offer.at].scale)"
      v-bind="
        nth
          ? {}
          : {
              role: 'button',
              tabindex: 0,
              'aria-label': `${labelOf(offer, game)}: ${display.locations[offer.at].title}`,
              'data-action': offer.action,
            }
      "
      @focus="$emit('focus', offer.at)"
      @keydown.enter.space.prevent="game.act(offer.action)"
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
}

.shade {
  stroke: var(--ground);
  stroke-width: 6.5;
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

/* Its width is the screen's, so it shows on a map of any size. */
.halo {
  fill: none;
  stroke-width: 4;
  vector-effect: non-scaling-stroke;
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
