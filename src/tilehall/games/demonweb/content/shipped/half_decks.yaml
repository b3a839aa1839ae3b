# Two half-decks are shuffled together into the market deck. Each has 40 cards, 10 of each aspect.
# A card's text is made from its effects, which resolve from top to bottom.
halfDecks:
  - id: garrison
    name: The Garrison
    about: Soldiers and guilds of the deep folk. Cheap, plain cards that do what they say; start here.
    cards:
      - name: Ferryman
        copies: 2
        cost: 2
        aspect: ambition
        type: Guilder
        deckVp: 1
        innerVp: 2
        emblem: ferryman
        effects:
          - do: choose
            branches:
              - [{do: gain, influence: 2}]
              - [{do: move, count: 2, upTo: true}]

      - name: Notary
        copies: 3
        cost: 3
        aspect: ambition
        type: Guilder
        deckVp: 1
        innerVp: 3
        emblem: notary
        effects:
          - {do: gain, influence: 2}
          - {do: promote, from: [hand], upTo: true}

      - name: Bailiff
        copies: 2
        cost: 3
        aspect: ambition
        type: Officer
        deckVp: 1
        innerVp: 4
        emblem: bailiff
        effects:
          - {do: gain, influence: 1}
          - {do: return}

      - name: Gem Assayer
        copies: 2
        cost: 4
        aspect: ambition
        type: Guilder
        deckVp: 2
        innerVp: 4
        emblem: gem-assayer
        effects:
          - do: choose
            branches:
              - [{do: gain, influence: 4}]
              - [{do: gain, influence: 1}, {do: promote, from: [discard]}]

      - name: Castellan
        copies: 1
        cost: 6
        aspect: ambition
        type: Officer
        deckVp: 3
        innerVp: 6
        emblem: castellan
        effects:
          - {do: gain, influence: 2}
          - {do: endOfTurn, then: [{do: promote, from: [played], count: 2, upTo: true}]}

      - name: Pikeman
        copies: 2
        cost: 2
        aspect: conquest
        type: Soldier
        deckVp: 1
        innerVp: 3
        emblem: pikeman
        effects:
          - {do: deploy, count: 2}

      - name: Shieldbearer
        copies: 3
        cost: 3
        aspect: conquest
        type: Soldier
        deckVp: 1
        innerVp: 3
        emblem: shieldbearer
        effects:
          - {do: deploy, count: 2}
          - {do: gain, power: 1}

      - name: Sapper
        copies: 2
        cost: 3
        aspect: conquest
        type: Soldier
        deckVp: 1
        innerVp: 2
        emblem: sapper
        effects:
          - do: choose
            branches:
              - [{do: supplant, neutralOnly: true}]
              - [{do: deploy, count: 2}]

      - name: Ram Crew
        copies: 2
        cost: 5
        aspect: conquest
        type: Soldier
        deckVp: 2
        innerVp: 5
        emblem: ram-crew
        effects:
          - {do: supplant, neutralOnly: true}
          - {do: deploy, count: 2}

      - name: Banner Captain
        copies: 1
        cost: 6
        aspect: conquest
        type: Officer
        deckVp: 3
        innerVp: 6
        emblem: banner-captain
        effects:
          - {do: supplant, count: 2, neutralOnly: true}

      - name: Sellsword
        copies: 2
        cost: 2
        aspect: malice
        type: Rogue
        deckVp: 1
        innerVp: 2
        emblem: sellsword
        effects:
          - {do: gain, power: 1, influence: 1}

      - name: Pit Brawler
        copies: 3
        cost: 3
        aspect: malice
        type: Rogue
        deckVp: 1
        innerVp: 3
        emblem: pit-brawler
        effects:
          - {do: gain, power: 1}
          - {do: draw}

      - name: Arbalester
        copies: 2
        cost: 4
        aspect: malice
        type: Soldier
        deckVp: 2
        innerVp: 4
        emblem: arbalester
        effects:
          - {do: assassinate}
          - {do: gain, influence: 1}

      - name: Forge Master
        copies: 2
        cost: 5
        aspect: malice
        type: Guilder
        deckVp: 2
        innerVp: 5
        emblem: forge-master
        effects:
          - {do: gain, power: 3, influence: 1}

      - name: Headsman
        copies: 1
        cost: 6
        aspect: malice
        type: Officer
        deckVp: 3
        innerVp: 6
        emblem: headsman
        effects:
          - {do: assassinate}
          - {do: gain, power: 2}

      - name: Rat Catcher
        copies: 1
        cost: 2
        aspect: guile
        type: Guilder
        deckVp: 1
        innerVp: 2
        emblem: rat-catcher
        effects:
          - do: choose
            branches:
              - [{do: placeSpy}]
              - [{do: return, piece: spy}]

      - name: Lamplighter
        copies: 2
        cost: 3
        aspect: guile
        type: Guilder
        deckVp: 1
        innerVp: 3
        emblem: lamplighter
        effects:
          - {do: placeSpy}
          - {do: gain, influence: 1}

      - name: Picklock
        copies: 3
        cost: 3
        aspect: guile
        type: Rogue
        deckVp: 1
        innerVp: 3
        emblem: picklock
        effects:
          - do: choose
            branches:
              - [{do: placeSpy}]
              - [{do: pay, cost: takeBackSpy, then: [{do: gain, power: 3, influence: 2}]}]

      - name: Pathfinder
        copies: 2
        cost: 4
        aspect: guile
        type: Soldier
        deckVp: 2
        innerVp: 4
        emblem: pathfinder
        effects:
          - {do: placeSpy}
          - {do: assassinate, neutralOnly: true, where: there}

      - name: Masked Envoy
        copies: 2
        cost: 5
        aspect: guile
        type: Rogue
        deckVp: 2
        innerVp: 5
        emblem: masked-envoy
        effects:
          - {do: placeSpy, count: 2}
          - {do: gain, influence: 1}

  - id: brood
    name: The Brood
    about: Spiders, moths and beetles. They grow with your sites, trophies and inner circle, and finish big.
    cards:
      - name: Silkworm
        copies: 2
        cost: 1
        aspect: ambition
        type: Moth
        deckVp: 0
        innerVp: 2
        emblem: silkworm
        effects:
          - {do: gain, influence: 1}
          - {do: promote, from: [this], upTo: true}

      - name: Chrysalis
        copies: 3
        cost: 3
        aspect: ambition
        type: Moth
        deckVp: 1
        innerVp: 3
        emblem: chrysalis
        effects:
          - {do: gain, power: 1, influence: 1}
          - {do: promote, from: [deck]}

      - name: Gilded Scarab
        copies: 3
        cost: 4
        aspect: ambition
        type: Beetle
        deckVp: 2
        innerVp: 4
        emblem: gilded-scarab
        effects:
          - {do: gain, influence: 2}
          - {do: endOfTurn, then: [{do: promote, from: [played], aspect: obedience, upTo: true}]}

      - name: Mirror Moth
        copies: 1
        cost: 5
        aspect: ambition
        type: Moth
        deckVp: 2
        innerVp: 5
        emblem: mirror-moth
        effects:
          - do: choose
            branches:
              - [{do: gain, influence: 1}, {do: promote, from: [discard]}]
              - [{do: borrow, from: innerCircle}]

      - name: Emperor Moth
        copies: 1
        cost: 7
        aspect: ambition
        type: Moth
        deckVp: 4
        innerVp: 8
        emblem: emperor-moth
        effects:
          - {do: gain, influence: 3}
          - {do: endOfTurn, then: [{do: gain, vp: 1, per: innerCircle, every: 3}]}

      - name: Hatchlings
        copies: 2
        cost: 2
        aspect: conquest
        type: Spider
        deckVp: 1
        innerVp: 2
        emblem: hatchlings
        effects:
          - {do: deploy, count: 2}
          - {do: deploy, per: markers}

      - name: Soldier Ant
        copies: 3
        cost: 3
        aspect: conquest
        type: Crawler
        deckVp: 1
        innerVp: 3
        emblem: soldier-ant
        effects:
          - {do: assassinate, neutralOnly: true}
          - {do: gain, power: 1}
          - {do: if, have: trophies, atLeast: 8, then: [{do: deploy, count: 2}]}

      - name: Burying Beetle
        copies: 3
        cost: 4
        aspect: conquest
        type: Beetle
        deckVp: 2
        innerVp: 4
        emblem: burying-beetle
        effects:
          - do: choose
            branches:
              - [{do: deploy, count: 3}]
              - [{do: redeploy, count: 2, upTo: true, neutralOnly: true, where: anywhere}]

      - name: Stag Beetle
        copies: 1
        cost: 6
        aspect: conquest
        type: Beetle
        deckVp: 3
        innerVp: 6
        emblem: stag-beetle
        effects:
          - do: choose
            branches:
              - [{do: supplant, neutralOnly: true, where: anywhere}, {do: deploy}]
              - [{do: gain, vp: 1, per: neutralTrophies, every: 3}]

      - name: Brood Mother
        copies: 1
        cost: 8
        aspect: conquest
        type: Spider
        deckVp: 4
        innerVp: 9
        emblem: brood-mother
        effects:
          - {do: supplant, neutralOnly: true}
          - {do: deploy, per: controlledSites}

      - name: Cave Tick
        copies: 2
        cost: 2
        aspect: malice
        type: Crawler
        deckVp: 1
        innerVp: 2
        emblem: cave-tick
        effects:
          - {do: gain, power: 1}
          - {do: if, have: innerCircle, atLeast: 4, then: [{do: gain, power: 2}]}

      - name: Wolf Spider
        copies: 3
        cost: 3
        aspect: malice
        type: Spider
        deckVp: 1
        innerVp: 3
        emblem: wolf-spider
        effects:
          - do: choose
            branches:
              - [{do: gain, power: 2}]
              - [{do: gain, influence: 1, per: trophies, every: 3}]

      - name: Pale Scorpion
        copies: 3
        cost: 5
        aspect: malice
        type: Crawler
        deckVp: 2
        innerVp: 5
        emblem: pale-scorpion
        effects:
          - {do: gain, power: 3}
          - {do: if, have: playerTrophies, atLeast: 5, then: [{do: gain, vp: 2}]}

      - name: Ghost Mantis
        copies: 1
        cost: 7
        aspect: malice
        type: Crawler
        deckVp: 3
        innerVp: 7
        emblem: ghost-mantis
        effects:
          - {do: assassinate, count: 2, upTo: true, where: oneSite}
          - {do: gain, vp: 1, per: kills}

      - name: Great Centipede
        copies: 1
        cost: 8
        aspect: malice
        type: Crawler
        deckVp: 4
        innerVp: 9
        emblem: great-centipede
        effects:
          - {do: gain, power: 4}
          - {do: gain, vp: 1, per: totalControlSites}

      - name: Firefly
        copies: 2
        cost: 2
        aspect: guile
        type: Beetle
        deckVp: 1
        innerVp: 2
        emblem: firefly
        effects:
          - {do: placeSpy}
          - {do: if, have: spiesThere, then: [{do: draw}]}

      - name: Trapdoor Spider
        copies: 3
        cost: 3
        aspect: guile
        type: Spider
        deckVp: 1
        innerVp: 3
        emblem: trapdoor-spider
        effects:
          - do: choose
            branches:
              - [{do: placeSpy}]
              - [{do: pay, cost: takeBackSpy, then: [{do: assassinate, where: there}, {do: draw}]}]

      - name: Thief Moth
        copies: 2
        cost: 4
        aspect: guile
        type: Moth
        deckVp: 2
        innerVp: 4
        emblem: thief-moth
        effects:
          - {do: placeSpy}
          - {do: gain, influence: 1, per: troopsThere}

      - name: Orb Weaver
        copies: 2
        cost: 4
        aspect: guile
        type: Spider
        deckVp: 2
        innerVp: 4
        emblem: orb-weaver
        effects:
          - do: choose
            branches:
              - [{do: placeSpy}]
              - [{do: gain, power: 1, per: spies}]

      - name: Widow Queen
        copies: 1
        cost: 7
        aspect: guile
        type: Spider
        deckVp: 4
        innerVp: 7
        emblem: widow-queen
        effects:
          - {do: placeSpy}
          - {do: redeploy, upTo: true, hall: there}
          - {do: gain, vp: 1, per: controlledSites, every: 2}

  - id: choir
    name: The Choir
    about: Bats, echoes and crystal singers. Cards of one aspect strengthen each other, and the din makes opponents discard.
    cards:
      - name: Chorister
        copies: 3
        cost: 2
        aspect: ambition
        type: Singer
        deckVp: 1
        innerVp: 2
        emblem: chorister
        effects:
          - {do: gain, power: 1, influence: 1}
          - {do: focus, then: [{do: gain, influence: 1}]}

      - name: Bell Ringer
        copies: 3
        cost: 3
        aspect: ambition
        type: Singer
        deckVp: 1
        innerVp: 3
        emblem: bell-ringer
        effects:
          - {do: gain, influence: 3}
          - {do: focus, then: [{do: promote, from: [discard], upTo: true}]}

      - name: Glass Martyr
        copies: 2
        cost: 4
        aspect: ambition
        type: Crystal
        deckVp: 2
        innerVp: 5
        emblem: glass-martyr
        effects:
          - {do: gain, influence: 2}
          - {do: move, upTo: true}
        reaction:
          - {do: promote, from: [this]}

      - name: Precentor
        copies: 1
        cost: 5
        aspect: ambition
        type: Singer
        deckVp: 2
        innerVp: 5
        emblem: precentor
        effects:
          - do: choose
            branches:
              - [{do: gain, influence: 2}, {do: promote, from: [discard]}]
              - [{do: recruit, aspect: ambition, maxCost: 5}]

      - name: Crystal Harpist
        copies: 1
        cost: 6
        aspect: ambition
        type: Crystal
        deckVp: 3
        innerVp: 6
        emblem: crystal-harpist
        effects:
          - {do: return, count: 2, upTo: true, whose: anyone}
          - do: focus
            then:
              - {do: endOfTurn, then: [{do: promote, from: [played], count: 2, upTo: true}]}

      - name: Pipistrelles
        copies: 3
        cost: 2
        aspect: conquest
        type: Bat
        deckVp: 1
        innerVp: 2
        emblem: pipistrelles
        effects:
          - {do: deploy, count: 2}
          - {do: focus, then: [{do: gain, power: 1}]}

      - name: Stone Drummer
        copies: 3
        cost: 3
        aspect: conquest
        type: Singer
        deckVp: 1
        innerVp: 3
        emblem: stone-drummer
        effects:
          - {do: assassinate, neutralOnly: true}
          - {do: gain, power: 1}
          - {do: focus, then: [{do: gain, power: 1}]}

      - name: Horn Blower
        copies: 2
        cost: 5
        aspect: conquest
        type: Singer
        deckVp: 2
        innerVp: 4
        emblem: horn-blower
        effects:
          - do: choose
            branches:
              - [{do: supplant, neutralOnly: true, where: anywhere}]
              - [{do: deploy, count: 2}, {do: forceDiscard}]

      - name: Roof Breaker
        copies: 1
        cost: 5
        aspect: conquest
        type: Echo
        deckVp: 2
        innerVp: 5
        emblem: roof-breaker
        effects:
          - do: choose
            times: 2
            branches:
              - [{do: deploy, count: 2}]
              - [{do: assassinate, neutralOnly: true}]

      - name: Basalt Organ
        copies: 1
        cost: 7
        aspect: conquest
        type: Crystal
        deckVp: 4
        innerVp: 7
        emblem: basalt-organ
        effects:
          - {do: supplant, count: 2, upTo: true, neutralOnly: true}
          - {do: focus, then: [{do: endOfTurn, then: [{do: forceDiscard, who: eachOpponent}]}]}

      - name: Spiteful Echo
        copies: 2
        cost: 2
        aspect: malice
        type: Echo
        deckVp: 1
        innerVp: 2
        emblem: spiteful-echo
        effects:
          - {do: gain, power: 1}
          - {do: focus, then: [{do: gain, power: 2}]}
        reaction:
          - {do: forceDiscard, who: attacker, holding: 1}

      - name: Screech Bat
        copies: 3
        cost: 3
        aspect: malice
        type: Bat
        deckVp: 1
        innerVp: 3
        emblem: screech-bat
        effects:
          - {do: gain, power: 2}
          - {do: focus, then: [{do: forceDiscard}]}

      - name: Shard Dancer
        copies: 2
        cost: 4
        aspect: malice
        type: Crystal
        deckVp: 2
        innerVp: 4
        emblem: shard-dancer
        effects:
          - do: choose
            branches:
              - [{do: gain, power: 3}]
              - [{do: gain, power: 1}, {do: forceDiscard, who: eachOpponent}]

      - name: Dirge Singer
        copies: 2
        cost: 5
        aspect: malice
        type: Singer
        deckVp: 2
        innerVp: 5
        emblem: dirge-singer
        effects:
          - {do: gain, power: 2}
          - {do: focus, then: [{do: assassinate}]}

      - name: Blood Bat
        copies: 1
        cost: 6
        aspect: malice
        type: Bat
        deckVp: 3
        innerVp: 6
        emblem: blood-bat
        effects:
          - {do: supplant}
          - {do: forceDiscard, who: victim}

      - name: Whisper
        copies: 2
        cost: 2
        aspect: guile
        type: Echo
        deckVp: 1
        innerVp: 2
        emblem: whisper
        effects:
          - {do: placeSpy}
        reaction:
          - {do: draw, count: 2}

      - name: Long-Eared Bat
        copies: 3
        cost: 3
        aspect: guile
        type: Bat
        deckVp: 1
        innerVp: 3
        emblem: long-eared-bat
        effects:
          - {do: placeSpy}
          - {do: focus, then: [{do: gain, influence: 2}]}

      - name: False Voice
        copies: 2
        cost: 4
        aspect: guile
        type: Echo
        deckVp: 2
        innerVp: 4
        emblem: false-voice
        effects:
          - do: choose
            branches:
              - [{do: placeSpy}, {do: forceDiscard, who: there}]
              - [{do: pay, cost: takeBackSpy, then: [{do: draw, count: 2}]}]

      - name: Geode Seer
        copies: 2
        cost: 4
        aspect: guile
        type: Crystal
        deckVp: 2
        innerVp: 4
        emblem: geode-seer
        effects:
          - do: choose
            branches:
              - [{do: placeSpy}]
              - [{do: pay, cost: takeBackSpy, then: [{do: gain, power: 3}]}]
          - {do: focus, then: [{do: draw}]}

      - name: Last Echo
        copies: 1
        cost: 6
        aspect: guile
        type: Echo
        deckVp: 3
        innerVp: 6
        emblem: last-echo
        effects:
          - {do: placeSpy}
          - {do: pay, cost: takeBackSpies, then: [{do: gain, power: 3}]}

  - id: rot
    name: The Rot
    about: "Fungi and slimes. Devour cards for a burst of strength, pick over the market and clog opponents\u2019 decks with junk."
    cards:
      - name: Puffball
        copies: 2
        cost: 2
        aspect: ambition
        type: Fungus
        deckVp: 1
        innerVp: 2
        emblem: puffball
        effects:
          - {do: gain, power: 1, influence: 1}
          - {do: pay, cost: devourThis, then: [{do: gain, influence: 3}]}
        reaction:
          - {do: giveJunk, count: 2, to: attacker}

      - name: Toadstool Ring
        copies: 3
        cost: 3
        aspect: ambition
        type: Fungus
        deckVp: 1
        innerVp: 3
        emblem: toadstool-ring
        effects:
          - {do: gain, influence: 2}
          - {do: endOfTurn, then: [{do: promote, from: [played], count: all, upTo: true, type: Fungus}]}

      - name: Ink Cap
        copies: 3
        cost: 4
        aspect: ambition
        type: Fungus
        deckVp: 1
        innerVp: 4
        emblem: ink-cap
        effects:
          - {do: gain, influence: 3}
          - {do: promote, from: [this, hand, discard]}
          - {do: giveJunk, to: self}

      - name: Deep Mycelium
        copies: 1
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

      - name: Morel Monarch
        copies: 1
        cost: 6
        aspect: ambition
        type: Fungus
        deckVp: 3
        innerVp: 7
        emblem: morel-monarch
        effects:
          - {do: gain, power: 2, influence: 2}
          - do: pay
            cost: devourInner
            then:
              - {do: recruit, count: 2, upTo: true, maxCost: 3, supply: true}

      - name: Spore Cloud
        copies: 3
        cost: 2
        aspect: conquest
        type: Mould
        deckVp: 1
        innerVp: 2
        emblem: spore-cloud
        effects:
          - {do: deploy, count: 2}
          - {do: pay, cost: discardHand, then: [{do: gain, power: 2}]}

      - name: Cave Slug
        copies: 3
        cost: 4
        aspect: conquest
        type: Scavenger
        deckVp: 2
        innerVp: 3
        emblem: cave-slug
        effects:
          - do: choose
            branches:
              - [{do: deploy, count: 3}]
              - [{do: return, piece: troop, whose: own}, {do: supplant, neutralOnly: true, where: anywhere}]

      - name: Creeping Mould
        copies: 2
        cost: 4
        aspect: conquest
        type: Mould
        deckVp: 2
        innerVp: 4
        emblem: creeping-mould
        effects:
          - {do: supplant, neutralOnly: true}
          - {do: giveJunk, to: neighbour}

      - name: Stinkhorn
        copies: 1
        cost: 5
        aspect: conquest
        type: Fungus
        deckVp: 2
        innerVp: 5
        emblem: stinkhorn
        effects:
          - {do: deploy, count: 3}
          - {do: giveJunk, to: eachOpponent}

      - name: Acid Tide
        copies: 1
        cost: 6
        aspect: conquest
        type: Slime
        deckVp: 3
        innerVp: 6
        emblem: acid-tide
        effects:
          - do: choose
            branches:
              - [{do: deploy, count: 5}]
              - - do: pay
                  cost: devourHand
                  then:
                    - {do: assassinate, count: all, neutralOnly: true, where: oneSite}

      - name: Sump Leech
        copies: 3
        cost: 3
        aspect: malice
        type: Scavenger
        deckVp: 1
        innerVp: 3
        emblem: sump-leech
        effects:
          - {do: gain, power: 1}
          - {do: pay, cost: devourHand, then: [{do: gain, power: 2}]}

      - name: Death Cap
        copies: 2
        cost: 4
        aspect: malice
        type: Fungus
        deckVp: 2
        innerVp: 4
        emblem: death-cap
        effects:
          - do: choose
            branches:
              - [{do: gain, power: 2}, {do: giveJunk}]
              - [{do: pay, cost: devourThis, then: [{do: assassinate, count: 2, where: anywhere}]}]

      - name: Glutton Slime
        copies: 2
        cost: 4
        aspect: malice
        type: Slime
        deckVp: 2
        innerVp: 4
        emblem: glutton-slime
        effects:
          - {do: gain, power: 1}
          - {do: borrow, from: market, maxCost: 3}

      - name: Midden Snail
        copies: 2
        cost: 4
        aspect: malice
        type: Scavenger
        deckVp: 2
        innerVp: 4
        emblem: midden-snail
        effects:
          - {do: gain, power: 2, influence: 2}
          - {do: buyDevoured}

      - name: Bottomless Maw
        copies: 1
        cost: 8
        aspect: malice
        type: Slime
        deckVp: 4
        innerVp: 9
        emblem: bottomless-maw
        effects:
          - {do: gain, power: 3}
          - {do: assassinate, per: playerTrophies, every: 5}
          - {do: giveJunk, count: 2}

      - name: Cuckoo Slime
        copies: 2
        cost: 2
        aspect: guile
        type: Slime
        deckVp: 1
        innerVp: 2
        emblem: cuckoo-slime
        effects:
          - {do: placeSpy, count: 2}
          - {do: devourMarket, takeSlot: true}

      - name: Eyestalk Mould
        copies: 3
        cost: 3
        aspect: guile
        type: Mould
        deckVp: 1
        innerVp: 3
        emblem: eyestalk-mould
        effects:
          - {do: placeSpy}
          - {do: if, have: troopsThere, then: [{do: giveJunk}]}

      - name: Foxfire
        copies: 2
        cost: 4
        aspect: guile
        type: Fungus
        deckVp: 2
        innerVp: 4
        emblem: foxfire
        effects:
          - do: choose
            branches:
              - [{do: placeSpy}, {do: devourMarket, upTo: true}]
              - [{do: pay, cost: takeBackSpy, then: [{do: gain, influence: 3}, {do: draw}]}]

      - name: Veiled Lady
        copies: 2
        cost: 5
        aspect: guile
        type: Fungus
        deckVp: 2
        innerVp: 5
        emblem: veiled-lady
        effects:
          - {do: placeSpy}
          - {do: pay, cost: devourHand, then: [{do: draw, per: spies}]}

      - name: Puppet Spore
        copies: 1
        cost: 6
        aspect: guile
        type: Mould
        deckVp: 3
        innerVp: 6
        emblem: puppet-spore
        effects:
          - do: choose
            branches:
              - [{do: gain, power: 1}, {do: placeSpy}]
              - [{do: pay, cost: takeBackSpy, then: [{do: supplant, count: 2, upTo: true, where: there}]}]
