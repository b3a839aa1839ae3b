# The Moon Wardens
- {id: moon-marshal, name: Moon Marshal, faction: wardens, type: general, attack: 2, health: 25}
- {id: rally, name: Rally, faction: wardens, type: spell, token: true, cost: 1,
   effects: [{do: give, side: friendly, kind: minion, where: nearby, attack: 1, health: 1}]}

- {id: lantern-page, name: Lantern Page, faction: wardens, cost: 1, attack: 1, health: 3,
   abilities: [{when: turnEnd, effects: [{do: heal, to: nearby, side: friendly, amount: 1}]}]}
- {id: spearman, name: Spearman, faction: wardens, tribe: Knight, cost: 2, attack: 2, health: 3, loyal: {attack: 2}}
- {id: moon-archer, name: Moon Archer, faction: wardens, cost: 2, attack: 1, health: 2, keywords: [ranged]}
- {id: shield-guard, name: Shield Guard, faction: wardens, tribe: Knight, cost: 3, attack: 2, health: 5,
   keywords: [provoke], loyal: {attack: 1}}
- {id: snow-owl, name: Snow Owl, faction: wardens, tribe: Beast, cost: 3, attack: 3, health: 3, keywords: [flying],
   abilities: [{when: played, effects: [{do: heal, side: friendly, amount: 3}]}]}
- {id: banner-bearer, name: Banner Bearer, faction: wardens, tribe: Knight, cost: 3, attack: 2, health: 3,
   auras: [{to: nearby, side: friendly, kind: minion, attack: 1, health: 1}]}
- {id: tide-priestess, name: Tide Priestess, faction: wardens, cost: 3, attack: 3, health: 5,
   abilities: [{when: healed, side: friendly, effects: [{do: damage, to: enemyGeneral, amount: 2}]}]}
- {id: stag-knight, name: Stag Knight, faction: wardens, tribe: Knight, cost: 4, attack: 3, health: 4,
   loyal: {armor: 1, keywords: [provoke]}}
- {id: ballista, name: Ballista, faction: wardens, tribe: Machine, cost: 5, attack: 3, health: 4, keywords: [ranged]}
- {id: eclipse-paladin, name: Eclipse Paladin, faction: wardens, tribe: Knight, cost: 5, attack: 5, health: 6,
   abilities: [{when: healed, side: friendly, effects: [{do: give, to: self, attack: 1}]}]}
- {id: marble-colossus, name: Marble Colossus, faction: wardens, cost: 6, attack: 5, health: 8, keywords: [provoke]}

- {id: mend, name: Mend, faction: wardens, type: spell, cost: 1,
   effects: [{do: heal, side: friendly, amount: 4}, {do: draw}]}
- {id: humble, name: Humble, faction: wardens, type: spell, cost: 2,
   effects: [{do: setStats, side: enemy, kind: minion, attack: 1}, {do: draw}]}
- {id: fall-back, name: Fall Back, faction: wardens, type: spell, cost: 1,
   effects: [{do: teleport, side: friendly, kind: minion, place: nearby}, {do: heal, full: true}, {do: draw}]}
- {id: sanctuary, name: Sanctuary, faction: wardens, type: spell, cost: 1,
   effects: [{do: give, side: friendly, attack: 1, keywords: [immune], thisTurn: true}]}
- {id: moonbeam, name: Moonbeam, faction: wardens, type: spell, cost: 2, effects: [{do: damage, side: enemy, amount: 3}]}
- {id: silver-oath, name: Silver Oath, faction: wardens, type: spell, cost: 2,
   effects: [{do: give, side: friendly, kind: minion, attack: 2, health: 3}]}
- {id: close-ranks, name: Close Ranks, faction: wardens, type: spell, cost: 2,
   effects: [{do: give, to: nearby, side: friendly, kind: minion, attack: 1, health: 2}]}
- {id: starfall, name: Starfall, faction: wardens, type: spell, cost: 4,
   effects: [{do: damage, to: area, side: enemy, amount: 2}, {do: heal, to: area, side: friendly, amount: 2}]}

- {id: crescent-blade, name: Crescent Blade, faction: wardens, type: relic, cost: 3, attack: 2,
   abilities: [{when: attacks, effects: [{do: heal, to: nearby, side: friendly, amount: 2}]}]}
- {id: tide-shield, name: Tide Shield, faction: wardens, type: relic, cost: 2, armor: 1, keywords: [provoke]}
