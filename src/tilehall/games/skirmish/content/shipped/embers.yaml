# The Ember Host
- {id: ash-queen, name: Ash Queen, faction: embers, type: general, attack: 2, health: 25}
- {id: stoke, name: Stoke, faction: embers, type: spell, token: true, cost: 1,
   effects: [{do: damage, side: friendly, kind: minion, amount: 1}, {do: give, attack: 3}]}

- {id: cinder-imp, name: Cinder Imp, faction: embers, cost: 1, attack: 3, health: 3,
   abilities: [{when: played, effects: [{do: damage, to: general, amount: 2}]}]}
- {id: ember-hound, name: Ember Hound, faction: embers, tribe: Beast, cost: 2, attack: 2, health: 2, keywords: [quick]}
- {id: slag-whelp, name: Slag Whelp, faction: embers, tribe: Drake, cost: 2, attack: 1, health: 4, growing: {attack: 1, health: 1}}
- {id: spitting-toad, name: Spitting Toad, faction: embers, tribe: Beast, cost: 3, attack: 1, health: 2, keywords: [ranged, rehatch]}
- {id: basalt-tortoise, name: Basalt Tortoise, faction: embers, tribe: Beast, cost: 3, attack: 1, health: 6, keywords: [provoke],
   abilities: [{when: damaged, effects: [{do: give, to: self, attack: 1}]}]}
- {id: ash-shaman, name: Ash Shaman, faction: embers, cost: 3, attack: 3, health: 3,
   abilities: [{when: played, effects: [{do: give, side: friendly, kind: minion, attack: 1, health: 1}]}]}
- {id: fire-hawk, name: Fire Hawk, faction: embers, tribe: Beast, cost: 4, attack: 3, health: 3, keywords: [flying, rehatch]}
- {id: tusk-raider, name: Tusk Raider, faction: embers, cost: 4, attack: 4, health: 5, keywords: [sweep]}
- {id: smoke-drake, name: Smoke Drake, faction: embers, tribe: Drake, cost: 5, attack: 5, health: 5, keywords: [flying],
   abilities: [{when: played, effects: [{do: damage, to: nearby, kind: minion, amount: 1}]}]}
- {id: magma-wyrm, name: Magma Wyrm, faction: embers, tribe: Drake, cost: 5, attack: 3, health: 6, growing: {attack: 2, health: 2}}
- {id: furnace-giant, name: Furnace Giant, faction: embers, cost: 6, attack: 7, health: 8,
   abilities: [{when: turnEnd, effects: [{do: damage, to: nearby, amount: 1}]}]}

- {id: blood-price, name: Blood Price, faction: embers, type: spell, cost: 0,
   effects: [{do: damage, to: general, amount: 2}, {do: changeCost, cards: minion, amount: -2, nextOnly: true}]}
- {id: spark, name: Spark, faction: embers, type: spell, cost: 1, effects: [{do: damage, side: enemy, amount: 2}]}
- {id: rekindle, name: Rekindle, faction: embers, type: spell, cost: 1,
   effects: [{do: heal, side: friendly, kind: minion, full: true}, {do: give, keywords: [rehatch]}]}
- {id: frenzy, name: Frenzy, faction: embers, type: spell, cost: 2,
   effects: [{do: give, side: friendly, kind: minion, attack: 2, health: 1, keywords: [sweep]}]}
- {id: ember-rain, name: Ember Rain, faction: embers, type: spell, cost: 3, effects: [{do: damage, to: all, kind: minion, amount: 2}]}
- {id: second-wind, name: Second Wind, faction: embers, type: spell, cost: 2,
   effects: [{do: ready, side: friendly, kind: minion}]}
- {id: eruption, name: Eruption, faction: embers, type: spell, cost: 5, effects: [{do: damage, to: area, side: enemy, amount: 3}]}

- {id: coal-heart, name: Coal Heart, faction: embers, type: relic, cost: 2,
   abilities: [{when: damaged, effects: [{do: give, to: nearby, side: friendly, kind: minion, attack: 1, health: 1}]}]}
- {id: cinder-axe, name: Cinder Axe, faction: embers, type: relic, cost: 3, attack: 2, keywords: [sweep]}
