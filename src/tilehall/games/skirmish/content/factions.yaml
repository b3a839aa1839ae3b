# Each deck has 30 cards, with at most 3 of a kind. A card with no spell is a minion.
- id: wardens
  name: Moon Wardens
  about: Shields, bows and healing. They hold a line, and win the long fight.
  general: {name: Moon Marshal, attack: 2, health: 25}
  cards:
    - {name: Lantern Page, copies: 2, cost: 1, attack: 2, health: 3}
    - {name: Spearman, copies: 3, cost: 2, attack: 3, health: 3}
    - {name: Moon Archer, copies: 2, cost: 2, attack: 1, health: 2, traits: [ranged]}
    - {name: Shield Guard, copies: 3, cost: 3, attack: 3, health: 5, traits: [provoke]}
    - {name: Snow Owl, copies: 3, cost: 3, attack: 3, health: 4, traits: [flying]}
    - {name: Stag Knight, copies: 3, cost: 4, attack: 4, health: 5}
    - {name: Ballista, copies: 2, cost: 5, attack: 3, health: 4, traits: [ranged]}
    - {name: Marble Colossus, copies: 2, cost: 6, attack: 5, health: 8, traits: [provoke]}
    - {name: Mend, copies: 2, cost: 1, spell: {heal: 4}}
    - {name: Moonbeam, copies: 3, cost: 2, spell: {damage: 3}}
    - {name: Silver Oath, copies: 3, cost: 2, spell: {attack: 2, health: 3}}
    - {name: Starfall, copies: 2, cost: 4, spell: {damage: 2, area: true}}

- id: embers
  name: Ember Host
  about: Fangs, wings and fire. They strike hard, and want it over quickly.
  general: {name: Ash Queen, attack: 2, health: 25}
  cards:
    - {name: Cinder Imp, copies: 2, cost: 1, attack: 3, health: 2}
    - {name: Ember Hound, copies: 3, cost: 2, attack: 4, health: 2}
    - {name: Spitting Toad, copies: 2, cost: 2, attack: 1, health: 3, traits: [ranged]}
    - {name: Fire Hawk, copies: 3, cost: 3, attack: 4, health: 3, traits: [flying]}
    - {name: Basalt Tortoise, copies: 3, cost: 3, attack: 2, health: 7, traits: [provoke]}
    - {name: Tusk Raider, copies: 3, cost: 4, attack: 5, health: 4}
    - {name: Smoke Drake, copies: 2, cost: 5, attack: 4, health: 4, traits: [flying]}
    - {name: Furnace Giant, copies: 2, cost: 6, attack: 7, health: 7}
    - {name: Spark, copies: 3, cost: 1, spell: {damage: 2}}
    - {name: Rekindle, copies: 2, cost: 1, spell: {heal: 4}}
    - {name: Frenzy, copies: 3, cost: 2, spell: {attack: 3, health: 2}}
    - {name: Eruption, copies: 2, cost: 6, spell: {damage: 3, area: true}}
