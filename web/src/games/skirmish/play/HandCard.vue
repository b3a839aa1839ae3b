<!-- A card in the hand. It fills its button, and drops its text and then its name as that gets smaller. -->
<script setup lang="ts">
import type { SkirmishCard } from "../../../backend/wire";
import { pictureUrlOf } from "../pictures";
import StatBadge from "../StatBadge.vue";
import { tintOf } from "../tints";

defineProps<{ card: SkirmishCard; cost: number }>();
</script>

<template>
  <span class="face" :style="{ '--tint': tintOf(card.faction) }">
    <span class="art">
      <img :src="pictureUrlOf(card.picture)" alt="" draggable="false">
      <StatBadge
        class="cost"
        :class="{ cheaper: cost < card.cost, dearer: cost > card.cost }"
        kind="mana"
        :value="cost"
      />
      <template v-if="card.type === 'minion'">
        <StatBadge class="left" kind="attack" :value="card.attack" />
        <StatBadge class="right" kind="health" :value="card.health" />
      </template>
    </span>
    <span class="name">{{ card.name }}</span>
    <span class="text"><span>{{ card.text }}</span></span>
  </span>
</template>

<style scoped>
.face {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  height: 100%;
  overflow: hidden;
  font-size: clamp(12px, 7.2cqh, 14px);
  line-height: 1.1;
  background: color-mix(in srgb, var(--tint) 9%, #0d1226);
  border: 1px solid color-mix(in srgb, var(--tint) 45%, #0d1226);
  border-radius: inherit;
}

.art {
  position: relative;
  background: radial-gradient(
    circle at 50% 55%,
    color-mix(in srgb, var(--tint) 50%, #27305a),
    transparent 80%
  );
}

.art > img,
.art > b {
  position: absolute;
}

.art > img {
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.art > b {
  font-size: clamp(12px, 13cqw, 17px);
}

.cost {
  top: 2px;
  left: 2px;
}

.cheaper {
  --mana: var(--good);
}

.dearer {
  --mana: var(--danger);
}

.left {
  bottom: 1px;
  left: 1px;
}

.right {
  right: 1px;
  bottom: 1px;
}

.name,
.text {
  display: none;
}

@container (min-width: 66px) and (min-height: 84px) {
  .name {
    display: block;
    padding: 0.25em 0.2em;
    overflow: hidden;
    font-size: 1.05em;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}

@container (min-width: 96px) and (min-height: 128px) {
  .text {
    display: grid;
    align-content: center;
    height: 3.7em;
    padding: 0 0.3em 0.3em;
    color: #c9d1ea;
  }

  .text > span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-line-clamp: 3;
    -webkit-box-orient: vertical;
  }
}
</style>
