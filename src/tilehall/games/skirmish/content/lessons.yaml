# Skirmish's lessons. A step's text has three lines on a small phone, which is about 130 characters.
- id: moving
  title: Move and attack
  position:
    turn: 2
    replaced: true
    sides: [{mana: 0}]
    manaTiles: []
    units:
      - {card: moon-marshal, at: [1, 2]}
      - {card: ember-hound, seat: 1, at: [4, 2]}
  steps:
    - text: "You are blue. Pick your general, and then the pink cell. White shows where it can move, and swords what it could then hit."
      action: move 1,2 3,2
    - text: "Pick your general again, and then the Hound, to attack it. A unit’s numbers are its attack and its health."
      action: attack 3,2 4,2
  closing: "The Hound struck back for 2, and damage stays. Each unit can move and then attack, once a turn."

- id: summoning
  title: Summon minions
  position:
    turn: 0
    replaced: true
    sides:
      - {hand: [spearman, lantern-page], deck: [marble-colossus, shield-guard]}
      - {hand: [sellsword], deck: [ember-hound]}
    units:
      - {card: moon-marshal, at: [3, 1], moved: true}
      - {card: ash-queen, seat: 1, at: [7, 1]}
  steps:
    - text: "Cards cost mana. A minion arrives nearby any unit of yours, diagonals too. Pick the Spearman, then the pink orb."
      action: play spearman 4,0
    - text: "An orb gives 1 more mana to whoever gets there first. Spend it on the Lantern Page, in the pink cell."
      action: play lantern-page 3,2
    - text: "New minions wait a turn before they act. Press End turn. You draw a card, and your mana refills and grows."
      action: end
      replies: ["move 7,1 6,1", "play sellsword 5,0", "end"]
    - text: "Your Spearman is Loyal: it has 2 more attack while it is nearby your general. Attack the Sellsword with it."
      action: attack 4,0 5,0
  closing: "Both fell, for a fair trade. Point at any unit or card, or tap it, to read what it does."

- id: spells
  title: Spells and relics
  position:
    turn: 6
    sides:
      - {hand: [marble-colossus, crescent-blade], deck: [moonbeam]}
    manaTiles: []
    units:
      - {card: moon-marshal, at: [3, 2]}
      - {card: town-guard, seat: 1, at: [4, 2]}
      - {card: ash-shaman, seat: 1, at: [4, 3]}
  steps:
    - text: "You have 5 mana, and the Colossus costs 6. Pick it, and press Replace. You may swap one card each turn."
      action: replace marble-colossus
    - text: "The Town Guard has Provoke, so nearby enemies can’t move, or attack anything else. Cast Moonbeam on it."
      action: play moonbeam 4,2
    - text: "A relic makes your general stronger, until it has been hit three times. Pick the Crescent Blade, and then your general."
      action: play crescent-blade 3,2
    - text: "Now your general has 4 attack. Attack the Ash Shaman with it."
      action: attack 3,2 4,3
  closing: "Spells and relics work at once. Undo takes back any move that has shown you no new card."

- id: winning
  title: Win the duel
  position:
    turn: 8
    replaced: true
    sides:
      - {powerReady: true, mana: 1}
    manaTiles: []
    units:
      - {card: moon-marshal, at: [3, 2], health: 14}
      - {card: moon-archer, at: [2, 1]}
      - {card: snow-owl, at: [1, 4]}
      - {card: ash-queen, seat: 1, at: [7, 2], health: 5}
  steps:
    - text: "You win when the other general falls. Your power gives +1 attack and +1 health: pick the round button, then the Archer."
      action: play rally 2,1
    - text: "The Archer is Ranged, so it hits from anywhere, and the Ash Queen can’t strike back. Shoot her."
      action: attack 2,1 7,2
    - text: "The Snow Owl is Flying, so it can move to any cell. Fly it to the pink one."
      action: move 1,4 6,3
    - text: "The Queen has 3 health left. Attack her with the Owl."
      action: attack 6,3 7,2
  closing: "A real duel starts at 25 health, and you may first swap two cards. Keep the cheap ones."
