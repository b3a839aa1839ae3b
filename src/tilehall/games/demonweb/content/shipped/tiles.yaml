# A location with points is a site, and one without is a tunnel. A position is a fraction of the tile's
# bounding box, from the top left. Ports named like NE are corners, and those like NE-mid are sides.
tiles:
  # A: centre tiles.
  - id: A1
    category: A
    region: Spun Deep
    about: "A prize in plain sight: six threads lead to the Great Web, and a ring road runs round it."
    locations:
      - {short: great-web, name: The Great Web, size: 6, neutrals: 6, points: 8, control: {influence: 1}, totalControl: {influence: 1, points: 2}, position: {x: 0.5, y: 0.5}}
      - {short: t1, position: {x: 0.65, y: 0.27}}
      - {short: t2, position: {x: 0.8, y: 0.5}}
      - {short: t3, position: {x: 0.65, y: 0.73}}
      - {short: t4, position: {x: 0.35, y: 0.73}}
      - {short: t5, position: {x: 0.2, y: 0.5}}
      - {short: t6, position: {x: 0.35, y: 0.27}}
    paths:
      - [t1, t2]
      - [t2, t3]
      - [t3, t4]
      - [t4, t5]
      - [t5, t6]
      - [t6, t1]
      - [great-web, t1]
      - [great-web, t2]
      - [great-web, t3]
      - [great-web, t4]
      - [great-web, t5]
      - [great-web, t6]
    edgeConnections:
      - {edge: NE-mid, location: t1}
      - {edge: E-mid, location: t2}
      - {edge: SE-mid, location: t3}
      - {edge: SW-mid, location: t4}
      - {edge: W-mid, location: t5}
      - {edge: NW-mid, location: t6}

  - id: A2
    category: A
    region: Three Vigils
    about: "A triad: three shrines on one round, which pay a bonus to whoever holds them all."
    locations:
      - {short: ash-vigil, name: Ash Vigil, size: 2, neutrals: 1, points: 2, position: {x: 0.46, y: 0.24}}
      - {short: bone-vigil, name: Bone Vigil, size: 2, neutrals: 1, points: 2, position: {x: 0.78, y: 0.6}}
      - {short: silk-vigil, name: Silk Vigil, size: 2, neutrals: 1, points: 2, position: {x: 0.26, y: 0.66}}
      - {short: t1, position: {x: 0.79, y: 0.33}}
      - {short: t2, position: {x: 0.53, y: 0.8}}
      - {short: t3, position: {x: 0.18, y: 0.37}}
    paths:
      - [ash-vigil, t1]
      - [t1, bone-vigil]
      - [bone-vigil, t2]
      - [t2, silk-vigil]
      - [silk-vigil, t3]
      - [t3, ash-vigil]
    edgeConnections:
      - {edge: NE-mid, location: t1}
      - {edge: NE, location: t1}
      - {edge: SE-mid, location: t2}
      - {edge: S, location: t2}
      - {edge: W-mid, location: t3}
      - {edge: NW, location: t3}
    specialRules: {type: triad, sites: [ash-vigil, bone-vigil, silk-vigil]}

  - id: A3
    category: A
    region: Echo Cross
    about: "A crossroads with nothing to hold: four roads meet, and whoever stands there bars the way."
    locations:
      - {short: t1, position: {x: 0.5, y: 0.5}}
      - {short: t2, position: {x: 0.65, y: 0.3}}
      - {short: t3, position: {x: 0.77, y: 0.6}}
      - {short: t4, position: {x: 0.35, y: 0.7}}
      - {short: t5, position: {x: 0.23, y: 0.4}}
    paths:
      - [t1, t2]
      - [t1, t3]
      - [t1, t4]
      - [t1, t5]
    edgeConnections:
      - {edge: N, location: t2}
      - {edge: NE-mid, location: t2}
      - {edge: SE-mid, location: t3}
      - {edge: S, location: t4}
      - {edge: SW-mid, location: t4}
      - {edge: NW-mid, location: t5}

  - id: A4
    category: A
    region: Old Garrison
    about: "A fortress with two gates, and every road across runs through the keep."
    locations:
      - {short: basalt-keep, name: Basalt Keep, size: 5, neutrals: 3, points: 6, control: {influence: 1}, totalControl: {influence: 1, points: 2}, position: {x: 0.5, y: 0.5}}
      - {short: t1, position: {x: 0.58, y: 0.24}}
      - {short: t2, position: {x: 0.8, y: 0.41}}
      - {short: t3, position: {x: 0.42, y: 0.76}}
      - {short: t4, position: {x: 0.2, y: 0.59}}
    paths:
      - [t2, t1]
      - [t1, basalt-keep]
      - [basalt-keep, t3]
      - [t3, t4]
    edgeConnections:
      - {edge: NE-mid, location: t1}
      - {edge: NE, location: t2}
      - {edge: E-mid, location: t2}
      - {edge: SW-mid, location: t3}
      - {edge: SW, location: t4}
      - {edge: W-mid, location: t4}

  - id: A5
    category: A
    region: Ember Chasm
    about: "A choke point: two towers face each other, and the only bridge holds one troop."
    locations:
      - {short: flint-tower, name: Flint Tower, size: 2, neutrals: 1, points: 2, position: {x: 0.49, y: 0.28}}
      - {short: tinder-tower, name: Tinder Tower, size: 2, neutrals: 1, points: 2, position: {x: 0.43, y: 0.65}}
      - {short: t1, position: {x: 0.6, y: 0.47}}
    paths:
      - [flint-tower, t1]
      - [t1, tinder-tower]
    edgeConnections:
      - {edge: N, location: flint-tower}
      - {edge: NE-mid, location: flint-tower}
      - {edge: SE-mid, location: tinder-tower}
      - {edge: S, location: tinder-tower}
      - {edge: SW-mid, location: tinder-tower}
      - {edge: NW-mid, location: flint-tower}

  - id: A6
    category: A
    region: The Coil
    about: "A spiral: the road winds all the way round before it reaches the idol."
    locations:
      - {short: coiled-idol, name: Coiled Idol, size: 2, neutrals: 1, points: 5, position: {x: 0.51, y: 0.49}}
      - {short: t1, position: {x: 0.67, y: 0.3}}
      - {short: t2, position: {x: 0.83, y: 0.52}}
      - {short: t3, position: {x: 0.64, y: 0.71}}
      - {short: t4, position: {x: 0.34, y: 0.7}}
      - {short: t5, position: {x: 0.22, y: 0.48}}
      - {short: t6, position: {x: 0.36, y: 0.26}}
    paths:
      - [t1, t2]
      - [t2, t3]
      - [t3, t4]
      - [t4, t5]
      - [t5, t6]
      - [t6, coiled-idol]
    edgeConnections:
      - {edge: NE-mid, location: t1}
      - {edge: NE, location: t2}
      - {edge: SE-mid, location: t3}
      - {edge: SW-mid, location: t4}
      - {edge: SW, location: t4}
      - {edge: W-mid, location: t5}

  - id: A7
    category: A
    region: The Geode
    about: "A scramble: four crystals, each held by a single troop, round one open hollow."
    locations:
      - {short: opal, name: Opal, points: 2, position: {x: 0.67, y: 0.36}}
      - {short: jet, name: Jet, points: 1, position: {x: 0.73, y: 0.69}}
      - {short: beryl, name: Beryl, points: 2, position: {x: 0.33, y: 0.64}}
      - {short: onyx, name: Onyx, points: 1, position: {x: 0.27, y: 0.31}}
      - {short: t1, position: {x: 0.5, y: 0.5}}
    paths:
      - [t1, opal]
      - [t1, jet]
      - [t1, beryl]
      - [t1, onyx]
    edgeConnections:
      - {edge: NE-mid, location: opal}
      - {edge: NE, location: opal}
      - {edge: E-mid, location: jet}
      - {edge: SW-mid, location: beryl}
      - {edge: SW, location: beryl}
      - {edge: W-mid, location: onyx}

  - id: A8
    category: A
    region: The Cleft
    about: "A rift: two roads pass within sight of each other and never meet."
    locations:
      - {short: hither-ledge, name: Hither Ledge, size: 2, neutrals: 1, points: 2, position: {x: 0.25, y: 0.48}}
      - {short: yonder-ledge, name: Yonder Ledge, size: 2, neutrals: 1, points: 2, position: {x: 0.75, y: 0.52}}
      - {short: t1, position: {x: 0.42, y: 0.25}}
      - {short: t2, position: {x: 0.37, y: 0.72}}
      - {short: t3, position: {x: 0.63, y: 0.28}}
      - {short: t4, position: {x: 0.58, y: 0.75}}
    paths:
      - [t1, hither-ledge]
      - [hither-ledge, t2]
      - [t3, yonder-ledge]
      - [yonder-ledge, t4]
    edgeConnections:
      - {edge: N, location: t3}
      - {edge: NE-mid, location: t3}
      - {edge: SE-mid, location: t4}
      - {edge: S, location: t2}
      - {edge: SW-mid, location: t2}
      - {edge: NW-mid, location: t1}

  - id: A9
    category: A
    region: Cinder Court
    about: "An open arena: three forked roads pour into one hall with room for everyone."
    locations:
      - {short: duelling-floor, name: Duelling Floor, size: 4, points: 4, position: {x: 0.5, y: 0.5}}
      - {short: t1, position: {x: 0.5, y: 0.2}}
      - {short: t2, position: {x: 0.8, y: 0.65}}
      - {short: t3, position: {x: 0.21, y: 0.65}}
    paths:
      - [duelling-floor, t1]
      - [duelling-floor, t2]
      - [duelling-floor, t3]
    edgeConnections:
      - {edge: N, location: t1}
      - {edge: E-mid, location: t2}
      - {edge: SE, location: t2}
      - {edge: SW-mid, location: t3}
      - {edge: SW, location: t3}
      - {edge: NW-mid, location: t1}

  # B: outer tiles. Each has one starting site and one site with a marker.
  - id: B1
    category: B
    region: Spinners' Reach
    about: "A loop: two roads leave home, and the loom stands between them."
    locations:
      - {short: spindle, name: Spindle, size: 2, points: 1, start: true, position: {x: 0.49, y: 0.21}}
      - {short: pale-loom, name: Pale Loom, size: 2, neutrals: 2, points: 2, control: {influence: 1}, totalControl: {influence: 1, points: 3}, position: {x: 0.59, y: 0.55}}
      - {short: t1, position: {x: 0.87, y: 0.45}}
      - {short: t2, position: {x: 0.21, y: 0.45}}
      - {short: t3, position: {x: 0.8, y: 0.72}}
      - {short: t4, position: {x: 0.26, y: 0.67}}
      - {short: t5, position: {x: 0.49, y: 0.79}}
    paths:
      - [t3, t1]
      - [t1, spindle]
      - [spindle, t2]
      - [t2, t4]
      - [t4, t5]
      - [t5, t3]
      - [t1, pale-loom]
      - [pale-loom, t2]
    edgeConnections:
      - {edge: SE-mid, location: t3}
      - {edge: S, location: t5}
      - {edge: SW-mid, location: t4}

  - id: B2
    category: B
    region: Ashen Stair
    about: "A lookout: two paths climb to the landing, and a sentry holds the stair from there to the pyre."
    locations:
      - {short: soot-landing, name: Soot Landing, size: 2, points: 1, start: true, position: {x: 0.25, y: 0.53}}
      - {short: high-pyre, name: High Pyre, size: 2, neutrals: 1, points: 2, control: {influence: 1}, totalControl: {influence: 1, points: 3}, position: {x: 0.7, y: 0.32}}
      - {short: t1, neutrals: 1, position: {x: 0.38, y: 0.23}}
      - {short: t2, position: {x: 0.56, y: 0.54}}
      - {short: t3, position: {x: 0.79, y: 0.59}}
      - {short: t4, position: {x: 0.63, y: 0.7}}
      - {short: t5, position: {x: 0.42, y: 0.77}}
    paths:
      - [high-pyre, t1]
      - [t1, soot-landing]
      - [soot-landing, t2]
      - [t2, t3]
      - [t3, t4]
      - [soot-landing, t5]
      - [t5, t4]
    edgeConnections:
      - {edge: SE, location: t3}
      - {edge: SE-mid, location: t4}
      - {edge: S, location: t5}

  - id: B3
    category: B
    region: Barrow Fields
    about: "A long way round: the barrow blocks the short road from home, and a lane skirts it."
    locations:
      - {short: sextons-hut, name: Sexton's Hut, size: 2, points: 1, start: true, position: {x: 0.34, y: 0.31}}
      - {short: kings-barrow, name: King's Barrow, size: 3, neutrals: 3, points: 3, control: {influence: 1}, totalControl: {influence: 1, points: 3}, position: {x: 0.74, y: 0.53}}
      - {short: t1, position: {x: 0.68, y: 0.24}}
      - {short: t2, position: {x: 0.17, y: 0.53}}
      - {short: t3, position: {x: 0.44, y: 0.56}}
      - {short: t4, position: {x: 0.36, y: 0.71}}
      - {short: t5, position: {x: 0.57, y: 0.76}}
    paths:
      - [sextons-hut, t1]
      - [t1, kings-barrow]
      - [kings-barrow, t5]
      - [sextons-hut, t2]
      - [t2, t4]
      - [t4, t5]
      - [t2, t3]
      - [t3, kings-barrow]
    edgeConnections:
      - {edge: SE-mid, location: t5}
      - {edge: S, location: t5}
      - {edge: SW-mid, location: t4}

  - id: B4
    category: B
    region: Quartz Fork
    about: "A fork: home and the spire sit on two prongs, with one junction between them."
    locations:
      - {short: chisel-camp, name: Chisel Camp, size: 2, points: 1, start: true, position: {x: 0.28, y: 0.36}}
      - {short: quartz-spire, name: Quartz Spire, size: 3, neutrals: 2, points: 2, control: {influence: 1}, totalControl: {influence: 1, points: 2}, position: {x: 0.74, y: 0.37}}
      - {short: t1, position: {x: 0.5, y: 0.58}}
      - {short: t2, position: {x: 0.7, y: 0.68}}
      - {short: t3, position: {x: 0.42, y: 0.74}}
      - {short: t4, position: {x: 0.17, y: 0.62}}
    paths:
      - [chisel-camp, t1]
      - [t1, quartz-spire]
      - [t1, t2]
      - [t1, t3]
      - [chisel-camp, t4]
      - [t4, t3]
    edgeConnections:
      - {edge: SE-mid, location: t2}
      - {edge: S, location: t3}
      - {edge: SW-mid, location: t3}

  - id: B5
    category: B
    region: Hushed Cloister
    about: "A sanctum: a walk circles the chapel, which has only one door."
    locations:
      - {short: hermitage, name: Hermitage, size: 2, points: 1, start: true, position: {x: 0.46, y: 0.24}}
      - {short: mute-chapel, name: Mute Chapel, size: 2, neutrals: 2, points: 2, control: {influence: 1}, totalControl: {influence: 1, points: 3}, position: {x: 0.58, y: 0.55}}
      - {short: t1, position: {x: 0.84, y: 0.53}}
      - {short: t2, position: {x: 0.18, y: 0.48}}
      - {short: t3, position: {x: 0.59, y: 0.78}}
      - {short: t4, position: {x: 0.33, y: 0.7}}
    paths:
      - [hermitage, t1]
      - [t1, t3]
      - [t3, t4]
      - [t4, t2]
      - [t2, hermitage]
      - [t4, mute-chapel]
    edgeConnections:
      - {edge: SE-mid, location: t3}
      - {edge: S, location: t3}
      - {edge: SW-mid, location: t4}

  - id: B6
    category: B
    region: Slag Delvings
    about: "A mine: the forge fronts the road, and a gem lies in the seam behind home."
    locations:
      - {short: pithead, name: Pithead, size: 2, points: 1, start: true, position: {x: 0.3, y: 0.36}}
      - {short: old-forge, name: Old Forge, size: 3, neutrals: 2, points: 2, control: {influence: 1}, totalControl: {influence: 1, points: 1}, position: {x: 0.63, y: 0.61}}
      - {short: t1, position: {x: 0.49, y: 0.16}}
      - {short: t2, position: {x: 0.7, y: 0.34}}
      - {short: t3, position: {x: 0.23, y: 0.65}}
      - {short: t4, position: {x: 0.44, y: 0.81}}
    paths:
      - [t1, pithead]
      - [pithead, t2]
      - [t2, old-forge]
      - [old-forge, t4]
      - [t4, t3]
      - [t3, pithead]
    edgeConnections:
      - {edge: SE-mid, location: old-forge}
      - {edge: S, location: t4}
      - {edge: SW-mid, location: t4}

  # C: ring tiles. C1, C3 and C5 have a starting site.
  - id: C1
    category: C
    region: Lantern Ways
    about: "A junction: a lodge, a hall and a beacon share one crossing, with a road down either flank."
    locations:
      - {short: wick, name: Wick, size: 2, points: 2, start: true, position: {x: 0.5, y: 0.22}}
      - {short: tallow-hall, name: Tallow Hall, size: 3, neutrals: 2, points: 4, position: {x: 0.66, y: 0.69}}
      - {short: beacon, name: Beacon, size: 3, neutrals: 1, points: 3, position: {x: 0.21, y: 0.62}}
      - {short: t1, position: {x: 0.49, y: 0.47}}
      - {short: t2, position: {x: 0.78, y: 0.41}}
      - {short: t3, position: {x: 0.21, y: 0.35}}
    paths:
      - [wick, t2]
      - [t2, tallow-hall]
      - [wick, t3]
      - [t3, beacon]
      - [t1, wick]
      - [t1, tallow-hall]
      - [t1, beacon]
    edgeConnections:
      - {edge: E-mid, location: t2}
      - {edge: SE, location: tallow-hall}
      - {edge: S, location: tallow-hall}
      - {edge: SW-mid, location: beacon}

  - id: C2
    category: C
    region: The Ossuary
    about: "A gauntlet: three halls of bone in single file, with no way round any of them."
    locations:
      - {short: skull-gate, name: Skull Gate, size: 3, points: 2, position: {x: 0.33, y: 0.55}}
      - {short: rib-nave, name: Rib Nave, size: 4, neutrals: 2, points: 5, position: {x: 0.52, y: 0.23}}
      - {short: marrow-pit, name: Marrow Pit, size: 2, points: 2, position: {x: 0.77, y: 0.57}}
      - {short: t1, position: {x: 0.21, y: 0.31}}
      - {short: t2, position: {x: 0.85, y: 0.31}}
      - {short: t3, position: {x: 0.43, y: 0.8}}
    paths:
      - [t3, skull-gate]
      - [skull-gate, t1]
      - [t1, rib-nave]
      - [rib-nave, t2]
      - [t2, marrow-pit]
    edgeConnections:
      - {edge: SE-mid, location: marrow-pit}
      - {edge: S, location: t3}
      - {edge: SW, location: skull-gate}
      - {edge: W-mid, location: skull-gate}

  - id: C3
    category: C
    region: Moth Warrens
    about: "A maze: crooked burrows double back between a nest and a hoard."
    locations:
      - {short: cocoon, name: Cocoon, size: 2, points: 2, start: true, position: {x: 0.33, y: 0.29}}
      - {short: moth-hoard, name: Moth Hoard, size: 4, neutrals: 2, points: 5, position: {x: 0.76, y: 0.47}}
      - {short: t1, position: {x: 0.65, y: 0.22}}
      - {short: t2, position: {x: 0.22, y: 0.52}}
      - {short: t3, position: {x: 0.41, y: 0.53}}
      - {short: t4, position: {x: 0.31, y: 0.69}}
      - {short: t5, position: {x: 0.65, y: 0.72}}
      - {short: t6, position: {x: 0.49, y: 0.67}}
    paths:
      - [t1, cocoon]
      - [cocoon, t2]
      - [t2, t3]
      - [t3, t6]
      - [t6, t5]
      - [t2, t4]
      - [t4, t6]
      - [t1, moth-hoard]
      - [moth-hoard, t3]
    edgeConnections:
      - {edge: SE, location: t5}
      - {edge: SE-mid, location: t5}
      - {edge: SW-mid, location: t4}
      - {edge: SW, location: t2}
      - {edge: W-mid, location: t2}

  - id: C4
    category: C
    region: Obsidian Rim
    about: "A rampart: a citadel and two towers, each with a gate on the road below the wall."
    locations:
      - {short: glass-citadel, name: Glass Citadel, size: 5, neutrals: 3, points: 6, position: {x: 0.49, y: 0.26}}
      - {short: shard, name: Shard, size: 2, points: 1, position: {x: 0.29, y: 0.53}}
      - {short: spall, name: Spall, size: 2, points: 2, position: {x: 0.81, y: 0.48}}
      - {short: t1, position: {x: 0.37, y: 0.75}}
      - {short: t2, position: {x: 0.55, y: 0.58}}
      - {short: t3, position: {x: 0.64, y: 0.71}}
    paths:
      - [shard, glass-citadel]
      - [glass-citadel, spall]
      - [shard, t1]
      - [t1, t2]
      - [t2, t3]
      - [t3, spall]
      - [t2, glass-citadel]
    edgeConnections:
      - {edge: SE, location: spall}
      - {edge: SE-mid, location: t3}
      - {edge: S, location: t1}
      - {edge: SW, location: shard}
      - {edge: W-mid, location: shard}

  - id: C5
    category: C
    region: Idol Terraces
    about: "A pilgrim's round: four stations on one circuit, from the almshouse to the effigy."
    locations:
      - {short: alms, name: Alms, size: 2, points: 2, start: true, position: {x: 0.51, y: 0.24}}
      - {short: knell, name: Knell, size: 2, points: 1, position: {x: 0.7, y: 0.49}}
      - {short: altar, name: Altar, size: 2, neutrals: 1, points: 2, position: {x: 0.53, y: 0.73}}
      - {short: effigy, name: Effigy, size: 3, neutrals: 2, points: 4, position: {x: 0.2, y: 0.54}}
      - {short: t1, position: {x: 0.79, y: 0.28}}
      - {short: t2, position: {x: 0.23, y: 0.27}}
    paths:
      - [alms, t1]
      - [t1, knell]
      - [knell, altar]
      - [altar, effigy]
      - [effigy, t2]
      - [t2, alms]
    edgeConnections:
      - {edge: E-mid, location: knell}
      - {edge: SE, location: knell}
      - {edge: S, location: altar}
      - {edge: SW-mid, location: altar}

  - id: C6
    category: C
    region: Furnace Throat
    about: "A bottleneck: both halves of the cavern must squeeze through the furnace."
    locations:
      - {short: great-furnace, name: Great Furnace, size: 6, neutrals: 2, points: 5, position: {x: 0.56, y: 0.58}}
      - {short: kiln, name: Kiln, size: 2, points: 2, position: {x: 0.74, y: 0.3}}
      - {short: flue, name: Flue, size: 2, points: 2, position: {x: 0.19, y: 0.57}}
      - {short: t1, position: {x: 0.86, y: 0.59}}
      - {short: t2, position: {x: 0.27, y: 0.34}}
    paths:
      - [t1, great-furnace]
      - [great-furnace, t2]
      - [t1, kiln]
      - [t2, flue]
    edgeConnections:
      - {edge: SE, location: t1}
      - {edge: SW-mid, location: flue}
      - {edge: SW, location: flue}
      - {edge: NW, location: t2}
      - {edge: NW-mid, location: t2}

  - id: C7
    category: C
    region: Gossamer Vault
    about: "A treasury: a rich vault at the back, reached only through its two wards."
    locations:
      - {short: silk-vault, name: Silk Vault, size: 3, neutrals: 3, points: 5, position: {x: 0.52, y: 0.23}}
      - {short: warp, name: Warp, size: 3, points: 2, position: {x: 0.29, y: 0.51}}
      - {short: weft, name: Weft, size: 3, points: 2, position: {x: 0.78, y: 0.51}}
      - {short: t1, position: {x: 0.37, y: 0.75}}
      - {short: t2, position: {x: 0.63, y: 0.71}}
    paths:
      - [warp, silk-vault]
      - [silk-vault, weft]
      - [warp, t1]
      - [t1, t2]
      - [t2, weft]
    edgeConnections:
      - {edge: SE-mid, location: t2}
      - {edge: S, location: t2}
      - {edge: SW, location: t1}
      - {edge: W-mid, location: warp}

  - id: C8
    category: C
    region: Twin Tombs
    about: "Two dead ends: a pair of tombs open off the arms of one forked passage."
    locations:
      - {short: regents-tomb, name: Regent's Tomb, size: 4, neutrals: 1, points: 4, position: {x: 0.32, y: 0.34}}
      - {short: consorts-tomb, name: Consort's Tomb, size: 4, neutrals: 2, points: 4, position: {x: 0.74, y: 0.36}}
      - {short: t1, position: {x: 0.27, y: 0.67}}
      - {short: t2, position: {x: 0.73, y: 0.67}}
      - {short: t3, position: {x: 0.5, y: 0.6}}
      - {short: t4, position: {x: 0.5, y: 0.79}}
    paths:
      - [regents-tomb, t1]
      - [t1, t3]
      - [t3, t2]
      - [t2, consorts-tomb]
      - [t3, t4]
    edgeConnections:
      - {edge: SE-mid, location: t2}
      - {edge: S, location: t4}
      - {edge: SW, location: t1}
      - {edge: W-mid, location: t1}

  # X: experiments that stand in for C tiles. Each has a starting site, so that any four ring tiles include one.
  - id: X1
    category: X
    region: Great Skull
    about: "A showpiece: one vast hall that takes an army to fill, and a camp at its jaw."
    locations:
      - {short: hollow-titan, name: Hollow Titan, size: 8, neutrals: 4, points: 8, position: {x: 0.48, y: 0.33}}
      - {short: jawbone, name: Jawbone, size: 2, points: 2, start: true, position: {x: 0.46, y: 0.76}}
      - {short: t1, position: {x: 0.22, y: 0.59}}
      - {short: t2, position: {x: 0.78, y: 0.6}}
    paths:
      - [hollow-titan, t1]
      - [t1, jawbone]
      - [jawbone, t2]
      - [t2, hollow-titan]
    edgeConnections:
      - {edge: SE, location: t2}
      - {edge: SE-mid, location: t2}
      - {edge: SW, location: t1}
      - {edge: W-mid, location: t1}

  - id: X2
    category: X
    region: Prism Halls
    about: "No tunnels at all: four halls touch, so every step is a fight for a site."
    locations:
      - {short: facet, name: Facet, size: 2, points: 2, start: true, position: {x: 0.51, y: 0.22}}
      - {short: glint, name: Glint, size: 3, neutrals: 1, points: 2, position: {x: 0.74, y: 0.5}}
      - {short: prism, name: Prism, size: 3, neutrals: 1, points: 4, position: {x: 0.42, y: 0.75}}
      - {short: gleam, name: Gleam, size: 3, neutrals: 1, points: 2, position: {x: 0.29, y: 0.48}}
    paths:
      - [facet, glint]
      - [glint, prism]
      - [prism, gleam]
      - [gleam, facet]
      - [glint, gleam]
    edgeConnections:
      - {edge: SE-mid, location: prism}
      - {edge: S, location: prism}
      - {edge: SW, location: gleam}
      - {edge: W-mid, location: gleam}

  - id: X3
    category: X
    region: Tangled Skein
    about: "A treasure hunt: a gem lies at the very end of the thread, behind a knot of guards."
    locations:
      - {short: loose-end, name: Loose End, size: 2, points: 2, start: true, position: {x: 0.22, y: 0.58}}
      - {short: knot, name: The Knot, size: 3, neutrals: 3, points: 6, position: {x: 0.53, y: 0.31}}
      - {short: t1, position: {x: 0.23, y: 0.28}}
      - {short: t2, position: {x: 0.44, y: 0.77}}
      - {short: t3, position: {x: 0.6, y: 0.7}}
      - {short: t4, position: {x: 0.78, y: 0.62}}
      - {short: t5, position: {x: 0.83, y: 0.39}}
      - {short: t6, position: {x: 0.81, y: 0.24}}
    paths:
      - [t4, t3]
      - [t3, t2]
      - [t2, loose-end]
      - [loose-end, t1]
      - [t1, knot]
      - [knot, t5]
      - [t5, t6]
      - [knot, t3]
    edgeConnections:
      - {edge: E-mid, location: t4}
      - {edge: SE, location: t4}
      - {edge: S, location: t2}
      - {edge: SW-mid, location: t2}

  - id: X4
    category: X
    region: Broken Seal
    about: "A door ajar: the relic lies beyond the one free space among the oracle's guards."
    locations:
      - {short: last-watch, name: Last Watch, size: 2, points: 2, start: true, position: {x: 0.28, y: 0.33}}
      - {short: blind-oracle, name: Blind Oracle, size: 4, neutrals: 3, points: 4, position: {x: 0.7, y: 0.34}}
      - {short: relic, name: Relic, points: 3, position: {x: 0.81, y: 0.65}}
      - {short: t1, position: {x: 0.24, y: 0.65}}
      - {short: t2, position: {x: 0.52, y: 0.77}}
      - {short: t3, position: {x: 0.49, y: 0.57}}
    paths:
      - [t2, t1]
      - [t1, last-watch]
      - [last-watch, blind-oracle]
      - [blind-oracle, t3]
      - [t3, t2]
      - [blind-oracle, relic]
    edgeConnections:
      - {edge: SE-mid, location: t2}
      - {edge: S, location: t2}
      - {edge: SW, location: t1}
      - {edge: W-mid, location: t1}
