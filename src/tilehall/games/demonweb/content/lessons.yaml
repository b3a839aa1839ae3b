# Demonweb's lessons. A step's text has three lines on a small phone, which is about 130 characters.
- id: deploying
  title: Take ground
  position:
    hexes:
      - {tileId: B2, position: {q: 0, r: 0}, rotation: 5}
      - {tileId: C1, position: {q: 1, r: 0}, rotation: 1}
    troops: {B2.soot-landing: {red: 1}, B2.t5: {red: 1}, C1.wick: {blue: 1}}
    gems: []
    players:
      - {hand: [sentry, sentry, sentry]}
  steps:
    - text: "You lead the red house. Cards give you power, which takes ground on the map. Play a Sentry from your hand."
      action: play sentry
    - text: "You have presence at your troops, and next door. 1 power deploys a troop there. Put one in the pink tunnel."
      action: deploy B2.t4
    - text: "Press Play resources, to play all such simple cards at once."
      action: play-all
    - text: "The most victory points (VP) wins, and sites are worth the VP in their gold hexagons. Deploy to Beacon."
      action: deploy C1.beacon
    - text: "A white, neutral troop ties with yours there. Only the most troops controls a site, so deploy to Beacon again."
      action: deploy C1.beacon
  closing: "Beacon’s 3 VP are yours, for as long as you control it."

- id: recruiting
  title: Build your deck
  position:
    hexes:
      - {tileId: B2, position: {q: 0, r: 0}, rotation: 5}
      - {tileId: C1, position: {q: 1, r: 0}, rotation: 1}
    round: 2
    troops: {B2.soot-landing: {red: 1}, B2.t5: {red: 1}, B2.t4: {red: 1}, C1.beacon: {red: 2, neutral: 1}, C1.wick: {blue: 1}}
    gems: []
    market: [sapper, pikeman, lamplighter, notary, forge-master, banner-captain]
    players:
      - {hand: [petitioner, petitioner, petitioner], deck: [sentry]}
      - {hand: [sentry]}
  steps:
    - text: "Petitioners give influence, which buys better cards. Press Play resources."
      action: play-all
    - text: "A card’s price is in its corner. Pick the Sapper in the market, and recruit it for your 3 influence."
      action: recruit sapper
    - text: "It has gone to your discard pile. Press End turn, to draw five new cards. Whatever you have not spent is lost."
      action: end
      replies: [play-all, deploy C1.wick, end]
  closing: "Your deck ran out, so your discards were shuffled into a new one. The Sapper is now yours to play."

- id: fighting
  title: Fight for a site
  position:
    hexes:
      - {tileId: B2, position: {q: 0, r: 0}, rotation: 5}
      - {tileId: C1, position: {q: 1, r: 0}, rotation: 1}
    round: 3
    troops: {B2.soot-landing: {red: 1}, B2.t5: {red: 1}, B2.t4: {red: 1}, C1.beacon: {red: 2, neutral: 1}, C1.wick: {blue: 2}}
    gems: []
    power: 4
    players:
      - {hand: [sapper]}
  steps:
    - text: "A troop blocks the way to High Pyre. Pick it, to assassinate it for 3 power. It becomes a trophy, worth 1 VP."
      action: assassinate B2.t1 neutral
    - text: "Deploy a troop into the tunnel that you have cleared."
      action: deploy B2.t1
    - text: "The cards that you recruit do more than give power. Play the Sapper."
      action: play sapper
    - text: "To supplant is to kill a troop, and put one of yours in its place. Choose that."
      action: choose 1
    - text: "Supplant the neutral troop at High Pyre."
      action: supplant B2.high-pyre neutral
  closing: "High Pyre has an orange marker, so it pays you 1 influence in each turn that you control it."

- id: spying
  title: Spies, promotion and gems
  position:
    hexes:
      - {tileId: B2, position: {q: 0, r: 0}, rotation: 5}
      - {tileId: C1, position: {q: 1, r: 0}, rotation: 1}
    round: 5
    troops:
      B2.soot-landing: {red: 1}
      B2.t1: {red: 1}
      B2.high-pyre: {red: 1}
      B2.t3: {red: 1}
      B2.t4: {red: 1}
      B2.t5: {red: 1}
      B2.edge-ne: {red: 1}
      C1.beacon: {red: 2, neutral: 1}
      C1.wick: {blue: 2}
      C1.t2: {blue: 1}
    power: 1
    players:
      - {hand: [lamplighter, notary, petitioner]}
  steps:
    - text: "Blue fills every space of Wick. That is total control, which is worth 2 more VP. Play the Lamplighter."
      action: play lamplighter
    - text: "Put the spy at Wick. A spy can go to any site, spoils total control, and lets you act there."
      action: spy C1.wick
    - text: "Weak cards keep you from drawing your good ones. Play the Notary."
      action: play notary
    - text: "Promote the Petitioner to your inner circle. It leaves your deck, and scores the higher VP at its foot."
      action: promote petitioner hand
    - text: "One of your troops stands by a gem, at a dead end. Pick the gem, to take it for 1 power."
      action: take-gem B2.edge-ne
  closing: "You keep a gem until you spend it, on a later turn, for 3 power or 3 influence."

- id: ending
  title: End the game
  position:
    hexes:
      - {tileId: B2, position: {q: 0, r: 0}, rotation: 5}
      - {tileId: C1, position: {q: 1, r: 0}, rotation: 1}
    round: 9
    influence: 0
    troops:
      B2.soot-landing: {red: 1}
      B2.t1: {red: 1}
      B2.high-pyre: {red: 1}
      B2.t4: {red: 1}
      B2.t5: {red: 1}
      C1.beacon: {red: 2, neutral: 1}
      C1.wick: {blue: 2}
      C1.t2: {blue: 1}
      C1.tallow-hall: {blue: 3}
    gems: []
    players:
      - {hand: [], troops: 1, gems: 1, trophies: {neutral: 2}}
      - {hand: [], trophies: {neutral: 2}}
  steps:
    - text: "Blue leads, and you have just one troop left to deploy. Spend your gem for 3 power."
      action: spend-gem power
    - text: "Fill High Pyre. With total control, its marker also pays 3 VP as each of your turns ends."
      action: deploy B2.high-pyre
    - text: "With no troops left, power buys VP instead. Spend all of yours."
      action: deploy all
    - text: "Once a house is out of troops, or the market is out of cards, the round is the last. End your turn."
      action: end
      replies: [end]
  closing: "Now you are ready for a real game."
