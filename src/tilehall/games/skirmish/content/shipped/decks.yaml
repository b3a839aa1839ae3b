# A faction's first deck is its starter.
decks:
  - id: wardens-starter
    name: Shield Wall
    faction: wardens
    about: Keep your knights beside the Marshal, and let the enemy break on them.
    cards: {lantern-page: 2, spearman: 3, shield-guard: 3, snow-owl: 2, banner-bearer: 2, stag-knight: 3, ballista: 1,
            marble-colossus: 2, gatekeeper: 1, humble: 1, moonbeam: 3, silver-oath: 2, close-ranks: 2, starfall: 1,
            crescent-blade: 1, fall-back: 1}

  - id: wardens-healers
    name: Rising Tide
    faction: wardens
    about: Shoot from behind a guard, and turn every heal into a weapon.
    cards: {lantern-page: 3, moon-archer: 3, herbalist: 2, tide-priestess: 3, snow-owl: 3, eclipse-paladin: 3,
            ballista: 1, old-oak: 2, marksman: 1, mend: 3, sanctuary: 1, starfall: 2, crescent-blade: 2, tide-shield: 1}

  - id: embers-starter
    name: Wildfire
    faction: embers
    about: Charge in, sweep the middle clear, and finish with sparks.
    cards: {cinder-imp: 2, ember-hound: 3, ash-shaman: 2, basalt-tortoise: 2, wild-boar: 2, fire-hawk: 2, tusk-raider: 3,
            smoke-drake: 2, furnace-giant: 2, spark: 3, frenzy: 2, second-wind: 1, eruption: 2, cinder-axe: 2}

  - id: embers-brood
    name: Slow Burn
    faction: embers
    about: Burn the small things away while your drakes grow and your eggs hatch.
    cards: {slag-whelp: 3, spitting-toad: 3, basalt-tortoise: 3, beast-tamer: 2, porcupine: 1, fire-hawk: 3,
            magma-wyrm: 3, chimera: 1, elder-dragon: 1, blood-price: 2, spark: 2, rekindle: 2, ember-rain: 2, coal-heart: 2}

  - id: veil-starter
    name: Hidden Knives
    faction: veil
    about: Put a knife behind the enemy general, where it cannot strike back.
    cards: {alley-cutpurse: 3, mist-fox: 3, fan-dancer: 2, night-heron: 3, paper-tiger: 3, roof-stalker: 3,
            blade-dancer: 1, cloud-serpent: 2, back-door: 2, needle: 2, flurry: 1, lost-in-fog: 1, ink-bolt: 3,
            moth-mask: 1}

  - id: veil-scribes
    name: Paper Storm
    faction: veil
    about: Cast many cheap spells in one turn, and let your minions answer each.
    cards: {mist-fox: 3, ink-adept: 3, fan-dancer: 3, storm-scribe: 3, mirror-monk: 2, librarian: 1, witch-hunter: 1,
            needle: 3, misdirect: 1, weak-spot: 1, blind-throw: 1, quick-study: 1, ink-bolt: 3, long-cut: 2, jade-abacus: 2}

  - id: foundry-starter
    name: Night Shift
    faction: foundry
    about: Build hives and works out of reach, and send what they make.
    cards: {drone-hive: 3, signal-mast: 1, rivet-beetle: 3, arc-tower: 2, scaffolder: 3, gyrocopter: 3,
            forge-works: 2, rail-cannon: 2, brass-titan: 2, short-circuit: 2, assembly-line: 2, melt-down: 2,
            focus-ray: 1, piston-fist: 2}

  - id: foundry-lenses
    name: Line of Sight
    faction: foundry
    about: Arm the Engineer with relics, and fire through whatever stands in a line.
    cards: {tinker: 3, rivet-beetle: 3, town-guard: 2, lens-gunner: 3, quartermaster: 1, clay-golem: 1,
            rail-cannon: 3, brass-titan: 2, spare-parts: 1, blueprint: 1, overload: 2, focus-ray: 2, piston-fist: 2,
            sun-lens: 3, repair-kit: 1}

  - id: barrow-starter
    name: Rat Tide
    faction: barrow
    about: Fill the board with small things, and grow on each that falls.
    cards: {rat-catcher: 3, carrion-crow: 2, drummer: 1, bone-picker: 3, sexton: 3, candle-widow: 2, crypt-wight: 2,
            rat-king: 2, ossuary-giant: 1, infest: 2, overrun: 2, wither: 2, leech: 1, gnashing-tide: 1, last-rites: 1,
            bone-sickle: 2}

  - id: barrow-rot
    name: Black Garden
    faction: barrow
    about: Cover the ground in rot, and leave the enemy nowhere to stand.
    cards: {carrier-pigeon: 1, bloat-grub: 3, plague-doctor: 3, hedge-witch: 1, mire-crawler: 3, scholar: 1, duelist: 1,
            crypt-wight: 2, giant-slayer: 1, ossuary-giant: 2, creeping-rot: 3, spore-burst: 3, leech: 3, open-grave: 2,
            mourning-bell: 1}

  - id: frost-starter
    name: Long Raid
    faction: frost
    about: Cross into the enemy's half early, and stay there.
    cards: {ski-scout: 3, snow-wolf: 3, storm-petrel: 2, harpooner: 3, rime-witch: 2, balloonist: 1,
            longship-reaver: 3, yeti: 2, war-mammoth: 1, frostbite: 2, icicle: 3, raid-horn: 2, blizzard: 1,
            bearskin: 1, ice-mason: 1}

  - id: frost-walls
    name: Deep Freeze
    faction: frost
    about: Wall the enemy in, stun what gets through, and then shatter it.
    cards: {farmhand: 1, sellsword: 1, slinger: 1, ice-mason: 3, rime-witch: 3, icebreaker: 2, glacier-seer: 3,
            bounty-hunter: 1, hill-ogre: 1, yeti: 1, griffin: 1, frostbite: 2, ice-barrier: 2, shatter: 2,
            long-winter: 1, avalanche: 2, blizzard: 1, whalebone-spear: 1, icicle: 1}
