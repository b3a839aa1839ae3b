<script setup lang="ts">
import { computed, reactive, ref, shallowRef, toRefs, useTemplateRef, watch } from "vue";
import AppIcon from "../../common/AppIcon.vue";
import ConfirmDialog from "../../common/ConfirmDialog.vue";
import { onWindow } from "../../common/listen";
import { Stored } from "../../common/storage";
import { count } from "../../common/words";
import type { Standing, TableLink } from "../../table/link";
import { type Best, recordResult } from "../bests";
import PuzzleBoard from "../board/PuzzleBoard.vue";
import type { Turn } from "../board/tiles";
import OperatorShape from "../OperatorShape.vue";
import { adviceFor, adviceForHint } from "./advice";
import HelpDialog from "./HelpDialog.vue";
import HexConfetti from "./HexConfetti.vue";
import { useHints } from "./hints";
import { useKeys } from "./keys";
import PromptLine from "./PromptLine.vue";
import { usePar } from "./par";
import { usePuzzle } from "./puzzle";
import ResultPanel from "./ResultPanel.vue";
import ShareDialog from "./ShareDialog.vue";
import ShowBar from "./ShowBar.vue";
import ToolButton from "./ToolButton.vue";
import TopBar from "./TopBar.vue";

const { connection } = defineProps<{ connection: TableLink; standing: Standing }>();

const board = useTemplateRef("board");
const goal = ref(false);
const dialog = ref<"share" | "help" | "restart" | null>(null);
const puzzle = usePuzzle(
  connection,
  () => board.value?.redraw(),
  computed(() => Boolean(board.value?.ready) && !goal.value && !dialog.value),
);
const { display, state, view, operator, pointed, watching, playing, moving, moves, waiting, solved } = puzzle;
const { replaying } = connection;

// After this many moves, the line under the board stops explaining the controls and counts the wrong tiles.
const FAMILIAR_MOVES = 3;

const aids = new Stored("unscramble.aids", { numbers: false, markWrong: false });
const { numbers, markWrong } = toRefs(reactive(aids.read()));
watch([numbers, markWrong], () => aids.write({ numbers: numbers.value, markWrong: markWrong.value }));
const touch = ref(matchMedia("(pointer: coarse)").matches);
const spoken = ref("");

const NONE = [] as const;
const showing = computed(() => ({
  pivots: playing.value ? operator.value.anchors : NONE,
  pointed: playing.value ? pointed.value : null,
  numbers: numbers.value,
  markWrong: markWrong.value,
  goal: goal.value && !solved.value,
  solved: solved.value,
}));

const coached = !replaying && !display.lesson.length;
const { par, refresh: refreshPar } = usePar(connection.id);
// On a small machine the solver would compete with the board's first frames.
watch(
  () => board.value?.ready,
  (ready) => ready && coached && refreshPar(),
);
const hints = useHints(connection, puzzle);
const { mode: helping, next: hinted, thinking } = hints;
const helped = computed(() => hints.helped.value || Boolean(par.value?.helped));
const askFor = (mode: "hint" | "show") => coached && playing.value && hints.choose(mode);
watch(hinted, (turn) => {
  if (!turn) return;
  puzzle.choose(display.operators.find(({ anchors }) => anchors.includes(turn.anchor)) ?? operator.value);
  puzzle.point(turn.anchor);
  board.value?.bringIntoView(turn.anchor);
});

// The marker is for its own shape only.
watch(operator, ({ anchors }) => {
  if (hinted.value && !anchors.includes(hinted.value.anchor)) hints.choose(null);
});

/** A tap has no direction, so on the marker it takes the marker's. A twist comes with a head start. */
function turnFromBoard(turn: Turn, head: number): void {
  const tapped = touch.value && !head && turn.anchor === hinted.value?.anchor;
  puzzle.turn(tapped ? (hinted.value as Turn) : turn, head);
}

const advice = computed(() => {
  if (helping.value)
    return adviceForHint(hinted.value, hints.length.value - hints.done.value, touch.value, pointed.value);
  return watching.value ? null : adviceFor(display, view.value, operator.value, touch.value, pointed.value);
});

const best = shallowRef<Best>();
const celebrating = ref(false);
watch(
  () => state.value.outcome,
  async (outcome, before) => {
    celebrating.value = outcome !== null && before === null && !replaying;
    best.value = undefined;
    // Help may have been asked for in another tab, or before this page was opened.
    if (coached && outcome) await refreshPar();
    const counts = outcome?.scores[0] && coached && !watching.value && !helped.value;
    best.value = counts
      ? recordResult(display, connection.id, outcome.scores[0], state.value.clock)
      : undefined;
  },
  { immediate: true },
);

