format: 1
mapType: static
halfDecks: [garrison, choir]
round: 9
toMove: 1
power: 3
troops:
  centre.morel: {blue: 3, red: 1}
  centre.croft: {red: 2}
players:
  - {troops: 1, vp: 4, trophies: {blue: 2, neutral: 1}, innerCircle: [sentry]}
  - hand: [pikeman, petitioner]
    deck: [gate-warden, sentry]
    spiesAt: [centre.croft]
market: [sapper]
