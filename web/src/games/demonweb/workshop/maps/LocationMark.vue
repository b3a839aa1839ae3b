<!-- A site as a small banner, or a tunnel as a dot. The board gives it `--edge` and `--halo`. -->
<script setup lang="ts">
import { computed } from "vue";
import AppIcon from "../../../../ui/AppIcon.vue";
import type { Finding } from "../../../../workshop/findings";
import LevelMark from "../../../../workshop/LevelMark.vue";
import type { Location } from "../pack";

const { location } = defineProps<{ location: Location; level?: Finding["level"] }>();

const MOST_SPACES = 20;

const spaces = computed(() =>
  Array.from({ length: Math.min(location.size ?? 1, MOST_SPACES) }, (_, at) => at < (location.neutrals ?? 0)),
);
</script>

<template>
  <span v-if="location.points" class="site">
    <span class="name">{{ location.name || location.short }}</span>
    <span class="spaces">
      <AppIcon v-if="location.start" name="flag" />
      <i v-for="(isNeutral, at) in spaces" :key="at" :class="{ neutral: isNeutral }" />
      <b>{{ location.points }}<span class="unseen"> VP</span></b>
    </span>
  </span>
  <span v-else class="tunnel" :class="{ neutral: location.neutrals }"
    ><span class="unseen">{{ "Tunnel " }}</span>{{ location.short }}</span
  >
  <LevelMark class="mark" :level="level" />
</template>

<style scoped>
.site,
.tunnel {
  font-size: var(--mark-size, 0.8rem);
  line-height: 1.15;
  background: var(--raised);
  border: 2px solid var(--edge);
  box-shadow: var(--halo, none);
}

.site {
  display: grid;
  gap: 0.2em;
  width: max-content;
  max-width: 8.5em;
  padding: 0.25em 0.45em;
  border-radius: 0.7em;
}

.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.spaces {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  align-items: center;
  justify-content: center;
}

.spaces > svg {
  width: 1.1em;
  height: 1.1em;
}

i {
  width: 0.75em;
  height: 0.75em;
  border: 1px solid var(--quiet);
  border-radius: 50%;
}

b {
  margin-left: 0.2em;
  color: var(--accent);
}

.tunnel {
  display: grid;
  place-content: center;
  width: 2.2em;
  height: 2.2em;
  overflow: hidden;
  color: var(--quiet);
  white-space: nowrap;
  border-radius: 50%;
}

.neutral {
  color: var(--ground);
  background: var(--text);
}

.mark.level {
  position: absolute;
  top: -6px;
  right: -6px;
  background: var(--ground);
  border-radius: 50%;
}
</style>
