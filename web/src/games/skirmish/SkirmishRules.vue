<script setup lang="ts">
import { computed, shallowRef } from "vue";
import { backend } from "../../backend";
import type { SkirmishForm } from "../../backend/wire";
import LoadingNote from "../../ui/LoadingNote.vue";
import { useLoading } from "../../ui/loading";
import "./theme.css";
import CardTerms from "./CardTerms.vue";
import { type Catalogue, indexCatalogue } from "./catalogue";
import { BUILDER } from "./decks/routes";
import FactionSummary from "./FactionSummary.vue";
import SideMark from "./SideMark.vue";
import StatBadge from "./StatBadge.vue";
import TileSwatch from "./TileSwatch.vue";

const KINDS = { keyword: "Keywords", status: "Other marks on a unit", other: "Tiles, relics and powers" };

const catalogue = shallowRef<Catalogue>();
const { failure, load } = useLoading(async () => {
  catalogue.value = indexCatalogue((await backend.setupForm<SkirmishForm>("skirmish")).catalogue);
});

const glossary = computed(() => {
  const terms = Object.entries(catalogue.value?.all.terms ?? {});
  return Object.entries(KINDS).map(([kind, title]) => ({
    title,
    marks: terms
      .filter(([, term]) => term.kind === kind)
      .map(([key, { meaning }]) => (meaning.includes("{}") ? `${key} N` : key)),
  }));
});
</script>

<template>
  <div class="rules">
    <p class="lead">Bring down the other general before yours falls. Each starts with 25 health.</p>

    <h2>A turn</h2>
    <p>
      You start with five cards. As the first thing in your first turn, you may swap up to 2 of them for
      others from your deck.
    </p>
    <p>
      Your mana <StatBadge kind="mana" value="2" /> refills, and grows by 1 each turn up to 9. West goes first
      with 2, and East starts with 3. Do any of these in any order, and draw a card as your turn ends.
    </p>
    <dl>
      <dt>Move</dt>
      <dd>Each unit may take two steps, or one diagonal. It can pass friends, but not enemies.</dd>
      <dt>Attack</dt>
      <dd>
        Then it may attack an enemy that is nearby, which means on one of the eight cells around it. Its
        attack
        <StatBadge kind="attack" value="2" /> comes off that one’s health
        <StatBadge kind="health" value="3" />. The defender strikes back at the same moment, if it can reach.
        Wounds stay. A unit that has attacked cannot move, and one with 0 attack neither attacks nor strikes
        back.
      </dd>
      <dt>Summon</dt>
      <dd>
        Pay a minion’s mana to put it nearby any of your units. It acts from your next turn. If its “When
        played” needs a target, you pick that next; <kbd>Esc</kbd> or Back takes the whole play back.
      </dd>
      <dt>Cast</dt>
      <dd>Pay a spell’s mana, and choose where it lands.</dd>
      <dt>Wear a relic</dt>
      <dd>
        Your general wears up to three, and a fourth pushes out the oldest. Each has 3 charges, and every hit
        on the general costs each relic one.
      </dd>
      <dt>Use your power</dt>
      <dd>
        Your general’s own spell is ready on your turns 3 and 5, and every turn from 7. Unused, it stays
        ready, but you never have two.
      </dd>
      <dt>Replace</dt>
      <dd>Once a turn, swap a card for another from your deck.</dd>
      <dt>Collect</dt>
      <dd>Get a unit onto a blue orb, for 1 more mana this turn.</dd>
    </dl>
    <p>
      You can hold six cards, and a seventh is discarded. Drawing from an empty deck costs your general 2
      health. A duel is drawn if both generals fall at once, or after 60 turns each.
    </p>

    <LoadingNote v-if="!catalogue" activity="Fetching the cards…" :failure="failure" @retry="load" />
    <template v-else>
      <h2>The factions</h2>
      <div class="columns">
        <FactionSummary
          v-for="faction in catalogue.all.factions"
          :key="faction.id"
          :faction="faction"
          :catalogue="catalogue"
        />
      </div>

      <h2>Decks</h2>
      <p>
        A deck is a general and {{ catalogue.all.deckSize }} cards of its faction or neutral, with at most
        {{ catalogue.all.mostCopies }} of a kind. Play a ready-made one, or
        <RouterLink class="link" :to="BUILDER">build your own</RouterLink> from all the cards. Both players
        can read both lists once the duel is dealt. A token is a minion that another card makes; no deck holds
        one.
      </p>

      <template v-for="{ title, marks } in glossary" :key="title">
        <h2>{{ title }}</h2>
        <CardTerms class="columns" :marks="marks" :catalogue="catalogue" />
      </template>
    </template>

    <h2>Reading the board</h2>
    <dl>
      <dt><SideMark :seat="0" /> <SideMark :seat="1" /> Sides</dt>
      <dd>
        West’s units have a disc, and East’s a diamond. A unit’s back is towards its own end of the board.
      </dd>
      <dt><TileSwatch tint="white" /> White</dt>
      <dd>Where the unit can move.</dd>
      <dt><TileSwatch tint="yellow" swords /> Yellow</dt>
      <dd>With swords, what it could attack after moving. Without, where a card can go.</dd>
      <dt><TileSwatch tint="green" /> Green</dt>
      <dd>Where a helpful spell can go.</dd>
      <dt><TileSwatch tint="red" swords /> Red</dt>
      <dd>What the enemy under the pointer could hit on its turn.</dd>
      <dt><TileSwatch tint="pink" /> Pink</dt>
      <dd>The suggested move.</dd>
    </dl>

    <h2>Controls</h2>
    <p>
      Pick a unit or a card and then a cell, or drag it there. Point at a target to see what would happen; by
      touch, the first tap shows it and the second does it. Right click or <kbd>Esc</kbd> cancels.
    </p>
    <p>
      The arrow keys move over the board, and <kbd>Enter</kbd> picks. <kbd>1</kbd> to <kbd>6</kbd> pick a
      card, <kbd>R</kbd> replaces it, <kbd>Q</kbd> picks your power, <kbd>I</kbd> explains a unit or a card,
      <kbd>E</kbd> ends the turn,
      <kbd>Z</kbd> undoes back to the last card drawn or random effect, <kbd>Y</kbd> redoes,
      <kbd>S</kbd> skips ahead, <kbd>T</kbd> switches the attack region and <kbd>M</kbd> mutes.
    </p>
    <p>
      <b>Suggest</b>, or <kbd>G</kbd>, asks the strongest bot for your next move, and <kbd>P</kbd> plays it.
      The bot knows only what you do. The other side sees that you asked, but not the answer.
    </p>
  </div>
</template>

<style scoped src="../../hall/rules.css"></style>

<style scoped>
.rules .columns {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: 12px 20px;
}
</style>
