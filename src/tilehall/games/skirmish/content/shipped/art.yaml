art:
  # The Moon Wardens
  moon-marshal: {picture: moon-marshal}
  rally: {emblem: banner}
  lantern-page: {picture: lantern-page}
  spearman: {picture: spearman}
  moon-archer: {picture: moon-archer}
  shield-guard: {picture: shield-guard}
  snow-owl: {picture: snow-owl}
  banner-bearer: {body: knight, head: winged-helm, weapon: standard, size: medium}
  tide-priestess: {body: gown, head: veil, weapon: trident, offhand: orb, size: medium}
  stag-knight: {picture: stag-knight}
  ballista: {picture: ballista}
  eclipse-paladin: {body: knight, head: helm, weapon: hammer, offhand: kite-shield, back: halo, size: large}
  marble-colossus: {picture: marble-colossus}
  mend: {picture: mend}
  humble: {emblem: broken-sword}
  fall-back: {emblem: retreat}
  sanctuary: {emblem: dome, accent: rays}
  moonbeam: {picture: moonbeam}
  silver-oath: {picture: silver-oath}
  close-ranks: {emblem: shields}
  starfall: {picture: starfall}
  crescent-blade: {emblem: curved-sword}
  tide-shield: {emblem: shield}

  # The Ember Host
  ash-queen: {picture: ash-queen}
  stoke: {emblem: bellows}
  cinder-imp: {picture: cinder-imp}
  ember-hound: {picture: ember-hound}
  slag-whelp: {body: whelp, size: large}
  spitting-toad: {picture: spitting-toad}
  basalt-tortoise: {picture: basalt-tortoise}
  ash-shaman: {body: crone, head: ram-skull, weapon: totem, offhand: fireball, size: large}
  fire-hawk: {picture: fire-hawk}
  tusk-raider: {picture: tusk-raider}
  smoke-drake: {picture: smoke-drake}
  magma-wyrm: {body: wyrm, size: large}
  furnace-giant: {picture: furnace-giant}
  blood-price: {emblem: blood, accent: circle}
  spark: {picture: spark}
  rekindle: {picture: rekindle}
  frenzy: {picture: frenzy}
  ember-rain: {emblem: meteors}
  second-wind: {emblem: wing, accent: whirl}
  eruption: {picture: eruption}
  coal-heart: {emblem: heart-stone}
  cinder-axe: {emblem: axe}

  # The Mist Veil
  moth-regent: {body: regent, head: moth-crown, weapon: glaive, offhand: fan, back: moth-wings}
  slip-away: {emblem: smoke}
  mist-double: {body: ghost, head: fox-mask, weapon: dagger, offhand: dagger, size: small}
  alley-cutpurse: {body: rogue, head: cowl, weapon: dagger, offhand: purse, size: small}
  mist-fox: {body: fox, size: medium}
  ink-adept: {body: kimono, head: topknot, weapon: brush, size: small}
  fan-dancer: {body: dancer, head: hairpins, weapon: fan, offhand: fan, size: medium}
  night-heron: {body: heron, size: medium}
  paper-tiger: {body: tiger, size: large}
  roof-stalker: {body: rogue, head: ninja, weapon: katana, offhand: dagger, back: scarf, size: large}
  storm-scribe: {body: kimono, head: tall-cap, weapon: quill, offhand: scroll, back: storm-cloud, size: large}
  mirror-monk: {body: monk, head: cone-hat, weapon: ring-staff, offhand: mirror, size: large}
  cloud-serpent: {body: serpent, size: large}
  back-door: {emblem: door}
  needle: {emblem: needle}
  misdirect: {emblem: arrows}
  weak-spot: {emblem: target}
  flurry: {emblem: blades, accent: whirl}
  quick-study: {emblem: book, accent: circle}
  lost-in-fog: {emblem: fog}
  blind-throw: {emblem: throwing-star}
  ink-bolt: {emblem: ink-splash}
  long-cut: {emblem: slash}
  moth-mask: {emblem: mask}
  jade-abacus: {emblem: abacus}

  # The Brass Foundry
  chief-engineer: {body: captain, head: top-hat, weapon: coil-staff, offhand: wrench, back: boiler}
  launch-drone: {emblem: drone}
  spark-drone: {body: drone, size: large}
  tin-soldier: {body: automaton, head: shako, weapon: musket, back: wind-up-key, size: small}
  drone-hive: {body: hive, size: medium}
  signal-mast: {body: mast, size: medium}
  tinker: {body: worker, head: goggles, weapon: wrench, back: pack, size: small}
  rivet-beetle: {body: beetle, size: medium}
  arc-tower: {body: tower, size: large}
  lens-gunner: {body: coat, head: lens-helm, weapon: ray-gun, size: medium}
  scaffolder: {body: worker, head: hard-hat, weapon: mallet, back: ladder, size: medium}
  gyrocopter: {body: gyrocopter, size: medium}
  forge-works: {body: forge, size: medium}
  rail-cannon: {body: cannon, size: large}
  brass-titan: {body: titan, size: huge}
  short-circuit: {emblem: broken-wire}
  spare-parts: {emblem: cogs}
  blueprint: {emblem: plans}
  overload: {emblem: gauge, accent: burst}
  focus-ray: {emblem: ray}
  assembly-line: {emblem: conveyor}
  melt-down: {emblem: crucible}
  piston-fist: {emblem: gauntlet}
  repair-kit: {emblem: toolbox}
  sun-lens: {emblem: lens}

  # The Barrow Swarm
  barrow-king: {body: lich, head: crowned-skull, weapon: scythe, offhand: fireball, back: tattered-cape}
  call-the-rats: {emblem: rats}
  grave-rat: {body: rat, size: medium}
  skeleton: {body: skeleton, head: skull, weapon: sword, offhand: buckler, size: small}
  rat-catcher: {body: rogue, head: flat-cap, weapon: net, offhand: cage, size: medium}
  carrion-crow: {body: crow, size: large}
  bloat-grub: {body: grub, size: medium}
  plague-doctor: {body: robe, head: beak-mask, weapon: cane, offhand: flask, size: medium}
  bone-picker: {body: ghoul, head: ghoul, weapon: bone, back: sack, size: medium}
  sexton: {body: coat, head: stovepipe, weapon: shovel, offhand: lantern, size: large}
  mire-crawler: {body: centipede, size: medium}
  candle-widow: {body: gown, head: candle-veil, weapon: none, offhand: candelabra, size: large}
  crypt-wight: {body: ghost, head: wight, weapon: greatsword, back: tattered-cape, size: large}
  rat-king: {body: rat-king, size: medium}
  ossuary-giant: {body: bone-giant, size: huge}
  last-rites: {emblem: candles, accent: circle}
  infest: {emblem: burrow}
  creeping-rot: {emblem: ooze}
  wither: {emblem: wilted-flower}
  overrun: {emblem: swarm, accent: whirl}
  leech: {emblem: leech}
  spore-burst: {emblem: mushroom}
  gnashing-tide: {emblem: fangs, accent: rays}
  open-grave: {emblem: tombstone}
  mourning-bell: {emblem: bell}
  bone-sickle: {emblem: sickle}

  # The Frost Clans
  winter-jarl: {body: chieftain, head: jarl-helm, weapon: ice-axe, offhand: round-shield, back: fur-cape}
  raise-ice: {emblem: ice-spikes}
  ice-wall: {body: ice-wall, size: medium}
  ski-scout: {body: skier, head: bobble-hat, weapon: ski-pole, size: medium}
  snow-wolf: {body: wolf, size: medium}
  storm-petrel: {body: petrel, size: medium}
  ice-mason: {body: furs, head: fur-hat, weapon: mallet, offhand: ice-block, size: medium}
  rime-witch: {body: sorceress, head: ice-crown, weapon: crystal-staff, offhand: orb, size: medium}
  harpooner: {body: thrower, head: parka, weapon: harpoon, offhand: rope, size: large}
  longship-reaver: {body: raider, head: horned-helm, weapon: axe, offhand: round-shield, size: large}
  icebreaker: {body: brute, head: braids, weapon: maul, back: fur-cape, size: medium}
  glacier-seer: {body: robe, head: antlers, weapon: orb, back: ice-shards, size: large}
  yeti: {body: yeti, size: large}
  war-mammoth: {body: mammoth, size: huge}
  frostbite: {emblem: snowflake}
  ice-barrier: {emblem: ice-bricks}
  icicle: {emblem: icicles}
  shatter: {emblem: shards}
  raid-horn: {emblem: horn}
  long-winter: {emblem: hourglass, accent: circle}
  avalanche: {emblem: avalanche}
  blizzard: {emblem: whirlwind, accent: whirl}
  bearskin: {emblem: pelt}
  whalebone-spear: {emblem: spear}

  # Neutral cards
  farmhand: {body: tunic, head: straw-hat, weapon: pitchfork, size: small, palette: moss}
  carrier-pigeon: {body: pigeon, size: medium}
  sellsword: {body: swordsman, head: bandana, weapon: sword, offhand: buckler, size: medium}
  herbalist: {body: gown, head: kerchief, weapon: sickle, offhand: basket, size: small, palette: moss}
  slinger: {body: swordsman, head: bare, weapon: sling, size: small}
  town-guard: {body: tunic, head: kettle-hat, weapon: halberd, offhand: kite-shield, size: medium, palette: clay}
  hedge-witch: {body: crone, head: witch-hat, weapon: broom, offhand: flask, size: medium, palette: moss}
  drummer: {body: marcher, head: feather-cap, weapon: drumstick, offhand: drum, size: small}
  balloonist: {body: balloon, head: aviator, weapon: spyglass, size: medium}
  duelist: {body: rogue, head: cavalier, weapon: rapier, offhand: buckler, size: medium, palette: clay}
  scholar: {body: robe, head: mortarboard, weapon: book, offhand: quill, back: pack, size: small, palette: clay}
  wild-boar: {body: boar, size: medium}
  porcupine: {body: porcupine, size: medium}
  beast-tamer: {body: tunic, head: pelt, weapon: whip, back: cape, size: medium, palette: clay}
  quartermaster: {body: worker, head: bald, weapon: scroll, back: barrel, size: medium}
  gatekeeper: {body: knight, head: great-helm, weapon: key, offhand: tower-shield, size: large}
  marksman: {body: kneeling, head: hood, weapon: crossbow, back: quiver, size: large, palette: moss}
  hill-ogre: {body: brute, head: ogre, weapon: club, offhand: bone, size: large, palette: moss}
  witch-hunter: {body: coat, head: buckle-hat, weapon: crossbow, offhand: torch, size: large}
  librarian: {body: gown, head: spectacles, weapon: lantern, offhand: books, size: medium}
  bounty-hunter: {body: coat, head: wide-hat, weapon: flail, offhand: rope, back: tattered-cape, size: large, palette: clay}
  griffin: {body: griffin, size: large}
  blade-dancer: {body: dancer, head: turban, weapon: scimitar, offhand: scimitar, size: large, palette: clay}
  giant-slayer: {body: rogue, head: ponytail, weapon: greatsword, back: scarf, size: medium, palette: moss}
  clay-golem: {body: golem, size: huge, palette: clay}
  old-oak: {body: tree, size: huge}
  chimera: {body: chimera, size: huge}
  elder-dragon: {body: dragon, size: huge, palette: moss}
