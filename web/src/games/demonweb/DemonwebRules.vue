<script setup lang="ts">
import AppIcon from "../../ui/AppIcon.vue";
import "./theme.css";
import PieceIcon from "./PieceIcon.vue";
import AutoShowSwitch from "./play/AutoShowSwitch.vue";
import RulesFigures from "./RulesFigures.vue";
</script>

<template>
  <div class="rules">
    <p class="lead">
      You lead a house in the caverns. Your cards give <b class="power">power</b>, which takes ground, and
      <b class="influence">influence</b>, which buys better cards. The most
      <b class="vp">victory points (VP)</b> wins.
    </p>

    <h2>A turn</h2>
    <p>
      First, each house puts one troop on a dark starting site. Moving first is an advantage, so the later
      houses start with some VP, unless that was switched off at set-up. Then, on your turn, do any of these
      in any order:
    </p>
    <table>
      <tbody>
        <tr>
          <th scope="row">Play a card</th>
          <td>free</td>
          <td>Do what it says, from top to bottom.</td>
        </tr>
        <tr>
          <th scope="row">Deploy</th>
          <td class="power">1 power</td>
          <td>Put a troop on a free space where you have presence.</td>
        </tr>
        <tr>
          <th scope="row">Assassinate</th>
          <td class="power">3 power</td>
          <td>Kill an enemy troop where you have presence, and keep it as a trophy.</td>
        </tr>
        <tr>
          <th scope="row">Return a spy</th>
          <td class="power">3 power</td>
          <td>Send an opponent’s spy home from where you have presence.</td>
        </tr>
        <tr>
          <th scope="row">Take a gem</th>
          <td class="power">1 power</td>
          <td>
            Once a turn, with your troop in its tunnel. On a later turn, spend it for 3 power or 3 influence.
          </td>
        </tr>
        <tr>
          <th scope="row">Recruit</th>
          <td class="influence">its cost</td>
          <td>A card from the market goes to your discard pile.</td>
        </tr>
      </tbody>
    </table>
    <p>
      When you end your turn, what you have not spent is lost. You discard everything and draw five cards.
      When your deck runs out, your discard pile is shuffled into a new one, which is how new cards reach your
      hand.
    </p>

    <h2>The map</h2>
    <RulesFigures />
    <dl>
      <dt>Sites and tunnels</dt>
      <dd>
        A site has a name, spaces for troops and a VP value. A tunnel has one space, and only leads somewhere.
      </dd>
      <dt><PieceIcon colour="red" /> Presence</dt>
      <dd>
        You have it where you have a troop or a spy, and next door to your troops. With no troop on the map,
        you may deploy anywhere.
      </dd>
      <dt><PieceIcon colour="neutral" /> Neutral troops</dt>
      <dd>They belong to nobody, and never act. They count as enemies.</dd>
      <dt>Control</dt>
      <dd>
        Have more troops on a site than any other colour, white included. For <b>total control</b>, fill every
        space, with no opponent’s spy there.
      </dd>
      <dt>Markers</dt>
      <dd>
        A site with an orange marker pays its controller 1 influence a turn. With total control, it also pays
        the VP on the marker as your turn ends.
      </dd>
      <dt><PieceIcon colour="red" spy /> Spies</dt>
      <dd>Cards place them on any site. They take no space, and give presence only there.</dd>
      <dt>The triad</dt>
      <dd>
        Some maps have three sites in a golden triangle. End your turn with a troop on each for a bonus, and a
        greater one for controlling them all.
      </dd>
    </dl>

    <h2>Cards</h2>
    <dl>
      <dt>Top corner</dt>
      <dd>Its cost in influence.</dd>
      <dt>Colour and symbol</dt>
      <dd>
        Its aspect: ambition, conquest, malice, guile or obedience. The word beside the symbol is its type. A
        few cards ask about these.
      </dd>
      <dt><AppIcon name="cards" /> and <AppIcon name="ring" /></dt>
      <dd>The VP that it scores at the end: in your deck, or promoted.</dd>
      <dt>Supplant</dt>
      <dd>Assassinate a troop, and deploy one of yours in its place.</dd>
      <dt>Move, return</dt>
      <dd>
        Where you have presence: move an enemy troop to any free space, or send a piece back to its owner.
      </dd>
      <dt>Redeploy</dt>
      <dd>Put a trophy back on the map, in its own colour.</dd>
      <dt>Promote</dt>
      <dd>
        The card leaves your deck for your inner circle, where it scores the higher value beside its ring.
      </dd>
      <dt>Devour</dt>
      <dd>The card leaves the game.</dd>
      <dt>Focus →</dt>
      <dd>
        You get this if you have played another card of the same aspect (its colour) this turn, or if you show
        one from your hand, where it stays.
        <AutoShowSwitch />
      </dd>
      <dt>Choose one</dt>
      <dd>Pick either line, even one that can do nothing.</dd>
      <dt>Cost → effect</dt>
      <dd>You may pay the cost once, to get the effect.</dd>
      <dt>There</dt>
      <dd>At the site of the spy that this card placed or took back.</dd>
      <dt>Junk</dt>
      <dd>A card worth −1 VP that clogs a deck. Play it and discard another card to be rid of it.</dd>
    </dl>

    <h2>The end</h2>
    <p>
      When a house deploys the last of its 40 troops, or the market deck runs out, the round is finished and
      the game ends; so it does after 200 rounds. With no troop left, each deploy gives 1 VP instead. You
      score:
    </p>
    <ul>
      <li>the VP of each site that you control, and 2 more for total control;</li>
      <li>1 for each trophy;</li>
      <li>the VP on every card that you own, and the higher value for those in your inner circle;</li>
      <li>the VP that markers and cards gave you along the way.</li>
    </ul>

    <h2>Controls</h2>
    <p>
      Whatever is outlined in green can be clicked. Drag, scroll or pinch to look around the map.
      <kbd>A</kbd> plays your resources, <kbd>E</kbd> ends the turn, <kbd>Z</kbd> undoes, <kbd>Y</kbd> redoes
      and
      <kbd>S</kbd> skips ahead. Undo goes back as far as the last card that was drawn or turned up.
    </p>
    <p>
      With no mouse, <kbd>H</kbd> goes to your hand, <kbd>M</kbd> to the map and <kbd>R</kbd> to the market.
      <kbd>Tab</kbd> moves on, as do the arrow keys on the map, and <kbd>Enter</kbd> takes what is offered.
    </p>
    <p>
      <b>Suggest</b>, or <kbd>G</kbd>, asks the strongest bot for your next move and marks it in pink.
      <kbd>P</kbd> plays it. The bot knows only what you do, and the log shows the others that you asked, but
      not the answer.
    </p>
  </div>
</template>

<style scoped src="../../hall/rules.css"></style>

<style scoped>
dt > svg {
  vertical-align: middle;
}
</style>
