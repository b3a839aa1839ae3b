<!-- Unscramble's table: the board, with its bars, tools and dialogs. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { computed, type Ref, ref, useTemplateRef, watch } from "vue";
import type { UnscrambleDisplay } from "../../../backend/wire";
import type { TableSource } from "../../../table/source";
import ConfirmDialog from "../../../ui/ConfirmDialog.vue";
import { keepFocus } from "../../../ui/focus";
import PuzzleBoard from "../board/PuzzleBoard.vue";
import { updateTried } from "../triedPuzzles";
import { adviceFor, adviceForHint, UNSAVED } from "./advice";
import { useAids } from "./aids";
import BoardTools from "./BoardTools.vue";
import ConfirmHelpDialog from "./ConfirmHelpDialog.vue";
import HexConfetti from "./HexConfetti.vue";
import { type Help, useHints } from "./hints";
import { usePuzzleKeys } from "./keys";
import { detailOf, useNarration } from "./narration";
import PromptLine from "./PromptLine.vue";
import { usePuzzle } from "./puzzle";
import ResultPanel from "./ResultPanel.vue";
import RulesDialog from "./RulesDialog.vue";
import ShareDialog from "./ShareDialog.vue";
import SolutionControls from "./SolutionControls.vue";
import { useScoring } from "./scoring";
import TopBar from "./TopBar.vue";
import TurnTools from "./TurnTools.vue";
import { useUndoControls } from "./undo";

const { source } = defineProps<{ source: TableSource }>();

// After this many moves, the line under the board stops explaining the controls and counts the wrong tiles.
const FAMILIAR_MOVES = 3;
const NONE = [] as const;

const board = useTemplateRef<InstanceType<typeof PuzzleBoard>>("board");
const ready: Readonly<Ref<boolean>> = computed(() => Boolean(board.value?.ready));
const dialog = ref<"share" | "help" | "restart" | Help | null>(null);
const touch = ref(matchMedia("(pointer: coarse)").matches);
const aids = useAids(!!(source.display.value as UnscrambleDisplay).level);
const boardVisible = computed(() => ready.value && !aids.goal && !dialog.value);
const puzzle = usePuzzle(source, () => board.value?.redraw(), boardVisible);
const {
  display,
  state,
  view,
  operator,
  pointed,
  watching,
  replaying,
  playing,
  moving,
  moves,
  waiting,
  solved,
  solvedUnsaved,
} = puzzle;
const hints = useHints(source, puzzle);
const { mode: helpMode, next: hinted, thinking } = hints;
const undoControls = useUndoControls(source, puzzle);
const { par, helped, best, justSolved } = useScoring(source, puzzle, hints, ready);

watch(
  () => !ready.value || solvedUnsaved.value,
  (paused) => source.stopwatch.setPaused(paused),
  { immediate: true },
);

const boardOptions = computed(() => ({
  ...aids,
  pivots: playing.value ? operator.value.anchors : NONE,
  pointed: playing.value ? pointed.value : null,
  goal: aids.goal && !solved.value,
  solved: solved.value,
}));

const advice = computed(() => {
  if (solvedUnsaved.value) return UNSAVED;
  if (helpMode.value)
    return adviceForHint(hinted.value, hints.length.value - hints.done.value, touch.value, pointed.value);
  return watching.value ? null : adviceFor(display, view.value, operator.value, touch.value, pointed.value);
});

// A finger cannot hover, so the lesson chooses its pivot, which brings up the circle and the gold buttons.
watch(
  () => touch.value && advice.value?.markedTurn?.anchor,
  (anchor) => anchor && puzzle.point(anchor),
  { immediate: true },
);

let agreedToShow = false;

function askFor(help: Help): void {
  if (!puzzle.hasSolver || !playing.value || !ready.value) return;
  const agreed = helped.value && (help === "hint" || agreedToShow);
  if (agreed || help === helpMode.value) hints.choose(help);
  else dialog.value = help;
}

function agreeTo(help: Help): void {
  agreedToShow ||= help === "show";
  hints.choose(help);
}

watch(hinted, (turn) => turn && board.value?.bringIntoView(turn.anchor));

function restart(): void {
  if (undoControls.canRestart.value) dialog.value = "restart";
}

function startAgain(): void {
  hints.choose(null);
  updateTried(display.code, { restarted: true });
  source.submit("restart");
}

const { narration, narrate } = useNarration(puzzle, () => advice.value?.markedTurn);

keepFocus(useTemplateRef("table"), () => board.value?.focus());

// This waits until the tap has been handled, since changing the layout under a finger would move its target.
useEventListener("pointerup", ({ pointerType }) => {
  touch.value = pointerType !== "mouse";
});

usePuzzleKeys({
  choose: (key) => {
    puzzle.choose(display.operators.find((offered) => offered.key === key) ?? operator.value);
    narrate();
  },
  step: (way) => {
    if (!playing.value || !ready.value) return;
    if (helpMode.value === "show") return way.x && hints.step(way.x > 0 ? 1 : -1);
    touch.value = false;
    board.value?.focus();
    puzzle.step(way);
    if (pointed.value) board.value?.bringIntoView(pointed.value);
    narrate();
  },
  turn: (direction) => {
    if (pointed.value) return puzzle.turnPointed(direction);
    puzzle.pointSomewhere();
    narrate();
  },
  read: () => {
    puzzle.pointSomewhere();
    narrate(detailOf);
  },
  undo: undoControls.undo,
  redo: undoControls.redo,
  restart,
  goal: (shown) => {
    aids.goal = shown;
  },
  toggle: (aid) => {
    aids[aid] = !aids[aid];
  },
  ask: askFor,
  pause: hints.toggle,
  dismissHelp: () => hints.choose(null),
  zoom: (factor) => board.value?.zoomBy(factor),
  help: () => {
    if (!watching.value) dialog.value = "help";
  },
});
</script>

