<!-- Whose turn it is, what they have to spend, and what is being asked. -->
<script setup lang="ts">
import { computed } from "vue";
import SuggestButton from "../../../table/SuggestButton.vue";
import SuggestionBar from "../../../table/SuggestionBar.vue";
import AppIcon from "../../../ui/AppIcon.vue";
import { COLOURS } from "../houses";
import PieceIcon from "../PieceIcon.vue";
import RichText from "../RichText.vue";
import { RESOURCES } from "./offers";
import { promptText } from "./prompt";
import { useDemonwebTable } from "./table";

defineProps<{ small: boolean }>();
defineEmits<{ result: [] }>();

const table = useDemonwebTable();
const { view, display, offers, hasBacklog, watching, suggestions } = table;

const heading = computed(() => {
  const { phase, active, prompt, round } = view.value;
  if (phase === "over") return "Game over";
  const whose = table.playsMyself(active) ? "Your turn" : `${display.houses[active].name}’s turn`;
  const when = `round ${round}`;
  return [whose, prompt ? display.cards[prompt.card].name : round && when].filter(Boolean).join(" · ");
});

/** What a screen reader says of this screen's decision. SpokenMoves reads out the others' moves. */
const spoken = computed(() => {
  if (!offers.value.length)
    return view.value.phase === "over" || (table.hotSeat.nextSeat.value !== null && !hasBacklog.value)
      ? promptText(table)
      : "";
  const { power, influence } = view.value.turn;
  const purse = power || influence ? `${power} power and ${influence} influence. ` : "";
  return `${heading.value.replace(" ·", ",")}. ${purse}${promptText(table)}`;
});
</script>

<template>
  <section
    aria-label="Turn"
    :data-colour="COLOURS[view.active]"
    :class="{ yours: offers.length, behind: hasBacklog }"
    tabindex="-1"
  >
    <div class="purse">
      <p v-for="resource in RESOURCES" :key="resource" :class="resource" :data-resource="resource">
        <b :key="view.turn[resource]"><AppIcon :name="resource" />{{ view.turn[resource] }}</b>
        {{ resource }}
      </p>
    </div>
    <div class="words">
      <h2><PieceIcon v-if="view.phase !== 'over'" :colour="COLOURS[view.active]" /> {{ heading }}</h2>
      <p data-asking><RichText :text="promptText(table)" :houses="display.houses" /></p>
    </div>
    <div class="answers">
      <button v-if="hasBacklog" type="button" class="button" @click="table.skip">
        <AppIcon name="skip" />Skip ahead
      </button>
      <button v-else-if="view.phase === 'over'" type="button" class="button primary" @click="$emit('result')">
        Final score
      </button>
      <button
        v-if="table.can('skip')"
        type="button"
        class="button"
        :class="{ suggested: suggestions.is('skip') }"
        data-action="skip"
        @click="table.act('skip')"
      >
        No, thanks
      </button>
      <SuggestButton v-if="!small && offers.length && !suggestions.current.value" :seat="table" />
    </div>
    <SuggestionBar v-if="!watching" class="advice" :seat="table" />
    <p v-if="offers.length" class="keys">
      <kbd>H</kbd> hand <kbd>M</kbd> map <kbd>R</kbd> market <kbd>E</kbd> end turn
    </p>
    <p class="unseen" aria-live="polite" aria-atomic="true">{{ spoken }}</p>
  </section>
</template>

<style scoped>
section {
  --bar: var(--panel);
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  gap: 12px;
  align-items: center;
  /* The height is fixed, so that no text moves the map. A long text grows upwards, over its neighbour. */
  height: 58px;
  padding: 4px 10px;
  background: var(--bar);
  border-top: 2px solid color-mix(in srgb, var(--house) 45%, var(--panel));
  outline-offset: -4px;
}

.yours {
  --bar: color-mix(in srgb, var(--house) 11%, var(--panel));
  border-color: var(--house);
}

.advice:not(.unseen) {
  z-index: 5;
  grid-area: 1 / 4;
  align-self: end;
  min-height: 100%;
  max-width: min(440px, 30vw);
  font-size: 0.95rem;
}

.keys {
  position: absolute;
  right: 8px;
  bottom: calc(100% + 8px);
  z-index: 5;
  padding: 4px 10px;
  font-size: 0.85rem;
  color: var(--quiet);
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 10px;
}

.keys kbd + kbd {
  margin-left: 8px;
}

section:not(:focus-visible) .keys {
  display: none;
}

.purse,
.answers {
  display: flex;
  gap: 6px;
}

.purse p {
  min-width: 58px;
  padding: 3px 4px;
  font-size: 0.72rem;
  line-height: 1.1;
  text-align: center;
  background: var(--ground);
  border-radius: 10px;
}

b {
  display: flex;
  align-items: center;
  justify-content: center;
  font-size: 1.5rem;
  font-weight: 600;
  animation: demonweb-bump 0.35s ease-out;
}

h2 {
  overflow: hidden;
  font-size: 0.85rem;
  font-weight: 500;
  color: var(--quiet);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.words {
  z-index: 4;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  align-self: end;
  min-height: 100%;
  padding: 2px 6px;
  margin-inline: -6px;
  pointer-events: none;
  background: var(--bar);
  border-radius: 10px 10px 0 0;
}

.words p {
  font-size: 1.05rem;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

/* The suggestion covers the question, since a row of its own would take room from the map. */
@media (max-width: 1399px), (max-height: 559px) {
  section {
    height: 68px;
  }

  .advice:not(.unseen) {
    position: absolute;
    inset: auto 0 0;
    grid-area: 1 / 2 / 2 / 3;
    max-width: none;
    font-size: 0.92rem;
  }

  section:has(.advice:not(.unseen)) .words {
    opacity: 0;
  }
}

@media (max-width: 560px) {
  section {
    gap: 8px;
    height: 70px;
    padding-inline: 6px;
  }

  .purse {
    gap: 3px;
  }

  /* The text of the others' moves needs the room. */
  .behind {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .behind .purse {
    display: none;
  }

  .purse p {
    min-width: 48px;
  }

  .words p {
    font-size: 0.92rem;
  }

  .answers .button {
    max-width: 84px;
    padding: 0 8px;
    font-size: 0.9rem;
    line-height: 1.1;
    white-space: normal;
  }

  .answers svg {
    display: none;
  }
}
</style>
