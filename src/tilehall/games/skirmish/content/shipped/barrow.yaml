# The Barrow Swarm
- {id: barrow-king, name: Barrow King, faction: barrow, type: general, attack: 2, health: 25}
- {id: call-the-rats, name: Call the Rats, faction: barrow, type: spell, token: true, cost: 1,
   effects: [{do: summon, card: grave-rat, count: 2}]}
- {id: grave-rat, name: Grave Rat, faction: barrow, tribe: Vermin, token: true, cost: 1, attack: 1, health: 1}
- {id: skeleton, name: Skeleton, faction: barrow, token: true, cost: 2, attack: 2, health: 2}

- {id: rat-catcher, name: Rat Catcher, faction: barrow, cost: 2, attack: 2, health: 2,
   abilities: [{when: dies, effects: [{do: summon, card: grave-rat, place: here}]}]}
- {id: carrion-crow, name: Carrion Crow, faction: barrow, tribe: Vermin, cost: 2, attack: 1, health: 3, keywords: [flying],
   abilities: [{when: anotherDies, effects: [{do: give, to: self, attack: 1}]}]}
- {id: bloat-grub, name: Bloat Grub, faction: barrow, tribe: Vermin, cost: 2, attack: 1, health: 2,
   abilities: [{when: dies, effects: [{do: damage, to: nearby, side: enemy, amount: 2}]}]}
- {id: plague-doctor, name: Plague Doctor, faction: barrow, cost: 2, attack: 2, health: 2,
   abilities: [{when: dies, effects: [{do: rot, place: nearby}]}]}
- {id: bone-picker, name: Bone Picker, faction: barrow, cost: 3, attack: 2, health: 3,
   abilities: [{when: anotherDies, side: friendly, effects: [{do: give, to: self, attack: 1, health: 1}]}]}
- {id: sexton, name: Sexton, faction: barrow, cost: 3, attack: 3, health: 3,
   abilities: [{when: played, effects: [{do: summon, card: grave-rat}]}]}
- {id: mire-crawler, name: Mire Crawler, faction: barrow, tribe: Vermin, cost: 3, attack: 3, health: 4,
   abilities: [{when: dealsDamage, effects: [{do: rot, place: there}]}]}
- {id: candle-widow, name: Candle Widow, faction: barrow, cost: 4, attack: 3, health: 6,
   abilities: [{when: anotherDies, side: friendly, effects: [{do: damage, to: enemyGeneral, amount: 1}]}]}
- {id: crypt-wight, name: Crypt Wight, faction: barrow, cost: 4, attack: 4, health: 5,
   abilities: [{when: kills, effects: [{do: summon, card: skeleton, place: there}]}]}
- {id: rat-king, name: Rat King, faction: barrow, tribe: Vermin, cost: 5, attack: 4, health: 5,
   auras: [{to: all, side: friendly, tribe: Vermin, attack: 1}],
   abilities: [{when: played, effects: [{do: summon, card: grave-rat, count: 2}]}]}
- {id: ossuary-giant, name: Ossuary Giant, faction: barrow, cost: 7, attack: 6, health: 7,
   abilities: [{when: dies, effects: [{do: summon, card: skeleton, count: 3, place: here}]}]}

- {id: last-rites, name: Last Rites, faction: barrow, type: spell, cost: 1, effects: [{do: destroy, side: friendly}, {do: draw, count: 2}]}
- {id: infest, name: Infest, faction: barrow, type: spell, cost: 2, effects: [{do: summon, card: grave-rat, count: 3, place: chosen}]}
- {id: creeping-rot, name: Creeping Rot, faction: barrow, type: spell, cost: 3, effects: [{do: rot, place: area}]}
- {id: wither, name: Wither, faction: barrow, type: spell, cost: 2,
   effects: [{do: give, side: enemy, kind: minion, attack: -2, health: -2}]}
- {id: overrun, name: Overrun, faction: barrow, type: spell, cost: 2,
   effects: [{do: damage, side: enemy, amount: 1, per: friendlyMinions}]}
- {id: leech, name: Leech, faction: barrow, type: spell, cost: 3,
   effects: [{do: damage, side: enemy, amount: 3}, {do: heal, to: general, amount: 3}]}
- {id: spore-burst, name: Spore Burst, faction: barrow, type: spell, cost: 3,
   effects: [{do: damage, to: all, side: enemy, where: onRot, amount: 3}]}
- {id: gnashing-tide, name: Gnashing Tide, faction: barrow, type: spell, cost: 3,
   effects: [{do: give, to: all, side: friendly, kind: minion, attack: 2, thisTurn: true}]}
- {id: open-grave, name: Open Grave, faction: barrow, type: spell, cost: 5,
   effects: [{do: destroy, side: enemy}, {do: rot, place: there}]}

- {id: mourning-bell, name: Mourning Bell, faction: barrow, type: relic, cost: 1, attack: 1,
   abilities: [{when: anotherDies, side: friendly, effects: [{do: heal, to: self, amount: 1}]}]}
- {id: bone-sickle, name: Bone Sickle, faction: barrow, type: relic, cost: 3, attack: 2,
   abilities: [{when: kills, effects: [{do: summon, card: grave-rat, place: there}]}]}
