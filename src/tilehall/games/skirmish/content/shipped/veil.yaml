# The Mist Veil
- {id: moth-regent, name: Moth Regent, faction: veil, type: general, attack: 2, health: 25}
- {id: slip-away, name: Slip Away, faction: veil, type: spell, token: true, cost: 1,
   effects: [{do: teleport, side: friendly, kind: minion, place: anywhere}]}
- {id: mist-double, name: Mist Double, faction: veil, token: true, cost: 1, attack: 2, health: 1, keywords: [quick, fleeting]}

- {id: alley-cutpurse, name: Alley Cutpurse, faction: veil, cost: 1, attack: 2, health: 3, sneak: 2}
- {id: mist-fox, name: Mist Fox, faction: veil, tribe: Beast, cost: 2, attack: 2, health: 3,
   abilities: [{when: spellCast, effects: [{do: give, to: self, attack: 1}]}]}
- {id: ink-adept, name: Ink Adept, faction: veil, cost: 2, attack: 2, health: 3, spellDiscount: 1}
- {id: fan-dancer, name: Fan Dancer, faction: veil, cost: 3, attack: 3, health: 4,
   abilities: [{when: spellCast, effects: [{do: damage, to: nearby, side: enemy, amount: 1}]}]}
- {id: night-heron, name: Night Heron, faction: veil, tribe: Beast, cost: 3, attack: 2, health: 4, keywords: [flying], sneak: 2}
- {id: paper-tiger, name: Paper Tiger, faction: veil, tribe: Beast, cost: 4, attack: 3, health: 5, keywords: [tireless]}
- {id: roof-stalker, name: Roof Stalker, faction: veil, cost: 4, attack: 4, health: 5, keywords: [dropIn], sneak: 3}
- {id: storm-scribe, name: Storm Scribe, faction: veil, cost: 4, attack: 3, health: 6, spellDamage: 1}
- {id: mirror-monk, name: Mirror Monk, faction: veil, cost: 5, attack: 4, health: 5,
   abilities: [{when: spellCast, effects: [{do: summon, card: mist-double}]}]}
- {id: cloud-serpent, name: Cloud Serpent, faction: veil, tribe: Drake, cost: 6, attack: 6, health: 6, keywords: [flying],
   abilities: [{when: played, effects: [{do: draw, cards: spell}]}]}

- {id: back-door, name: Back Door, faction: veil, type: spell, cost: 1,
   effects: [{do: teleport, side: friendly, kind: minion, place: behindEnemyGeneral}, {do: give, sneak: 2}]}
- {id: needle, name: Needle, faction: veil, type: spell, cost: 1, effects: [{do: damage, side: enemy, amount: 1}, {do: draw}]}
- {id: misdirect, name: Misdirect, faction: veil, type: spell, cost: 2,
   effects: [{do: teleport, side: enemy, kind: minion, place: anywhere}, {do: draw}]}
- {id: weak-spot, name: Weak Spot, faction: veil, type: spell, cost: 1,
   effects: [{do: give, side: enemy, kind: minion, keywords: [exposed]}, {do: draw}]}
- {id: blind-throw, name: Blind Throw, faction: veil, type: spell, cost: 2,
   effects: [{do: damage, to: random, side: enemy, kind: minion, amount: 4}]}
- {id: flurry, name: Flurry, faction: veil, type: spell, cost: 1,
   effects: [{do: give, side: friendly, kind: minion, attack: 1, keywords: [tireless], thisTurn: true}]}
- {id: quick-study, name: Quick Study, faction: veil, type: spell, cost: 2, effects: [{do: draw, count: 2}]}
- {id: lost-in-fog, name: Lost in Fog, faction: veil, type: spell, cost: 3, effects: [{do: returnToHand}]}
- {id: ink-bolt, name: Ink Bolt, faction: veil, type: spell, cost: 3, effects: [{do: damage, side: enemy, amount: 4}]}
- {id: long-cut, name: Long Cut, faction: veil, type: spell, cost: 3, effects: [{do: damage, to: row, side: enemy, amount: 2}]}

- {id: moth-mask, name: Moth Mask, faction: veil, type: relic, cost: 2, attack: 1, sneak: 3}
- {id: jade-abacus, name: Jade Abacus, faction: veil, type: relic, cost: 2, attack: 1, spellDamage: 1}
