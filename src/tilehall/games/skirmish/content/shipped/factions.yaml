factions:
  - id: wardens
    name: Moon Wardens
    about: Knights, bows and healers. They keep close to their general, and win the long fight.
    palette: moon
    general: moon-marshal
    power: rally

  - id: embers
    name: Ember Host
    about: Beasts that grow and hatch again. They wade into the middle, and do not mind a burn.
    palette: ember
    general: ash-queen
    power: stoke

  - id: veil
    name: Mist Veil
    about: Spell chains and hidden knives. They slip behind the enemy, where nobody strikes back.
    palette: mist
    general: moth-regent
    power: slip-away

  - id: foundry
    name: Brass Foundry
    about: Towers, drones and beams. They build at the back, and fire down rows and columns.
    palette: brass
    general: chief-engineer
    power: launch-drone

  - id: barrow
    name: Barrow Swarm
    about: Rats, bones and rot. They surround the enemy, and profit from every death.
    palette: grave
    general: barrow-king
    power: call-the-rats

  - id: frost
    name: Frost Clans
    about: Raiders, walls and cold. They pin the enemy down, and fight in the enemy's half.
    palette: frost
    general: winter-jarl
    power: raise-ice
