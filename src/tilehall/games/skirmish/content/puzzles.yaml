# Skirmish's puzzles, in playing order. `python -m scripts.mining` finds more.
# A hint has two lines on a small phone, which is about 100 characters.

- id: clear-the-way
  title: Clear the way
  faction: frost
  difficulty: easy
  hints:
    - "The Ogre hits hard enough, but it can’t get beside the general."
    - "Let the Witch kill the Rat, and move the Ogre into the Rat’s cell."
  position:
    turn: 6
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 0, fullMana: 0}
    units:
      - {card: winter-jarl, at: [3, 1]}
      - {card: hill-ogre, at: [5, 3]}
      - {card: rime-witch, at: [6, 4]}
      - {card: barrow-king, seat: 1, at: [8, 2], health: 4}
      - {card: grave-rat, seat: 1, at: [7, 3]}
  solution:
    - attack 6,4 7,3
    - move 5,3 7,3
    - attack 7,3 8,2

- id: after-you
  title: After you
  faction: barrow
  difficulty: easy
  hints:
    - "Only the Giant hits hard enough. Which cell does it need?"
    - "Your general stands where the Giant must go. Move your general aside first."
  position:
    turn: 12
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 0, fullMana: 0}
    units:
      - {card: barrow-king, at: [5, 1], health: 5}
      - {card: ossuary-giant, at: [4, 1]}
      - {card: moth-regent, seat: 1, at: [6, 2], health: 6}
      - {card: mist-fox, seat: 1, at: [5, 2]}
      - {card: fan-dancer, seat: 1, at: [6, 1]}
  solution:
    - move 5,1 6,0
    - move 4,1 5,1
    - attack 5,1 6,2

- id: short-range
  title: Short range
  faction: foundry
  difficulty: easy
  hints:
    - "Your power’s Drone appears beside your general, and can act at once."
    - "Move your general forward before you launch the Drone."
  position:
    turn: 14
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 1, fullMana: 1, powerReady: true}
    units:
      - {card: chief-engineer, at: [4, 2], health: 19}
      - {card: rail-cannon, at: [6, 0]}
      - {card: ash-queen, seat: 1, at: [7, 0], health: 5}
      - {card: magma-wyrm, seat: 1, at: [6, 1]}
  solution:
    - move 4,2 6,2
    - play launch-drone 6,2
    - attack 7,1 7,0
    - attack 6,0 7,0

- id: stay-close
  title: Stay close
  faction: wardens
  difficulty: easy
  hints:
    - "Read the Shield Guard, and your power. Both care where your general stands."
    - "Walk your general up to the Guard, and Rally it. Then let it attack from beside your general."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 1, fullMana: 1, powerReady: true}
    units:
      - {card: moon-marshal, at: [4, 0], health: 22}
      - {card: shield-guard, at: [5, 2], attack: 4}
      - {card: winter-jarl, seat: 1, at: [4, 4], health: 6}
  solution:
    - move 4,0 4,2
    - play rally 5,2
    - move 5,2 5,3
    - attack 5,3 4,4

- id: slow-poison
  title: Slow poison
  faction: barrow
  difficulty: easy
  hints:
    - "The turn is not over until you end it, and rot hurts as it ends."
    - "Lay rot under the enemy general, cast Spore Burst, and then end your turn."
  position:
    turn: 14
    replaced: true
    manaTiles: []
    sides:
      - {hand: [creeping-rot, spore-burst], deck: [clay-golem, clay-golem, clay-golem], mana: 6, fullMana: 6}
    units:
      - {card: barrow-king, at: [4, 4], health: 16}
      - {card: winter-jarl, seat: 1, at: [0, 1], health: 4}
  solution:
    - play creeping-rot 0,1
    - play spore-burst 4,4
    - end

- id: one-mana-short
  title: One mana short
  faction: embers
  difficulty: easy
  hints:
    - "Your two cards cost 7, and you have 6 mana. Look at the whole board."
    - "The Shaman can take the orb. Then you can pay for Eruption, and for Frenzy on the Raider."
  position:
    turn: 6
    replaced: true
    manaTiles: [[4, 0]]
    sides:
      - {hand: [eruption, frenzy], deck: [clay-golem, clay-golem, clay-golem], mana: 6, fullMana: 6}
    units:
      - {card: ash-queen, at: [5, 3], health: 19}
      - {card: ash-shaman, at: [4, 2]}
      - {card: tusk-raider, at: [6, 4]}
      - {card: moth-regent, seat: 1, at: [8, 2], health: 9}
  solution:
    - play eruption 7,2
    - move 4,2 4,0
    - play frenzy 6,4
    - move 6,4 7,3
    - attack 7,3 8,2

