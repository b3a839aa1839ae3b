# Each player's first deck.
starterCards:
  - {name: Petitioner, copies: 7, aspect: obedience, type: Retainer, innerVp: 1, emblem: petitioner, effects: [{do: gain, influence: 1}]}
  - {name: Sentry, copies: 3, aspect: obedience, type: Retainer, innerVp: 1, emblem: sentry, effects: [{do: gain, power: 1}]}

# Always for sale, until a pile runs out.
supplyCards:
  - {name: Tithe Keeper, copies: 15, cost: 2, aspect: obedience, type: Retainer, deckVp: 1, innerVp: 2, emblem: tithe-keeper, effects: [{do: gain, influence: 2}]}
  - {name: Gate Warden, copies: 15, cost: 3, aspect: obedience, type: Retainer, deckVp: 1, innerVp: 3, emblem: gate-warden, effects: [{do: gain, power: 2}]}

junkCard:
  name: Cobweb
  copies: 30
  deckVp: -1
  emblem: junk
  effects:
    - {do: pay, cost: discardHand, then: [{do: putBack}]}
