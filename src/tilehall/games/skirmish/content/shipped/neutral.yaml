# Neutral cards, which any deck may hold
- {id: farmhand, name: Farmhand, cost: 1, attack: 2, health: 2}
- {id: carrier-pigeon, name: Carrier Pigeon, tribe: Beast, cost: 1, attack: 1, health: 1, keywords: [flying],
   abilities: [{when: dies, effects: [{do: draw}]}]}
- {id: sellsword, name: Sellsword, cost: 2, attack: 3, health: 3}
- {id: herbalist, name: Herbalist, cost: 2, attack: 2, health: 3,
   abilities: [{when: played, effects: [{do: heal, side: friendly, amount: 3}]}]}
- {id: slinger, name: Slinger, cost: 2, attack: 2, health: 2,
   abilities: [{when: played, effects: [{do: damage, side: enemy, amount: 1}]}]}
- {id: town-guard, name: Town Guard, tribe: Knight, cost: 2, attack: 2, health: 3, keywords: [provoke]}
- {id: hedge-witch, name: Hedge Witch, cost: 2, attack: 2, health: 3,
   abilities: [{when: played, effects: [{do: dispel, side: enemy, kind: minion, where: nearby}]}]}
- {id: drummer, name: Drummer, cost: 2, attack: 2, health: 4,
   abilities: [{when: summoned, side: friendly, effects: [{do: give, to: other, attack: 1}]}]}
- {id: balloonist, name: Balloonist, cost: 3, attack: 3, health: 4, keywords: [dropIn]}
- {id: duelist, name: Duelist, cost: 3, attack: 2, health: 2, keywords: [shield]}
- {id: scholar, name: Scholar, cost: 3, attack: 2, health: 3, abilities: [{when: played, effects: [{do: draw}]}]}
- {id: wild-boar, name: Wild Boar, tribe: Beast, cost: 3, attack: 3, health: 2, keywords: [quick]}
- {id: porcupine, name: Porcupine, tribe: Beast, cost: 3, attack: 2, health: 5,
   abilities: [{when: damaged, effects: [{do: damage, to: other, amount: 1}]}]}
- {id: beast-tamer, name: Beast Tamer, cost: 3, attack: 3, health: 3,
   auras: [{to: all, side: friendly, tribe: Beast, attack: 1, health: 1}]}
- {id: quartermaster, name: Quartermaster, cost: 3, attack: 2, health: 4, minionDiscount: 1}
- {id: gatekeeper, name: Gatekeeper, tribe: Knight, cost: 4, attack: 3, health: 6, keywords: [provoke]}
- {id: marksman, name: Marksman, cost: 4, attack: 2, health: 4, keywords: [ranged]}
- {id: hill-ogre, name: Hill Ogre, cost: 4, attack: 4, health: 6}
- {id: witch-hunter, name: Witch Hunter, cost: 4, attack: 4, health: 5, keywords: [spellproof]}
- {id: librarian, name: Librarian, cost: 4, attack: 2, health: 6,
   abilities: [{when: draws, effects: [{do: give, to: self, attack: 1}]}]}
- {id: bounty-hunter, name: Bounty Hunter, cost: 4, attack: 4, health: 5,
   abilities: [{when: kills, effects: [{do: ready, to: self}]}]}
- {id: griffin, name: Griffin, tribe: Beast, cost: 5, attack: 5, health: 5, keywords: [flying]}
- {id: blade-dancer, name: Blade Dancer, cost: 5, attack: 3, health: 6, keywords: [tireless]}
- {id: giant-slayer, name: Giant Slayer, cost: 5, attack: 4, health: 4,
   abilities: [{when: played, effects: [{do: destroy, side: enemy, attackAtLeast: 5}]}]}
- {id: clay-golem, name: Clay Golem, cost: 6, attack: 7, health: 8}
- {id: old-oak, name: Old Oak, cost: 6, attack: 4, health: 9, keywords: [provoke],
   abilities: [{when: turnEnd, effects: [{do: heal, to: self, amount: 2}]}]}
- {id: chimera, name: Chimera, tribe: Beast, cost: 7, attack: 7, health: 8, keywords: [sweep]}
- {id: elder-dragon, name: Elder Dragon, tribe: Drake, cost: 8, attack: 7, health: 7, keywords: [flying],
   abilities: [{when: played, effects: [{do: damage, to: all, side: enemy, kind: minion, amount: 2}]}]}