- id: lost-in-fog
  title: Lost in fog
  faction: veil
  difficulty: easy
  hints:
    - "The Wall has Provoke, so it pins your Stalker. It need not die."
    - "Cast Lost in Fog on the Wall. Then the Stalker can move, and Ink Bolt does the rest."
  position:
    turn: 6
    replaced: true
    manaTiles: []
    sides:
      - {hand: [ink-bolt, lost-in-fog], deck: [clay-golem, clay-golem, clay-golem], mana: 6, fullMana: 6}
    units:
      - {card: moth-regent, at: [0, 2]}
      - {card: roof-stalker, at: [4, 0]}
      - {card: winter-jarl, seat: 1, at: [4, 2], health: 8}
      - {card: ice-wall, seat: 1, at: [3, 1]}
  solution:
    - play ink-bolt 4,2
    - play lost-in-fog 3,1
    - move 4,0 5,1
    - attack 5,1 4,2

- id: a-useful-wound
  title: A useful wound
  faction: wardens
  difficulty: easy
  hints:
    - "The Priestess deals damage when a friend is healed, but nobody is hurt yet."
    - "Attack first, to be struck back. Then summon the Priestess, and heal your general with the Owl."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {hand: [snow-owl, tide-priestess], deck: [clay-golem, clay-golem, clay-golem], mana: 6, fullMana: 6}
    units:
      - {card: moon-marshal, at: [4, 3]}
      - {card: chief-engineer, seat: 1, at: [4, 2], health: 4}
  solution:
    - attack 4,3 4,2
    - play tide-priestess 5,2
    - play snow-owl 4,1
    - target 4,3

- id: line-of-fire
  title: Line of fire
  faction: foundry
  difficulty: easy
  hints:
    - "The Cannon and the Tower both reach along a whole line of cells."
    - "Line the Cannon up with the enemy general, and fire. Build the Tower in line too, and end your turn."
  position:
    turn: 34
    replaced: true
    manaTiles: []
    sides:
      - {hand: [arc-tower], deck: [clay-golem, clay-golem, clay-golem], mana: 3, fullMana: 3}
    units:
      - {card: chief-engineer, at: [2, 2], health: 8}
      - {card: rail-cannon, at: [2, 1], attack: 4}
      - {card: barrow-king, seat: 1, at: [8, 0], health: 6}
      - {card: grave-rat, seat: 1, at: [7, 0]}
  solution:
    - move 2,1 3,0
    - attack 3,0 7,0
    - play arc-tower 4,0
    - end

- id: the-first-dance
  title: The first dance
  faction: veil
  difficulty: easy
  hints:
    - "The Fan Dancer hurts nearby enemies whenever you cast a spell."
    - "Move forward, and summon the Dancer beside the general. Cast your spells only then."
  position:
    turn: 12
    replaced: true
    manaTiles: []
    sides:
      - {hand: [fan-dancer, ink-bolt, needle], deck: [clay-golem, clay-golem, clay-golem], mana: 7, fullMana: 7}
    units:
      - {card: moth-regent, at: [0, 4], health: 24}
      - {card: winter-jarl, seat: 1, at: [4, 3], health: 7}
  solution:
    - move 0,4 2,4
    - play fan-dancer 3,3
    - play ink-bolt 4,3
    - play needle 4,3

- id: a-wide-swing
  title: A wide swing
  faction: embers
  difficulty: easy
  hints:
    - "The Wall’s Provoke makes your Raider attack it. Read what Sweep does."
    - "Stoke the Raider, and attack the Wall: the swing hits the general too. That frees the Boar."
  position:
    turn: 22
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 1, fullMana: 1, powerReady: true}
    units:
      - {card: ash-queen, at: [7, 0], health: 2}
      - {card: tusk-raider, at: [6, 1], attack: 7}
      - {card: wild-boar, at: [6, 2]}
      - {card: winter-jarl, seat: 1, at: [5, 1], health: 13}
      - {card: ice-wall, seat: 1, at: [5, 2]}
  solution:
    - play stoke 6,1
    - attack 6,1 5,2
    - attack 6,2 5,1

- id: thaw
  title: Thaw
  faction: frost
  difficulty: easy
  hints:
    - "Your Bounty Hunter needs a cell beside the general, and all three are taken."
    - "Attack the Serpent with your Ice Wall. The Wall dies, and frees its cell."
  position:
    turn: 16
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 0, fullMana: 0}
    units:
      - {card: winter-jarl, at: [5, 1], health: 20}
      - {card: ice-wall, at: [7, 0]}
      - {card: icebreaker, at: [8, 1]}
      - {card: bounty-hunter, at: [6, 0]}
      - {card: moth-regent, seat: 1, at: [8, 0], health: 9}
      - {card: cloud-serpent, seat: 1, at: [7, 1]}
  solution:
    - attack 7,0 7,1
    - move 6,0 7,0
    - attack 7,0 8,0
    - attack 8,1 8,0