// Only the server knows where these lead, so they wait for it to be back.
const retracing = computed(() => playing.value && !connection.offline.value);
const canUndo = computed(() => retracing.value && (state.value.canUndo || waiting.value));
const canRedo = computed(() => retracing.value && state.value.canRedo);
const canRestart = computed(() => canUndo.value || canRedo.value || (retracing.value && moves.value > 0));
const undo = () => canUndo.value && connection.request("undo");
const redo = () => (canRedo.value || (retracing.value && waiting.value)) && connection.request("redo");

function restart(): void {
  if (canRestart.value) dialog.value = "restart";
}

function startAgain(): void {
  hints.choose(null);
  connection.request("restart");
}

function closeDialog(): void {
  dialog.value = null;
  // The dialog hands the focus back to its button first, where Space would open it again.
  setTimeout(() => board.value?.focus());
}

function holdGoal(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  goal.value = true;
}

// After the tap is handled, since changing the layout under a finger would move its target.
onWindow("pointerup", ({ pointerType }) => {
  touch.value = pointerType !== "mouse";
});

useKeys({
  choose: (key) => {
    const wanted = display.operators.find((offered) => offered.key === key);
    if (wanted) puzzle.choose(wanted);
  },
  step: (way) => {
    if (watching.value) return;
    if (helping.value === "show") return way.x && hints.step(way.x > 0 ? 1 : -1);
    board.value?.focus();
    puzzle.step(way);
    if (!pointed.value) return;
    board.value?.bringIntoView(pointed.value);
    const tiles = pointed.value.cells.map((cell) => puzzle.playback.tiles[cell].home + 1);
    spoken.value = `${operator.value.title} of tiles ${tiles.join(", ")}`;
  },
  turn: puzzle.turnPointed,
  undo,
  redo,
  restart,
  goal: (shown) => {
    goal.value = shown;
  },
  numbers: () => {
    numbers.value = !numbers.value;
  },
  markWrong: () => {
    markWrong.value = !markWrong.value;
  },
  hint: () => askFor("hint"),
  show: () => askFor("show"),
  pause: hints.toggle,
  putAway: () => hints.choose(null),
  zoom: (factor) => board.value?.zoomBy(factor),
  help: () => {
    if (!watching.value) dialog.value = "help";
  },
});
</script>

