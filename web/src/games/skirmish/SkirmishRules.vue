<script setup lang="ts">
import "./theme.css";
import SideMark from "./SideMark.vue";
import StatBadge from "./StatBadge.vue";
import TileSwatch from "./TileSwatch.vue";
import TraitIcon from "./TraitIcon.vue";
</script>

<template>
  <div class="rules">
    <p class="lead">Bring down the other general before yours falls. Each starts with 25 health.</p>

    <h2>A turn</h2>
    <p>
      Your mana <StatBadge kind="mana" value="2" /> refills, and grows by 1 each turn up to 9. West goes first
      with 2, and East starts with 3. Do any of these in any order, and draw a card as your turn ends.
    </p>
    <dl>
      <dt>Move</dt>
      <dd>Each unit may take two steps, or one diagonal. It can pass friends, but not enemies.</dd>
      <dt>Attack</dt>
      <dd>
        Then it may attack an enemy on one of the eight cells around it, taking its attack
        <StatBadge kind="attack" value="2" /> from that one’s health <StatBadge kind="health" value="3" />.
        The defender strikes back at the same moment, if it can reach. Wounds stay. A unit that has attacked
        cannot move.
      </dd>
      <dt>Summon</dt>
      <dd>Pay a minion’s mana to put it next to any of your units. It acts from your next turn.</dd>
      <dt>Cast</dt>
      <dd>Pay a spell’s mana, and choose where it lands.</dd>
      <dt>Replace</dt>
      <dd>Once a turn, swap a card for another from your deck.</dd>
      <dt>Collect</dt>
      <dd>Stop or summon on a blue orb, for 1 more mana this turn.</dd>
    </dl>
    <p>
      You can hold six cards, and a seventh is discarded. Drawing from an empty deck costs your general 2
      health.
    </p>

    <h2>Traits</h2>
    <dl>
      <dt><TraitIcon trait="ranged" /> Ranged</dt>
      <dd>Attacks any enemy on the board, and always strikes back.</dd>
      <dt><TraitIcon trait="provoke" /> Provoke</dt>
      <dd>Enemies next to it cannot move, and can attack only a provoker.</dd>
      <dt><TraitIcon trait="flying" /> Flying</dt>
      <dd>Moves to any empty cell.</dd>
    </dl>

    <h2>Reading the board</h2>
    <dl>
      <dt><SideMark :seat="0" /> <SideMark :seat="1" /> Sides</dt>
      <dd>West’s units have a disc, and East’s a diamond.</dd>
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
      card,
      <kbd>R</kbd> replaces it, <kbd>E</kbd> ends the turn, <kbd>Z</kbd> undoes back to the last card drawn,
      <kbd>Y</kbd> redoes, <kbd>S</kbd> skips ahead, <kbd>T</kbd> switches the attack region and
      <kbd>M</kbd> mutes.
    </p>
    <p>
      <b>Suggest</b>, or <kbd>G</kbd>, asks the strongest bot for your next move, and <kbd>P</kbd> plays it.
      The bot knows only what you do. The other side sees that you asked, but not the answer.
    </p>
  </div>
</template>

<style scoped src="../../hall/rules.css"></style>