- id: second-wind
  title: Second wind
  faction: embers
  difficulty: medium
  hints:
    - "The Giant needs two moves to reach the general, and the Boar must start near it too."
    - "Move the Giant, and let it act again. Summon the Boar from there, and Stoke either of them."
  position:
    turn: 10
    replaced: true
    manaTiles: []
    sides:
      - {hand: [second-wind, wild-boar], deck: [clay-golem, clay-golem, clay-golem], mana: 6, fullMana: 6, powerReady: true}
    units:
      - {card: ash-queen, at: [3, 1], health: 22}
      - {card: furnace-giant, at: [4, 2]}
      - {card: barrow-king, seat: 1, at: [8, 2], health: 13}
  solution:
    - move 4,2 6,2
    - play second-wind 6,2
    - play stoke 6,2
    - play wild-boar 7,1
    - attack 7,1 8,2
    - move 6,2 7,1
    - attack 7,1 8,2

- id: rat-first
  title: Rat first
  faction: barrow
  difficulty: medium
  hints:
    - "Your general and the Crawler must both hit the other general. Read the Crawler."
    - "Break the Wall with the Rat. The Crawler’s rot deals the last point, as you end the turn."
  position:
    turn: 6
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 0, fullMana: 0}
    units:
      - {card: barrow-king, at: [3, 1], health: 22}
      - {card: grave-rat, at: [4, 0]}
      - {card: mire-crawler, at: [3, 0]}
      - {card: winter-jarl, seat: 1, at: [3, 3], health: 6}
      - {card: ice-wall, seat: 1, at: [3, 2], health: 1}
  solution:
    - move 4,0 4,1
    - attack 4,1 3,2
    - move 3,0 3,2
    - attack 3,2 3,3
    - move 3,1 2,2
    - attack 2,2 3,3
    - end

- id: through-the-king
  title: Through the king
  faction: foundry
  difficulty: medium
  hints:
    - "The Cannon’s shot goes through every enemy in its line."
    - "Line up with both Kings, and fire. For the Drone to reach, your general must move first."
  position:
    turn: 12
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 1, fullMana: 1, powerReady: true}
    units:
      - {card: chief-engineer, at: [0, 1]}
      - {card: rail-cannon, at: [0, 3]}
      - {card: barrow-king, seat: 1, at: [5, 4], health: 5}
      - {card: rat-king, seat: 1, at: [2, 4]}
  solution:
    - move 0,1 2,1
    - play launch-drone 2,1
    - move 0,3 1,4
    - attack 1,4 2,4
    - move 3,2 4,3
    - attack 4,3 5,4

- id: the-back-door
  title: The back door
  faction: veil
  difficulty: medium
  hints:
    - "Back Door needs the cell behind the general to be empty."
    - "The Heron can kill the Cannon from behind. Then send the Cutpurse through the Back Door."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {hand: [back-door], deck: [clay-golem, clay-golem, clay-golem], mana: 1, fullMana: 1}
    units:
      - {card: moth-regent, at: [3, 3], health: 17}
      - {card: night-heron, at: [2, 4]}
      - {card: alley-cutpurse, at: [4, 4]}
      - {card: chief-engineer, seat: 1, at: [4, 2], health: 8}
      - {card: rail-cannon, seat: 1, at: [5, 2]}
  solution:
    - move 2,4 6,2
    - attack 6,2 5,2
    - play back-door 4,4
    - attack 5,2 4,2
    - attack 3,3 4,2

- id: timber
  title: Timber
  faction: frost
  difficulty: medium
  hints:
    - "The Reaver needs the Oak’s cell, so everything else must fell the Oak."
    - "Use Icicle, the Wolf, and a Blizzard that covers the Oak and the enemy general too."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {hand: [blizzard, icicle], deck: [clay-golem, clay-golem, clay-golem], mana: 6, fullMana: 6}
    units:
      - {card: winter-jarl, at: [3, 1], health: 21}
      - {card: snow-wolf, at: [7, 3]}
      - {card: longship-reaver, at: [7, 2]}
      - {card: moon-marshal, seat: 1, at: [8, 0], health: 6}
      - {card: old-oak, seat: 1, at: [7, 1]}
  solution:
    - play icicle 7,1
    - move 7,3 6,2
    - attack 6,2 7,1
    - play blizzard 7,0
    - move 7,2 7,1
    - attack 7,1 8,0