<template>
  <div
    ref="table"
    class="table"
    :class="{ solved, teaching: display.lesson.length || display.level }"
    :data-settled="!moving && !waiting"
  >
    <TopBar
      class="top"
      :title="state.title"
      :moves="moves"
      :par="par"
      :helped="helped"
      :stopwatch="source.stopwatch"
      :watching="watching"
      :replaying="replaying"
      @share="dialog = 'share'"
      @help="dialog = 'help'"
    />

    <main class="middle">
      <PuzzleBoard
        ref="board"
        :index="puzzle.index"
        :motion-queue="puzzle.motionQueue"
        :board-options="boardOptions"
        :touch="touch"
        :marked-turn="(!moving && !waiting && advice?.markedTurn) || null"
        @point="puzzle.point"
        @turn="puzzle.turn"
        @drawn="puzzle.updateMoving"
      />
      <ResultPanel
        v-if="solved"
        :table="source.id"
        :state="state"
        :display="display"
        :best="best"
        :par="par"
        :helped="helped"
        :replaying="replaying"
        :fresh="justSolved"
        @share="dialog = 'share'"
      />
      <SolutionControls v-else-if="helpMode === 'show' && !thinking && !solvedUnsaved" :hints="hints" />
      <PromptLine
        v-else
        :class="{ early: !ready }"
        :lesson="display.lesson.length > 0 || !!display.level"
        :advice="advice"
        :touch="touch"
        :pointing="pointed !== null && playing"
        :wrong="watching || moves >= FAMILIAR_MOVES ? puzzle.wrong.value : 0"
        :watching="watching"
        :replaying="replaying"
        @turn="puzzle.turnPointed"
      />
    </main>

    <template v-if="!solved">
      <TurnTools
        v-if="!watching"
        class="shapes"
        :inert="!ready"
        :puzzle="puzzle"
        :help-mode="helpMode"
        :wanted="advice?.button"
        @ask="askFor"
      />
      <BoardTools
        class="tools"
        :inert="!ready"
        :puzzle="puzzle"
        :undo-controls="undoControls"
        :aids="aids"
        :wanted="advice?.button"
        @restart="restart"
      />
    </template>

    <HexConfetti v-if="solved && justSolved" :ms="display.look.celebrationMs" />
    <p class="unseen" aria-live="polite"><span :key="narration.count">{{ narration.text }}</span></p>
    <ShareDialog v-if="dialog === 'share'" :display="display" :par="par" @close="dialog = null" />
    <RulesDialog v-if="dialog === 'help'" :touch="touch" @close="dialog = null" />
    <ConfirmHelpDialog
      v-if="dialog === 'hint' || dialog === 'show'"
      :help="dialog"
      :helped="helped"
      :is-level="!!display.level"
      @confirm="agreeTo(dialog)"
      @close="dialog = null"
    />
    <ConfirmDialog
      v-if="dialog === 'restart'"
      title="Start this puzzle again?"
      action="Restart"
      @confirm="startAgain"
      @close="dialog = null"
    >
      The tiles go back to where they began. The count of moves and the timer start from zero.
    </ConfirmDialog>
  </div>
</template>

<style scoped>
.table {
  --rail: 84px;
  --shape: clamp(22px, 7.5vh, 48px);
  --top: 48px;
  --prompt: 48px;
  position: fixed;
  inset: 0;
  display: grid;
  grid-template:
    "top top top" var(--top)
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
  /* The prompt's row has one height whatever it says, so the board never moves under a finger. */
  grid-template: minmax(0, 1fr) var(--prompt) / minmax(0, 1fr);
}

.solved .middle {
  grid-template-rows: minmax(0, 1fr) auto;
}

/* The result's heading takes the focus, but a mouse player needs no focus ring. */
.middle:has(.mousing) :deep(h2) {
  outline: none;
}

.shapes {
  grid-area: shapes;
}

.tools {
  grid-area: tools;
}

/* The hidden prompt keeps its room, so that the board does not move when it appears. */
.early {
  visibility: hidden;
}

@media (max-width: 760px) {
  .table {
    --prompt: 56px;
  }
}

@media (min-height: 481px) {
  .teaching {
    --prompt: 76px;
  }
}

@media (max-height: 480px) {
  .table {
    --rail: 64px;
    --top: 40px;
    --prompt: 44px;
  }

  .solved .middle {
    grid-column: 1 / -1;
  }
}

@media (orientation: portrait) {
  .table {
    --shape: 36px;
    grid-template: "top" var(--top) "middle" minmax(0, 1fr) "shapes" auto "tools" auto / minmax(0, 1fr);
    padding-inline: 0;
  }

  .middle > :last-child {
    padding-inline: 10px;
  }
}
</style>
