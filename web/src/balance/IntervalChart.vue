<script setup lang="ts">
import { computed, ref, useId } from "vue";
import type { BalanceChart } from "../backend/wire";

const props = defineProps<{ chart: BalanceChart }>();

// A long chart shows this many rows from each end, and the user's own, until it is opened.
const ENDS = 6;
const SIDES = {
  above: { arrow: "▲", words: "clearly above even" },
  below: { arrow: "▼", words: "clearly below even" },
};

const heading = useId();
const open = ref(false);

const brief = computed(() => {
  const { rows } = props.chart;
  const measured = Math.max(2 * ENDS, rows.filter((row) => row.mark).length);
  const isAtAnEnd = (at: number) => at < ENDS || (at >= measured - ENDS && at < measured);
  return rows.map((row, at) => rows.length <= 3 * ENDS || row.yours || isAtAnEnd(at));
});
const shown = computed(() =>
  props.chart.rows
    .map((row, at) => ({ ...row, at, afterGap: !open.value && at > 0 && !brief.value[at - 1] }))
    .filter(({ at }) => open.value || brief.value[at]),
);

const percent = (share: number) => `${100 * share}%`;
</script>

<template>
  <section :aria-labelledby="heading" :style="{ '--even': percent(chart.even) }">
    <h3 :id="heading">{{ chart.title }}</h3>
    <p class="quiet">{{ chart.about }}</p>
    <div class="row axis" aria-hidden="true">
      <div class="plot">
        <small v-for="(label, at) in chart.labels" :key="at">{{ label }}</small>
      </div>
    </div>
    <ul :aria-labelledby="heading">
      <li
        v-for="{ at, name, note, yours, mark, afterGap } in shown"
        :key="at"
        class="row"
        :class="[mark?.side, { afterGap }]"
      >
        <span class="name"><bdi>{{ name }}</bdi> <b v-if="yours">Yours</b></span>
        <template v-if="mark">
          <span class="value">
            <span v-if="mark.side !== 'unclear'" class="arrow" aria-hidden="true">{{
              SIDES[mark.side].arrow
            }}</span>
            {{ mark.value }}
            <span v-if="mark.side !== 'unclear'" class="unseen">, {{ SIDES[mark.side].words }}</span>
          </span>
          <small class="interval"><span class="unseen">95% interval: </span>{{ mark.interval }}</small>
        </template>
        <small v-else class="value">Too few games</small>
        <small class="note">{{ note }}</small>
        <div v-if="mark" class="plot" aria-hidden="true">
          <i class="bar" :style="{ left: percent(mark.low), width: percent(mark.high - mark.low) }" />
          <i class="dot" :style="{ left: percent(mark.at) }" />
        </div>
      </li>
    </ul>
    <button
      v-if="brief.includes(false)"
      type="button"
      class="button"
      :aria-expanded="open"
      @click="open = !open"
    >
      {{ open ? "Show fewer" : `Show all ${chart.rows.length}` }} {{ chart.title.toLowerCase() }}
    </button>
  </section>
</template>

<style scoped>
section {
  container-type: inline-size;
  padding: clamp(14px, 2vw, 20px);
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 20px;
}

h3 {
  font-size: 1.15rem;
}

p {
  max-width: 44rem;
  margin: 4px 0 12px;
  font-size: 0.9rem;
}

ul {
  padding: 0;
  list-style: none;
}

small {
  font-size: 0.8rem;
  color: var(--quiet);
}

.row {
  --tint: #6b7391;
  position: relative;
  display: grid;
  grid-template: "name value" "note interval" "plot plot" / minmax(0, 1fr) auto;
  column-gap: 12px;
  line-height: 1.25;
  font-variant-numeric: tabular-nums;
}

li.row {
  padding: 7px 0 4px;
  border-top: 1px solid var(--raised);
}

li.afterGap {
  margin-top: 10px;
  border-top: 2px dotted var(--quiet);
}

.above {
  --tint: var(--accent);
}

.below {
  --tint: #6fb9ff;
}

.name,
.note {
  overflow-wrap: anywhere;
}

.name {
  grid-area: name;
}

.name b {
  padding: 1px 7px;
  font-size: 0.75rem;
  font-weight: 600;
  white-space: nowrap;
  color: var(--ground);
  background: var(--good);
  border-radius: 9px;
}

.note {
  grid-area: note;
}

.value + .note {
  grid-column: 1 / -1;
}

.value,
.interval {
  text-align: right;
  white-space: nowrap;
}

.value {
  grid-area: value;
}

.interval {
  grid-area: interval;
}

.arrow {
  font-size: 0.75rem;
  color: var(--tint);
}

.plot {
  position: relative;
  grid-area: plot;
  min-height: 20px;
}

.plot > *,
li .plot::before {
  position: absolute;
  top: 50%;
  translate: 0 -50%;
}

li .plot::before {
  left: var(--even);
  z-index: 1;
  width: 1px;
  height: 100%;
  content: "";
  background: var(--quiet);
}

.axis small:nth-child(2) {
  left: var(--even);
  translate: -50% -50%;
}

.axis small:last-child {
  right: 0;
}

.bar,
.dot {
  border-radius: 7px;
  forced-color-adjust: none;
  transition:
    left 0.4s,
    width 0.4s;
}

.bar {
  height: 8px;
  background: var(--tint);
}

.dot {
  z-index: 1;
  width: 14px;
  height: 14px;
  background: var(--text);
  border: 2px solid var(--panel);
  translate: -50% -50%;
}

.button {
  margin-top: 10px;
}

@container (width > 560px) {
  .row {
    grid-template: "name plot value" "note plot interval" / minmax(0, 4fr) minmax(0, 5fr) 7.5rem;
  }

  li.row {
    padding: 5px 0;
  }

  li .plot {
    margin: -5px 0;
  }
}
</style>