- id: the-marshals-errand
  title: The Marshal’s errand
  faction: wardens
  difficulty: medium
  hints:
    - "The Knight needs one more attack, and the Icebreaker’s cell."
    - "Moonbeam the Wall, so that your general can go and kill the Icebreaker. Then Rally the Knight."
  position:
    turn: 20
    replaced: true
    manaTiles: []
    sides:
      - {hand: [moonbeam], deck: [clay-golem, clay-golem, clay-golem], mana: 3, fullMana: 3, powerReady: true}
    units:
      - {card: moon-marshal, at: [0, 4], health: 23}
      - {card: stag-knight, at: [1, 3], attack: 7}
      - {card: winter-jarl, seat: 1, at: [4, 2], health: 8}
      - {card: icebreaker, seat: 1, at: [3, 3], health: 1}
      - {card: ice-wall, seat: 1, at: [2, 4]}
  solution:
    - play moonbeam 2,4
    - move 0,4 2,4
    - attack 2,4 3,3
    - play rally 1,3
    - move 1,3 3,3
    - attack 3,3 4,2

- id: safety-in-numbers
  title: Safety in numbers
  faction: barrow
  difficulty: medium
  hints:
    - "Your general with the Sickle hits hard enough, if only there were a way through."
    - "Call the Rats, so that Overrun can destroy the Hive. Then step into its cell."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {hand: [bone-sickle, overrun], deck: [clay-golem, clay-golem, clay-golem], mana: 6, fullMana: 6, powerReady: true}
    units:
      - {card: barrow-king, at: [2, 2], health: 19}
      - {card: chief-engineer, seat: 1, at: [4, 2], health: 4}
      - {card: drone-hive, seat: 1, at: [3, 1], health: 1}
      - {card: gyrocopter, seat: 1, at: [3, 2]}
      - {card: arc-tower, seat: 1, at: [3, 3]}
  solution:
    - play call-the-rats 2,2
    - play overrun 3,1
    - play bone-sickle 2,2
    - move 2,2 3,1
    - attack 3,1 4,2

- id: seeing-double
  title: Seeing double
  faction: veil
  difficulty: medium
  hints:
    - "Each spell makes the Monk summon a Double, which can act at once."
    - "Use each Double before you cast the next Bolt, so that both start from the nearest cell."
  position:
    turn: 10
    replaced: true
    manaTiles: []
    sides:
      - {hand: [ink-bolt, ink-bolt], deck: [clay-golem, clay-golem, clay-golem], mana: 6, fullMana: 6}
    units:
      - {card: moth-regent, at: [4, 3], health: 24}
      - {card: mirror-monk, at: [7, 0]}
      - {card: ash-queen, seat: 1, at: [3, 1], health: 14}
  solution:
    - play ink-bolt 3,1
    - move 6,1 4,1
    - attack 4,1 3,1
    - play ink-bolt 3,1
    - move 6,1 4,1
    - attack 4,1 3,1
    - move 4,3 4,2
    - attack 4,2 3,1

- id: cold-comfort
  title: Cold comfort
  faction: frost
  difficulty: medium
  hints:
    - "You need the Sexton’s cell. The Seer strengthens your Wall, but not the Masons."
    - "With the Seer out, your Wall can kill the Sexton. Then both Masons and your general can attack."
  position:
    turn: 6
    replaced: true
    manaTiles: []
    sides:
      - {hand: [glacier-seer], deck: [clay-golem, clay-golem, clay-golem], mana: 3, fullMana: 3}
    units:
      - {card: winter-jarl, at: [4, 2]}
      - {card: ice-mason, at: [3, 1]}
      - {card: ice-wall, at: [4, 1]}
      - {card: ice-mason, at: [5, 2]}
      - {card: barrow-king, seat: 1, at: [6, 2], health: 6}
      - {card: sexton, seat: 1, at: [5, 1]}
  solution:
    - play glacier-seer 6,1
    - attack 4,1 5,1
    - move 3,1 5,1
    - attack 5,1 6,2
    - move 4,2 5,3
    - attack 5,3 6,2
    - attack 5,2 6,2

