# The Frost Clans
- {id: winter-jarl, name: Winter Jarl, faction: frost, type: general, attack: 2, health: 25}
- {id: raise-ice, name: Raise Ice, faction: frost, type: spell, token: true, cost: 1,
   effects: [{do: summon, card: ice-wall, place: chosen}]}
- {id: ice-wall, name: Ice Wall, faction: frost, tribe: Ice, token: true, cost: 1, attack: 1, health: 3, keywords: [wall, provoke]}

- {id: ski-scout, name: Ski Scout, faction: frost, cost: 1, attack: 1, health: 3, invader: {attack: 2}}
- {id: snow-wolf, name: Snow Wolf, faction: frost, tribe: Beast, cost: 2, attack: 2, health: 3, invader: {armor: 1, attack: 2}}
- {id: storm-petrel, name: Storm Petrel, faction: frost, tribe: Beast, cost: 2, attack: 1, health: 3, keywords: [flying], invader: {attack: 2}}
- {id: ice-mason, name: Ice Mason, faction: frost, cost: 3, attack: 2, health: 4,
   abilities: [{when: played, effects: [{do: summon, card: ice-wall, count: 2}]}]}
- {id: rime-witch, name: Rime Witch, faction: frost, cost: 3, attack: 3, health: 4,
   abilities: [{when: played, effects: [{do: stun, side: enemy, kind: minion}]}]}
- {id: harpooner, name: Harpooner, faction: frost, cost: 3, attack: 3, health: 4, invader: {keywords: [pierce]}}
- {id: longship-reaver, name: Longship Reaver, faction: frost, cost: 4, attack: 4, health: 5, invader: {attack: 1, keywords: [sweep]}}
- {id: icebreaker, name: Icebreaker, faction: frost, cost: 4, attack: 5, health: 5,
   abilities: [{when: played, effects: [{do: damage, side: enemy, keyword: stunned, amount: 4}]}]}
- {id: glacier-seer, name: Glacier Seer, faction: frost, cost: 3, attack: 3, health: 4,
   auras: [{to: all, side: friendly, tribe: Ice, attack: 2}]}
- {id: yeti, name: Yeti, faction: frost, tribe: Beast, cost: 5, attack: 5, health: 6,
   abilities: [{when: dealsDamage, kind: minion, effects: [{do: stun, to: other}]}]}
- {id: war-mammoth, name: War Mammoth, faction: frost, tribe: Beast, cost: 7, attack: 7, health: 9, invader: {armor: 1, keywords: [provoke]}}

- {id: frostbite, name: Frostbite, faction: frost, type: spell, cost: 1,
   effects: [{do: damage, side: enemy, kind: minion, amount: 1}, {do: stun}]}
- {id: ice-barrier, name: Ice Barrier, faction: frost, type: spell, cost: 2,
   effects: [{do: summon, card: ice-wall, count: 3, place: anywhere}]}
- {id: icicle, name: Icicle, faction: frost, type: spell, cost: 2, effects: [{do: damage, side: enemy, kind: minion, amount: 4}]}
- {id: shatter, name: Shatter, faction: frost, type: spell, cost: 1, effects: [{do: destroy, side: enemy, keyword: stunned}, {do: draw}]}
- {id: raid-horn, name: Raid Horn, faction: frost, type: spell, cost: 2,
   effects: [{do: give, to: all, side: friendly, kind: minion, where: enemyHalf, attack: 2, health: 1}]}
- {id: long-winter, name: Long Winter, faction: frost, type: spell, cost: 1,
   effects: [{do: changeCost, side: enemy, amount: 1}, {do: draw}]}
- {id: avalanche, name: Avalanche, faction: frost, type: spell, cost: 4, effects: [{do: damage, to: all, side: enemy, where: ownHalf, amount: 3}]}
- {id: blizzard, name: Blizzard, faction: frost, type: spell, cost: 4,
   effects: [{do: damage, to: area, side: enemy, amount: 1}, {do: stun, to: area, side: enemy, kind: minion}]}

- {id: bearskin, name: Bearskin, faction: frost, type: relic, cost: 2, attack: 1, invader: {attack: 2}}
- {id: whalebone-spear, name: Whalebone Spear, faction: frost, type: relic, cost: 2, attack: 1,
   abilities: [{when: dealsDamage, kind: minion, effects: [{do: stun, to: other}]}]}
