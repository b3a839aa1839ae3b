format: 1
name: The Hive

factions:
  - {id: hive, name: The Hive, palette: brass, general: queen-bee, power: swarm}

cards:
  - {id: queen-bee, name: Queen Bee, faction: hive, type: general, attack: 2, health: 25}
  - {id: bee, name: Bee, faction: hive, token: true, attack: 1, health: 1, keywords: [flying]}
  - id: swarm
    name: Swarm
    faction: hive
    type: spell
    token: true
    cost: 1
    effects:
      - {do: summon, card: bee}
  - id: honey-pot
    name: Honey Pot
    faction: hive
    cost: 2
    health: 5
    keywords: [structure]
    abilities:
      - when: turnEnd
        effects:
          - {do: heal, to: nearby, side: friendly, amount: 2}
  - id: sting
    name: Sting
    faction: hive
    type: spell
    cost: 2
    effects:
      - {do: damage, side: enemy, kind: minion, amount: 2}
      - {do: stun}

decks:
  - id: hive-starter
    name: Busy Bees
    faction: hive
    cards: {honey-pot: 3, sting: 3, farmhand: 3, sellsword: 3, slinger: 3, drummer: 3, duelist: 3,
            wild-boar: 3, gatekeeper: 3, griffin: 3}