- id: a-place-for-the-tower
  title: A place for the tower
  faction: foundry
  difficulty: medium
  hints:
    - "Two Towers and a Drone are just enough. Where must your general stand for the Drone to reach?"
    - "Walk your general forward, and launch the Drone. Build a Tower in line, and end your turn."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {hand: [arc-tower], deck: [clay-golem, clay-golem, clay-golem], mana: 4, fullMana: 4, powerReady: true}
    units:
      - {card: chief-engineer, at: [4, 2], health: 17}
      - {card: arc-tower, at: [4, 3]}
      - {card: moth-regent, seat: 1, at: [4, 4], health: 6}
      - {card: fan-dancer, seat: 1, at: [3, 3]}
      - {card: fan-dancer, seat: 1, at: [5, 3]}
  solution:
    - move 4,2 6,2
    - play launch-drone 6,2
    - move 6,3 5,4
    - attack 5,4 4,4
    - play arc-tower 5,4
    - end

- id: scorched-earth
  title: Scorched earth
  faction: embers
  difficulty: medium
  hints:
    - "Your general must hit too, from the Cannon’s cell. Ember Rain spares generals, but not your Toad."
    - "Stoke the Toad and shoot first. Then cast Ember Rain twice, and walk in."
  position:
    turn: 16
    replaced: true
    manaTiles: []
    sides:
      - {hand: [ember-rain, ember-rain], deck: [clay-golem, clay-golem, clay-golem], mana: 7, fullMana: 7, powerReady: true}
    units:
      - {card: ash-queen, at: [4, 2], health: 17}
      - {card: spitting-toad, at: [3, 2]}
      - {card: chief-engineer, seat: 1, at: [7, 1], health: 6}
      - {card: rail-cannon, seat: 1, at: [6, 2]}
  solution:
    - play stoke 3,2
    - attack 3,2 7,1
    - play ember-rain 4,2
    - play ember-rain 4,2
    - move 4,2 6,2
    - attack 6,2 7,1

- id: two-prayers
  title: Two prayers
  faction: wardens
  difficulty: medium
  hints:
    - "Each Priestess deals 2 for every friend that is healed, and Starfall heals a whole area."
    - "Attack with both Priestesses, from cells where one Starfall covers them and the enemy general."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {hand: [starfall], deck: [clay-golem, clay-golem, clay-golem], mana: 4, fullMana: 4}
    units:
      - {card: moon-marshal, at: [3, 4]}
      - {card: tide-priestess, at: [3, 3], health: 6}
      - {card: tide-priestess, at: [4, 4]}
      - {card: winter-jarl, seat: 1, at: [4, 0], health: 10}
      - {card: ice-wall, seat: 1, at: [3, 1]}
      - {card: longship-reaver, seat: 1, at: [3, 2]}
  solution:
    - move 4,4 4,2
    - attack 4,2 3,1
    - move 3,3 2,2
    - attack 2,2 3,2
    - play starfall 3,1

- id: under-the-banner
  title: Under the banner
  faction: wardens
  difficulty: hard
  hints:
    - "The Owl and the Colossus must both hit, each with more attack than it has now."
    - "Rally the Owl, and kill the Rat with your general. Move both in, and set the Banner beside both."
  position:
    turn: 12
    replaced: true
    manaTiles: []
    sides:
      - {hand: [banner-bearer], deck: [clay-golem, clay-golem, clay-golem], mana: 4, fullMana: 4, powerReady: true}
    units:
      - {card: moon-marshal, at: [3, 2], health: 18}
      - {card: snow-owl, at: [3, 3]}
      - {card: marble-colossus, at: [4, 4]}
      - {card: barrow-king, seat: 1, at: [6, 2], health: 11}
      - {card: grave-rat, seat: 1, at: [5, 3]}
  solution:
    - play rally 3,3
    - move 3,2 5,2
    - attack 5,2 5,3
    - move 3,3 7,2
    - move 4,4 5,3
    - play banner-bearer 6,3
    - attack 7,2 6,2
    - attack 5,3 6,2

- id: a-heart-of-coal
  title: A heart of coal
  faction: embers
  difficulty: hard
  hints:
    - "Read your relic. The Tortoise and the big Wyrm must both attack from H2, one after the other."
    - "Clear H2, and stoke the Tortoise. Get your general hurt near it and the big Wyrm."
  position:
    turn: 12
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 1, fullMana: 1, powerReady: true, relics: [{card: coal-heart, charges: 1}]}
    units:
      - {card: ash-queen, at: [5, 2], health: 19}
      - {card: spitting-toad, at: [4, 2], attack: 4}
      - {card: spitting-toad, at: [4, 4]}
      - {card: basalt-tortoise, at: [6, 2], attack: 2, health: 2}
      - {card: magma-wyrm, at: [6, 1], attack: 7}
      - {card: magma-wyrm, at: [7, 1]}
      - {card: moon-marshal, seat: 1, at: [8, 0], health: 20}
      - {card: snow-owl, seat: 1, at: [7, 0]}
      - {card: ballista, seat: 1, at: [8, 1]}
  solution:
    - move 7,1 8,2
    - play stoke 6,2
    - move 5,2 7,2
    - attack 7,2 8,1
    - move 6,2 7,1
    - attack 7,1 8,0
    - move 6,1 7,1
    - attack 7,1 8,0
    - attack 4,2 8,0
    - attack 4,4 8,0

