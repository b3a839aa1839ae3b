<!-- A pile's cards side by side, or the form of the one that is chosen. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import AppIcon from "../../../../ui/AppIcon.vue";
import IconButton from "../../../../ui/IconButton.vue";
import FindingNotes from "../../../../workshop/FindingNotes.vue";
import ObjectFields from "../../../../workshop/form/ObjectFields.vue";
import LevelMark from "../../../../workshop/LevelMark.vue";
import PartHeading from "../../../../workshop/PartHeading.vue";
import CardView from "../../cards/CardView.vue";
import { type Card, type HalfDeck, useDemonwebWorkshop } from "../pack";
import CardEditor from "./CardEditor.vue";
import { useFaces } from "./faces";
import { copiesIn, newCard, type Pile } from "./piles";

const { pile, unusedName } = defineProps<{ pile: Pile; unusedName: () => string }>();
defineEmits<{ copy: [deck: HalfDeck] }>();
const { pack, start, draft, findings, edit, show } = useDemonwebWorkshop();
const { faces, failure } = useFaces(() => pile);

const sheet = useTemplateRef("sheet");
const chosen = computed(() =>
  pile.cards.findIndex((_, card) => pile.pathTo(card).every((step, at) => draft.shown.value[at] === step)),
);
const hasRoom = computed(() => pile.cards.length < pile.most);
const ownFindings = computed(() =>
  pile.most === 1 ? [] : [pile.path, [...pile.path, "cards"]].flatMap(findings.value.at),
);

watch(chosen, () => sheet.value?.firstElementChild?.scrollIntoView({ block: "start" }), { flush: "post" });

function add(card: Card): void {
  const path = pile.pathTo(pile.cards.length);
  edit(path, card);
  show(...path);
}

function remove(): void {
  edit(pile.pathTo(chosen.value), undefined);
  show(...pile.path);
}

function removeDeck(): void {
  edit(pile.path, undefined);
  show("halfDecks");
}
</script>

<template>
  <div ref="sheet" class="sheet">
    <p v-if="failure" class="finding fault" role="alert">{{ failure }}</p>
    <template v-if="chosen >= 0">
      <PartHeading
        class="card-heading"
        :title="pile.cards[chosen].name"
        noun="card"
        :on-copy="hasRoom ? () => add({ ...pile.cards[chosen], name: unusedName() }) : undefined"
        :on-delete="pile.cards.length > 1 || pile.path[0] === 'supplyCards' ? remove : undefined"
      >
        <IconButton
          v-if="pile.most > 1"
          class="back"
          icon="back"
          label="All cards"
          @click="show(...pile.path)"
          >All cards</IconButton
        >
      </PartHeading>
      <CardEditor
        :key="chosen"
        :card="pile.cards[chosen]"
        :face="faces[chosen]"
        :path="pile.pathTo(chosen)"
        :for-sale="pile.forSale"
      />
    </template>
    <div v-else class="stack">
      <PartHeading
        :title="pile.title"
        noun="half-deck"
        :on-copy="pile.deck && (() => $emit('copy', pile.deck as HalfDeck))"
        :on-delete="pile.deck && pack.halfDecks.length > 2 ? removeDeck : undefined"
      />
      <ObjectFields
        v-if="pile.deck"
        class="deck"
        model="HalfDeck"
        :path="pile.path"
        :value="pile.deck"
        :only="['name', 'id', 'about']"
        @change="(changed, typedIn) => edit(pile.path, changed, typedIn)"
      />
      <p class="hint">
        {{ pile.about || `${copiesIn(pile.cards)} of ${start.halfDeckSize} cards. Tap one to change it.` }}
      </p>
      <FindingNotes :findings="ownFindings" />
      <div class="cards">
        <button v-for="(card, at) in pile.cards" :key="at" type="button" @click="show(...pile.pathTo(at))">
          <CardView v-if="faces[at]" :face="faces[at]" />
          <span v-else class="blank">{{ card.name }}</span>
          <span class="copies"
            >× {{ card.copies ?? 1 }}<LevelMark :level="findings.levelOf(pile.pathTo(at))" /></span
          >
        </button>
        <button v-if="hasRoom" type="button" @click="add(newCard(unusedName(), pile.deck ? 4 : 1))">
          <span class="blank"><AppIcon name="plus" />Add a card</span>
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.card-heading {
  max-width: 1048px;
  margin-bottom: 10px;
}

.back {
  gap: 0;
  padding: 0 0.8em 0 0.3em;
  margin-right: 10px;
}

.deck {
  max-width: 640px;
}

.cards {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 14px;
  align-items: start;
}

.cards > button {
  display: grid;
  gap: 2px;
  padding: 0;
  font-size: 14px;
  cursor: pointer;
  background: none;
  border: 0;
}

.blank {
  display: grid;
  gap: 6px;
  place-content: center;
  justify-items: center;
  width: 11em;
  height: 14.2em;
  color: var(--quiet);
  overflow-wrap: anywhere;
  border: 1px dashed var(--quiet);
  border-radius: 0.8em;
}

.copies {
  display: flex;
  gap: 6px;
  justify-content: center;
  color: var(--quiet);
}
</style>