<template>
  <div class="table" :class="{ solved }" :data-settled="!moving && !waiting">
    <TopBar
      class="top"
      :title="state.title"
      :moves="moves"
      :par="par"
      :stopwatch="connection.stopwatch"
      :watching="watching"
      :replaying="replaying"
      @share="dialog = 'share'"
      @help="dialog = 'help'"
    />

    <main class="middle">
      <PuzzleBoard
        ref="board"
        :index="puzzle.index"
        :playback="puzzle.playback"
        :showing="showing"
        :touch="touch"
        :beacon="(!moving && !waiting && advice?.beacon) || null"
        @point="puzzle.point"
        @turn="turnFromBoard"
        @drawn="puzzle.noteMotion"
      />
      <ResultPanel
        v-if="solved"
        :table="connection.id"
        :state="state"
        :display="display"
        :best="best"
        :par="par"
        :helped="helped"
        :replaying="replaying"
        @share="dialog = 'share'"
      />
      <ShowBar v-else-if="helping === 'show' && !thinking" :hints="hints" />
      <PromptLine
        v-else
        :lesson="display.lesson.length > 0"
        :advice="advice"
        :touch="touch"
        :pointing="pointed !== null"
        :wrong="watching || moves >= FAMILIAR_MOVES ? puzzle.wrong.value : 0"
        :watching="watching"
        :replaying="replaying"
        @turn="puzzle.turnPointed"
      />
    </main>

    <template v-if="!solved">
      <div v-if="!watching" class="rail shapes">
        <section aria-label="Ways to turn">
          <ToolButton
            v-for="offered in display.operators"
            :key="offered.id"
            :class="{ wanted: advice?.button === offered.id }"
            :label="offered.title"
            :shortcut="offered.key"
            :pressed="offered === operator"
            :aria-disabled="!playing"
            @click="puzzle.choose(offered)"
          >
            <OperatorShape :shape="offered.shape" />
          </ToolButton>
        </section>
        <section v-if="coached" class="help" aria-label="If you are stuck">
          <ToolButton label="Hint" shortcut="H" :pressed="helping === 'hint'" @click="askFor('hint')">
            <AppIcon name="bulb" />
          </ToolButton>
          <ToolButton label="Show me" shortcut="S" :pressed="helping === 'show'" @click="askFor('show')">
            <AppIcon name="play" />
          </ToolButton>
        </section>
      </div>

      <section class="rail tools" aria-label="Tools">
        <template v-if="!watching">
          <ToolButton
            label="Undo"
            shortcut="Z"
            :class="{ wanted: advice?.button === 'undo' }"
            :aria-disabled="!canUndo"
            @click="undo"
          >
            <AppIcon name="undo" />
          </ToolButton>
          <ToolButton label="Redo" shortcut="Y" :aria-disabled="!canRedo" @click="redo"
            ><AppIcon name="redo" /></ToolButton
          >
          <ToolButton label="Restart" shortcut="R" :aria-disabled="!canRestart" @click="restart">
            <AppIcon name="restart" />
          </ToolButton>
        </template>
        <ToolButton
          label="Goal"
          :shortcut="replaying ? undefined : 'Space'"
          :pressed="goal"
          @pointerdown="holdGoal"
          @lostpointercapture="goal = false"
          @keydown.space.enter="goal = true"
          @keyup="goal = false"
          @contextmenu.prevent
        >
          <AppIcon name="eye" />
        </ToolButton>
        <ToolButton
          v-if="display.picture"
          label="Numbers"
          shortcut="N"
          :pressed="numbers"
          @click="numbers = !numbers"
        >
          <AppIcon name="numbers" />
        </ToolButton>
        <ToolButton label="Wrong" shortcut="M" :pressed="markWrong" @click="markWrong = !markWrong">
          <AppIcon name="wrong" />
        </ToolButton>
      </section>
    </template>

    <HexConfetti v-if="solved && celebrating" :ms="display.look.celebrationMs" />
    <p class="unseen" aria-live="polite">{{ spoken }}</p>
    <ShareDialog v-if="dialog === 'share'" :display="display" @close="closeDialog" />
    <HelpDialog v-if="dialog === 'help'" :touch="touch" @close="closeDialog" />
    <ConfirmDialog
      v-if="dialog === 'restart'"
      title="Start this puzzle again?"
      action="Restart"
      @confirm="startAgain"
      @close="closeDialog"
    >
      The tiles go back to where they began. Your {{ count(moves, "move") }} and the timer are cleared.
    </ConfirmDialog>
  </div>
</template>

<style scoped>
.table {
  --rail: 84px;
  --shape: 48px;
  position: fixed;
  inset: 0;
  display: grid;
  grid-template:
    "top top top" 48px
    "shapes middle tools" minmax(0, 1fr)
    / var(--rail) minmax(0, 1fr) var(--rail);
  column-gap: 6px;
  padding: 4px max(12px, env(safe-area-inset-right)) max(8px, env(safe-area-inset-bottom))
    max(12px, env(safe-area-inset-left));
  background: radial-gradient(ellipse at 50% 40%, #1b1f2d, var(--ground) 75%);
}

.top {
  grid-area: top;
}

.middle {
  position: relative;
  display: grid;
  grid-area: middle;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}

.rail {
  display: flex;
  flex-direction: column;
  gap: 8px;
  justify-content: center;
  min-height: 0;
}

.shapes {
  grid-area: shapes;
}

.tools {
  grid-area: tools;
}

.shapes section {
  display: contents;
}

.shapes button {
  max-height: 96px;
}

.tools button,
.help button {
  max-height: 78px;
}

@media (orientation: landscape) and (min-height: 600px) {
  .help :first-child {
    margin-top: 20px;
  }
}

.wanted {
  animation: wanted 1.2s ease-out infinite;
  outline: 2px solid var(--accent);
}

@keyframes wanted {
  from {
    box-shadow: 0 0 0 0 var(--accent);
  }

  to {
    box-shadow: 0 0 0 12px transparent;
  }
}

@media (max-height: 480px) {
  .table {
    --rail: 64px;
    --shape: 36px;
  }

  .rail {
    gap: 4px;
  }

  .solved .middle {
    grid-column: 1 / -1;
  }
}

@media (orientation: portrait) {
  .table {
    --shape: 36px;
    grid-template: "top" 48px "middle" minmax(0, 1fr) "shapes" auto "tools" auto / minmax(0, 1fr);
    padding-inline: 0;
  }

  .rail {
    flex-direction: row;
    gap: 6px;
    padding: 6px 10px 0;
  }

  .rail button {
    flex-basis: 0;
    max-width: 120px;
  }

  .middle > :last-child {
    padding-inline: 10px;
  }
}
</style>