- id: behind-the-wall
  title: Behind the wall
  faction: veil
  difficulty: hard
  hints:
    - "The Stalker needs the cell behind the general, and both Walls pin whoever stands beside them."
    - "Slip the Dancer beside the general and both Walls. She and the Heron can then break them."
  position:
    turn: 10
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 1, fullMana: 1, powerReady: true}
    units:
      - {card: moth-regent, at: [4, 2]}
      - {card: roof-stalker, at: [6, 1]}
      - {card: night-heron, at: [7, 1]}
      - {card: fan-dancer, at: [8, 1]}
      - {card: winter-jarl, seat: 1, at: [6, 2], health: 10}
      - {card: ice-wall, seat: 1, at: [7, 3]}
      - {card: ice-wall, seat: 1, at: [7, 2]}
  solution:
    - play slip-away 8,1
    - target 6,3
    - attack 7,1 7,2
    - attack 6,3 7,3
    - move 4,2 5,2
    - attack 5,2 6,2
    - move 6,1 7,2
    - attack 7,2 6,2

- id: melting-walls
  title: Melting walls
  faction: frost
  difficulty: hard
  hints:
    - "Your general and both Masons must hit, and your own Walls are in their way."
    - "Throw both Walls at the Dancer, to free their cells. Blizzard deals the last point."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {hand: [blizzard], deck: [clay-golem, clay-golem, clay-golem], mana: 4, fullMana: 4}
    units:
      - {card: winter-jarl, at: [4, 3], health: 18}
      - {card: ice-mason, at: [7, 2]}
      - {card: ice-wall, at: [6, 3]}
      - {card: ice-mason, at: [4, 4]}
      - {card: ice-wall, at: [5, 3]}
      - {card: moth-regent, seat: 1, at: [6, 2], health: 7}
      - {card: fan-dancer, seat: 1, at: [5, 2]}
  solution:
    - attack 5,3 5,2
    - attack 6,3 5,2
    - move 4,3 6,3
    - move 4,4 5,3
    - attack 5,3 6,2
    - attack 7,2 6,2
    - attack 6,3 6,2
    - play blizzard 5,1

- id: a-feast-for-crows
  title: A feast for crows
  faction: barrow
  difficulty: hard
  hints:
    - "The Crow grows whenever another minion dies, yours included."
    - "Cast Gnashing Tide, and spend the Rats and the Wight. Only then strike with the Crow."
  position:
    turn: 10
    replaced: true
    manaTiles: []
    sides:
      - {hand: [bone-sickle, gnashing-tide], deck: [clay-golem, clay-golem, clay-golem], mana: 6, fullMana: 6}
    units:
      - {card: barrow-king, at: [4, 2], health: 22}
      - {card: grave-rat, at: [5, 3]}
      - {card: grave-rat, at: [4, 3]}
      - {card: grave-rat, at: [4, 4]}
      - {card: carrion-crow, at: [3, 3], attack: 2}
      - {card: crypt-wight, at: [0, 3]}
      - {card: ash-queen, seat: 1, at: [1, 1], health: 14}
      - {card: smoke-drake, seat: 1, at: [2, 2], health: 1}
      - {card: basalt-tortoise, seat: 1, at: [1, 2]}
      - {card: basalt-tortoise, seat: 1, at: [3, 2]}
  solution:
    - play gnashing-tide 4,2
    - attack 4,3 3,2
    - move 5,3 4,3
    - attack 4,3 3,2
    - move 3,3 1,0
    - move 4,4 3,3
    - attack 3,3 2,2
    - attack 0,3 1,2
    - move 4,2 2,2
    - attack 1,0 1,1
    - play bone-sickle 2,2
    - attack 2,2 1,1

