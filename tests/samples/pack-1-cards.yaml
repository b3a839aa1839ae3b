format: 1
name: A card of each kind
junkCard:
  name: Cobweb
  copies: 30
  deckVp: -1
  emblem: junk
  effects:
  - do: pay
    cost: discardHand
    then:
    - {do: putBack}
halfDecks:
- id: one
  cards:
  - name: Geode Seer
    copies: 5
    cost: 4
    aspect: guile
    type: Crystal
    deckVp: 2
    innerVp: 4
    emblem: geode-seer
    effects:
    - do: choose
      branches:
      - - {do: placeSpy}
      - - do: pay
          cost: takeBackSpy
          then:
          - {do: gain, power: 3}
    - do: focus
      then:
      - {do: draw}
  - name: Trapdoor Spider
    copies: 5
    cost: 3
    aspect: guile
    type: Spider
    deckVp: 1
    innerVp: 3
    emblem: trapdoor-spider
    effects:
    - do: choose
      branches:
      - - {do: placeSpy}
      - - do: pay
          cost: takeBackSpy
          then:
          - {do: assassinate, where: there}
          - {do: draw}
  - name: Death Cap
    copies: 5
    cost: 4
    aspect: malice
    type: Fungus
    deckVp: 2
    innerVp: 4
    emblem: death-cap
    effects:
    - do: choose
      branches:
      - - {do: gain, power: 2}
        - {do: giveJunk}
      - - do: pay
          cost: devourThis
          then:
          - {do: assassinate, count: 2, where: anywhere}
  - name: Mirror Moth
    cost: 5
    aspect: ambition
    type: Moth
    deckVp: 2
    innerVp: 5
    emblem: mirror-moth
    effects:
    - do: choose
      branches:
      - - {do: gain, influence: 1}
        - do: promote
          from: [discard]
      - - {do: borrow, from: innerCircle}
    copies: 5
  - name: Precentor
    cost: 5
    aspect: ambition
    type: Singer
    deckVp: 2
    innerVp: 5
    emblem: precentor
    effects:
    - do: choose
      branches:
      - - {do: gain, influence: 2}
        - do: promote
          from: [discard]
      - - {do: recruit, maxCost: 5, aspect: ambition}
    copies: 5
  - name: Ferryman
    copies: 5
    cost: 2
    aspect: ambition
    type: Guilder
    deckVp: 1
    innerVp: 2
    emblem: ferryman
    effects:
    - do: choose
      branches:
      - - {do: gain, influence: 2}
      - - {count: 2, upTo: true, do: move}
  - name: Burying Beetle
    copies: 5
    cost: 4
    aspect: conquest
    type: Beetle
    deckVp: 2
    innerVp: 4
    emblem: burying-beetle
    effects:
    - do: choose
      branches:
      - - {count: 3, do: deploy}
      - - {count: 2, upTo: true, do: redeploy, neutralOnly: true, where: anywhere}
  - name: Deep Mycelium
    cost: 5
    aspect: ambition
    type: Fungus
    deckVp: 2
    innerVp: 5
    emblem: deep-mycelium
    effects:
    - {do: gain, influence: 1}
    - {do: dumpDeck}
    - {do: draw, count: 2}
    copies: 5
- id: two
  cards:
  - name: Foxfire
    copies: 5
    cost: 4
    aspect: guile
    type: Fungus
    deckVp: 2
    innerVp: 4
    emblem: foxfire
    effects:
    - do: choose
      branches:
      - - {do: placeSpy}
        - {upTo: true, do: devourMarket}
      - - do: pay
          cost: takeBackSpy
          then:
          - {do: gain, influence: 3}
          - {do: draw}
  - name: False Voice
    copies: 5
    cost: 4
    aspect: guile
    type: Echo
    deckVp: 2
    innerVp: 4
    emblem: false-voice
    effects:
    - do: choose
      branches:
      - - {do: placeSpy}
        - {do: forceDiscard, who: there}
      - - do: pay
          cost: takeBackSpy
          then:
          - {do: draw, count: 2}
  - name: Puppet Spore
    cost: 6
    aspect: guile
    type: Mould
    deckVp: 3
    innerVp: 6
    emblem: puppet-spore
    effects:
    - do: choose
      branches:
      - - {do: gain, power: 1}
        - {do: placeSpy}
      - - do: pay
          cost: takeBackSpy
          then:
          - {count: 2, upTo: true, do: supplant, where: there}
    copies: 5
  - name: Stag Beetle
    cost: 6
    aspect: conquest
    type: Beetle
    deckVp: 3
    innerVp: 6
    emblem: stag-beetle
    effects:
    - do: choose
      branches:
      - - {do: supplant, neutralOnly: true, where: anywhere}
        - {do: deploy}
      - - {per: neutralTrophies, every: 3, do: gain, vp: 1}
    copies: 5
  - name: Crystal Harpist
    cost: 6
    aspect: ambition
    type: Crystal
    deckVp: 3
    innerVp: 6
    emblem: crystal-harpist
    effects:
    - {count: 2, upTo: true, do: return, whose: anyone}
    - do: focus
      then:
      - do: endOfTurn
        then:
        - do: promote
          from: [played]
          count: 2
          upTo: true
    copies: 5
  - name: Soldier Ant
    copies: 5
    cost: 3
    aspect: conquest
    type: Crawler
    deckVp: 1
    innerVp: 3
    emblem: soldier-ant
    effects:
    - {do: assassinate, neutralOnly: true}
    - do: if
      have: trophies
      atLeast: 8
      then:
      - {count: 3, do: deploy}
  - name: Glass Martyr
    copies: 5
    cost: 4
    aspect: ambition
    type: Crystal
    deckVp: 2
    innerVp: 5
    emblem: glass-martyr
    effects:
    - {do: gain, influence: 2}
    - {upTo: true, do: move}
    reaction:
    - do: promote
      from: [this]
  - name: Midden Snail
    copies: 5
    cost: 4
    aspect: malice
    type: Scavenger
    deckVp: 2
    innerVp: 4
    emblem: midden-snail
    effects:
    - {do: gain, power: 1, influence: 2}
    - {do: buyDevoured}
