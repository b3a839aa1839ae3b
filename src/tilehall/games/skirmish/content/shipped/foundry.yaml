# The Brass Foundry
- {id: chief-engineer, name: Chief Engineer, faction: foundry, type: general, attack: 2, health: 25}
- {id: launch-drone, name: Launch Drone, faction: foundry, type: spell, token: true, cost: 1,
   effects: [{do: summon, card: spark-drone}]}
- {id: spark-drone, name: Spark Drone, faction: foundry, tribe: Machine, token: true, cost: 1, attack: 2, health: 1,
   keywords: [quick, fleeting]}
- {id: tin-soldier, name: Tin Soldier, faction: foundry, tribe: Machine, token: true, cost: 2, attack: 2, health: 2}

- {id: drone-hive, name: Drone Hive, faction: foundry, tribe: Machine, cost: 2, health: 5, keywords: [structure],
   abilities: [{when: turnStart, effects: [{do: summon, card: spark-drone}]}]}
- {id: signal-mast, name: Signal Mast, faction: foundry, tribe: Machine, cost: 2, health: 5, keywords: [structure],
   auras: [{to: all, side: friendly, tribe: Machine, attack: 1, health: 1}]}
- {id: tinker, name: Tinker, faction: foundry, cost: 2, attack: 2, health: 2,
   abilities: [{when: played, effects: [{do: draw, cards: relic}]}]}
- {id: rivet-beetle, name: Rivet Beetle, faction: foundry, tribe: Machine, cost: 2, attack: 2, health: 3, armor: 1}
- {id: arc-tower, name: Arc Tower, faction: foundry, tribe: Machine, cost: 3, health: 5, keywords: [structure],
   abilities: [{when: turnEnd, effects: [{do: damage, to: all, side: enemy, where: inLine, amount: 2}]}]}
- {id: lens-gunner, name: Lens Gunner, faction: foundry, cost: 3, attack: 2, health: 2, keywords: [pierce]}
- {id: scaffolder, name: Scaffolder, faction: foundry, cost: 3, attack: 3, health: 3,
   abilities: [{when: played, effects: [{do: give, side: friendly, tribe: Machine, attack: 1, health: 2}]}]}
- {id: gyrocopter, name: Gyrocopter, faction: foundry, tribe: Machine, cost: 3, attack: 3, health: 3, keywords: [flying],
   abilities: [{when: dies, effects: [{do: draw}]}]}
- {id: forge-works, name: Forge Works, faction: foundry, tribe: Machine, cost: 4, health: 7, keywords: [structure],
   abilities: [{when: turnEnd, effects: [{do: summon, card: tin-soldier}]}]}
- {id: rail-cannon, name: Rail Cannon, faction: foundry, tribe: Machine, cost: 5, attack: 3, health: 4, keywords: [pierce]}
- {id: brass-titan, name: Brass Titan, faction: foundry, tribe: Machine, cost: 7, attack: 6, health: 8, keywords: [provoke], armor: 1}

- {id: short-circuit, name: Short Circuit, faction: foundry, type: spell, cost: 1,
   effects: [{do: dispel, side: enemy, kind: minion}, {do: damage, amount: 1}]}
- {id: spare-parts, name: Spare Parts, faction: foundry, type: spell, cost: 1,
   effects: [{do: give, side: friendly, kind: minion, health: 1, armor: 1}]}
- {id: blueprint, name: Blueprint, faction: foundry, type: spell, cost: 1,
   effects: [{do: draw, cards: minion}, {do: changeCost, cards: minion, amount: -1, nextOnly: true}]}
- {id: overload, name: Overload, faction: foundry, type: spell, cost: 2,
   effects: [{do: damage, side: enemy, kind: minion, amount: 1, per: ownAttack}, {do: stun}]}
- {id: focus-ray, name: Focus Ray, faction: foundry, type: spell, cost: 3, effects: [{do: damage, to: column, side: enemy, amount: 3}]}
- {id: assembly-line, name: Assembly Line, faction: foundry, type: spell, cost: 3,
   effects: [{do: summon, card: tin-soldier, count: 2, place: chosen}]}
- {id: melt-down, name: Melt Down, faction: foundry, type: spell, cost: 4, effects: [{do: transform, into: tin-soldier}]}

- {id: piston-fist, name: Piston Fist, faction: foundry, type: relic, cost: 2, attack: 2}
- {id: repair-kit, name: Repair Kit, faction: foundry, type: relic, cost: 1, attack: 1,
   abilities: [{when: turnEnd, effects: [{do: heal, to: all, side: friendly, tribe: Machine, amount: 2}]}]}
- {id: sun-lens, name: Sun Lens, faction: foundry, type: relic, cost: 4, attack: 1, keywords: [pierce]}