- id: scrap-value
  title: Scrap value
  faction: foundry
  difficulty: hard
  hints:
    - "Your general needs D3. Your Drone must hit too, and so must a new one from your power."
    - "Melt Down works on your own minions too. The Hive would make a soldier that can kill the Rat."
  position:
    turn: 20
    replaced: true
    manaTiles: []
    sides:
      - {hand: [melt-down], deck: [clay-golem, clay-golem, clay-golem], mana: 5, fullMana: 5, powerReady: true, relics: [{card: piston-fist, charges: 1}, {card: piston-fist, charges: 3}]}
    units:
      - {card: chief-engineer, at: [1, 2], health: 14}
      - {card: drone-hive, at: [1, 1]}
      - {card: spark-drone, at: [2, 2]}
      - {card: barrow-king, seat: 1, at: [4, 2], health: 10}
      - {card: grave-rat, seat: 1, at: [3, 2]}
      - {card: grave-rat, seat: 1, at: [3, 1]}
  solution:
    - move 2,2 3,3
    - attack 3,3 4,2
    - play melt-down 1,1
    - move 1,1 2,2
    - attack 2,2 3,2
    - move 1,2 3,2
    - attack 3,2 4,2
    - play launch-drone 3,2
    - attack 4,1 4,2

- id: no-room-to-stand
  title: No room to stand
  faction: embers
  difficulty: fiendish
  hints:
    - "The Giant needs a Knight’s cell, and the last point of damage comes as the turn ends."
    - "Kill one Knight with a stoked Hound, and Sweep from its cell. Keep mana for a second Giant."
  position:
    turn: 16
    replaced: true
    manaTiles: []
    sides:
      - {hand: [ember-hound, furnace-giant], deck: [clay-golem, clay-golem, clay-golem], mana: 9, fullMana: 9, powerReady: true}
    units:
      - {card: ash-queen, at: [4, 0], health: 7}
      - {card: furnace-giant, at: [3, 1], attack: 10, health: 1}
      - {card: tusk-raider, at: [3, 0]}
      - {card: moon-marshal, seat: 1, at: [6, 1], health: 15}
      - {card: stag-knight, seat: 1, at: [5, 1]}
      - {card: stag-knight, seat: 1, at: [5, 0]}
  solution:
    - play ember-hound 4,1
    - play stoke 4,1
    - attack 4,1 5,0
    - move 3,0 5,0
    - attack 5,0 5,1
    - attack 4,0 5,1
    - move 3,1 5,1
    - attack 5,1 6,1
    - play furnace-giant 5,1
    - end

- id: twice-from-the-shadows
  title: Twice from the shadows
  faction: veil
  difficulty: fiendish
  hints:
    - "The Stalker can hit twice from behind, and the Cutpurse can die to free a cell."
    - "Move the Dancer to the Wall. Then slip the Stalker behind the general, and give it Flurry."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {hand: [flurry, ink-bolt], deck: [clay-golem, clay-golem, clay-golem], mana: 5, fullMana: 5, powerReady: true}
      - {relics: [{card: whalebone-spear, charges: 3}]}
    units:
      - {card: moth-regent, at: [2, 2], health: 10}
      - {card: roof-stalker, at: [5, 1]}
      - {card: fan-dancer, at: [4, 1]}
      - {card: alley-cutpurse, at: [2, 1]}
      - {card: winter-jarl, seat: 1, at: [1, 4], health: 24}
      - {card: ice-wall, seat: 1, at: [3, 3], health: 1}
  solution:
    - move 4,1 3,2
    - play slip-away 5,1
    - target 2,4
    - play flurry 2,4
    - attack 2,4 1,4
    - play ink-bolt 1,4
    - move 2,1 2,3
    - attack 2,3 1,4
    - move 2,2 2,3
    - attack 2,3 1,4
    - attack 2,4 1,4

- id: evening-prayers
  title: Evening prayers
  faction: wardens
  difficulty: fiendish
  hints:
    - "The Priestess deals 2 for each heal, and the Pages heal their neighbours as the turn ends."
    - "Wound a Page on the Witch, and cast Starfall. Then get the others hurt beside the Pages."
  position:
    turn: 8
    replaced: true
    manaTiles: []
    sides:
      - {hand: [starfall], deck: [clay-golem, clay-golem, clay-golem], mana: 5, fullMana: 5, powerReady: true}
    units:
      - {card: moon-marshal, at: [2, 4]}
      - {card: lantern-page, at: [1, 3]}
      - {card: lantern-page, at: [2, 3]}
      - {card: tide-priestess, at: [3, 2]}
      - {card: barrow-king, seat: 1, at: [4, 4], health: 19}
      - {card: hedge-witch, seat: 1, at: [3, 4]}
  solution:
    - attack 2,3 3,4
    - play starfall 3,3
    - move 3,2 4,3
    - attack 4,3 4,4
    - play rally 1,3
    - move 1,3 3,3
    - attack 3,3 4,4
    - move 2,4 3,4
    - attack 3,4 4,4
    - end

- id: shift-change
  title: Shift change
  faction: foundry
  difficulty: fiendish
  hints:
    - "Three of your units must attack from the Heron’s cell, one after another."
    - "Kill the Heron with a Drone and a Soldier. Minions die in its cell; your general goes last."
  position:
    turn: 10
    replaced: true
    manaTiles: []
    sides:
      - {hand: [arc-tower, piston-fist], deck: [clay-golem, clay-golem, clay-golem], mana: 5, fullMana: 5}
    units:
      - {card: chief-engineer, at: [4, 2]}
      - {card: drone-hive, at: [4, 3]}
      - {card: tin-soldier, at: [6, 4]}
      - {card: tin-soldier, at: [6, 3]}
      - {card: spark-drone, at: [2, 3]}
      - {card: spark-drone, at: [5, 3]}
      - {card: spark-drone, at: [5, 4]}
      - {card: moth-regent, seat: 1, at: [3, 4], health: 12}
      - {card: night-heron, seat: 1, at: [4, 4]}
  solution:
    - attack 5,3 4,4
    - move 6,3 5,3
    - attack 5,3 4,4
    - play piston-fist 4,2
    - move 6,4 4,4
    - attack 4,4 3,4
    - attack 2,3 3,4
    - move 5,4 4,4
    - attack 4,4 3,4
    - move 4,2 4,4
    - attack 4,4 3,4
    - play arc-tower 5,4
    - end

- id: the-widows-due
  title: The widow’s due
  faction: barrow
  difficulty: fiendish
  hints:
    - "The Widow deals 1 for each minion that you lose, and each loss frees a cell for the next."
    - "Spend two Rats and the Sexton on the Tortoise, and a Rat on the Toad. The Rat King breaks the egg."
  position:
    turn: 12
    replaced: true
    manaTiles: []
    sides:
      - {deck: [clay-golem, clay-golem, clay-golem], mana: 0, fullMana: 0}
    units:
      - {card: barrow-king, at: [4, 0], health: 17}
      - {card: rat-king, at: [3, 2]}
      - {card: grave-rat, at: [4, 4]}
      - {card: grave-rat, at: [3, 3]}
      - {card: skeleton, at: [3, 4]}
      - {card: sexton, at: [2, 4]}
      - {card: grave-rat, at: [1, 3]}
      - {card: candle-widow, at: [0, 2]}
      - {card: ash-queen, seat: 1, at: [0, 4], health: 10}
      - {card: spitting-toad, seat: 1, at: [1, 4]}
      - {card: basalt-tortoise, seat: 1, at: [0, 3]}
      - {card: magma-wyrm, seat: 1, at: [1, 2]}
  solution:
    - attack 1,3 0,3
    - move 3,3 1,3
    - attack 1,3 0,3
    - move 2,4 1,3
    - attack 1,3 0,3
    - move 4,4 2,4
    - attack 2,4 1,4
    - move 3,2 2,3
    - attack 2,3 1,4
    - move 3,4 1,4
    - attack 1,4 0,4
    - move 0,2 0,3
    - attack 0,3 0,4

- id: the-old-oak
  title: The old oak
  faction: frost
  difficulty: fiendish
  hints:
    - "The Oak pins nearly everything, yet five hits of 3 must be kept for the general."
    - "Spend Frostbite, the Wall, the Mason, your general and one Petrel on the Oak."
  position:
    turn: 10
    replaced: true
    manaTiles: []
    sides:
      - {hand: [frostbite], deck: [clay-golem, clay-golem, clay-golem], mana: 1, fullMana: 1}
    units:
      - {card: winter-jarl, at: [5, 2], health: 22}
      - {card: ice-mason, at: [6, 1]}
      - {card: ski-scout, at: [8, 1], health: 1}
      - {card: storm-petrel, at: [6, 3], health: 1}
      - {card: harpooner, at: [5, 1]}
      - {card: balloonist, at: [8, 2]}
      - {card: ice-wall, at: [7, 0]}
      - {card: ski-scout, at: [6, 0]}
      - {card: storm-petrel, at: [6, 2]}
      - {card: moon-marshal, seat: 1, at: [8, 0], health: 15}
      - {card: old-oak, seat: 1, at: [7, 1]}
  solution:
    - attack 7,0 7,1
    - move 6,3 7,0
    - move 5,2 7,2
    - move 5,1 5,0
    - attack 5,0 8,0
    - play frostbite 7,1
    - attack 6,1 7,1
    - attack 7,2 7,1
    - attack 6,2 7,1
    - attack 8,1 8,0
    - move 8,2 8,1
    - attack 8,1 8,0
    - attack 7,0 8,0
    - move 6,0 7,0
    - attack 7,0 8,0
