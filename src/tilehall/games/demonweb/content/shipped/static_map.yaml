# The centre serves two players, with either wing three, and with both four.
# A location with points is a site, and one without is a tunnel.
# Positions are fractions of a sheet 1900 wide and 1100 high, from its top left.
staticMap:
  centre:
    id: centre
    region: Grand Confluence
    locations:
      - {name: Deep Exchange, short: exchange, size: 6, neutrals: 4, points: 8, control: {influence: 1}, totalControl: {influence: 1, points: 3}, position: {x: 0.5, y: 0.518}}
      - {name: Morel Market, short: morel, size: 4, neutrals: 2, points: 4, control: {influence: 1}, totalControl: {influence: 1, points: 1}, position: {x: 0.5, y: 0.15}}
      - {name: Ferry Bazaar, short: ferry, size: 4, neutrals: 2, points: 4, control: {influence: 1}, totalControl: {influence: 1, points: 1}, position: {x: 0.5, y: 0.927}}
      - {name: Puffball Croft, short: croft, size: 3, points: 2, start: true, position: {x: 0.321, y: 0.223}}
      - {name: Coracle Quay, short: quay, size: 3, points: 2, start: true, position: {x: 0.682, y: 0.227}}
      - {name: Pedlars' Rest, short: rest, size: 3, points: 2, start: true, position: {x: 0.321, y: 0.805}}
      - {name: Dipper Spring, short: spring, size: 3, points: 2, start: true, position: {x: 0.679, y: 0.809}}
      - {name: Tollweir, short: toll, size: 3, neutrals: 1, points: 3, position: {x: 0.297, y: 0.514}}
      - {name: Tally Lock, short: lock, size: 3, neutrals: 1, points: 3, position: {x: 0.703, y: 0.518}}
      - {name: Inkcap Grove, short: inkcap, size: 3, neutrals: 1, points: 3, position: {x: 0.413, y: 0.336}}
      - {name: Cress Pools, short: cress, size: 3, neutrals: 1, points: 3, position: {x: 0.587, y: 0.709}}
      - {name: Assay House, short: assay, size: 3, neutrals: 2, points: 4, position: {x: 0.597, y: 0.414}}
      - {name: Bonded Vaults, short: vaults, size: 3, neutrals: 2, points: 4, position: {x: 0.403, y: 0.627}}
      - {short: c1, position: {x: 0.426, y: 0.055}}
      - {short: c2, position: {x: 0.358, y: 0.109}}
      - {short: c3, position: {x: 0.276, y: 0.364}}
      - {short: c4, position: {x: 0.276, y: 0.664}}
      - {short: c5, position: {x: 0.358, y: 0.909}}
      - {short: c6, position: {x: 0.421, y: 0.955}}
      - {short: c7, position: {x: 0.579, y: 0.955}}
      - {short: c8, position: {x: 0.642, y: 0.909}}
      - {short: c9, position: {x: 0.724, y: 0.664}}
      - {short: c10, position: {x: 0.724, y: 0.368}}
      - {short: c11, position: {x: 0.642, y: 0.109}}
      - {short: c12, position: {x: 0.574, y: 0.055}}
      - {short: c13, position: {x: 0.392, y: 0.214}}
      - {short: c14, neutrals: 1, position: {x: 0.487, y: 0.4}}
      - {short: c15, position: {x: 0.368, y: 0.477}}
      - {short: c16, position: {x: 0.534, y: 0.291}}
      - {short: c17, position: {x: 0.6, y: 0.223}}
      - {short: c18, position: {x: 0.608, y: 0.827}}
      - {short: c19, neutrals: 1, position: {x: 0.513, y: 0.641}}
      - {short: c20, position: {x: 0.632, y: 0.564}}
      - {short: c21, position: {x: 0.468, y: 0.764}}
      - {short: c22, position: {x: 0.403, y: 0.814}}
  wings:
    # Long loops of shore, with a marker at each end.
    - id: west
      region: Eelgrass Meres
      locations:
        - {name: Pearl Auction, short: pearl, size: 4, neutrals: 2, points: 4, control: {influence: 1}, totalControl: {influence: 1, points: 1}, position: {x: 0.113, y: 0.114}}
        - {name: Brine Wharf, short: brine, size: 5, neutrals: 3, points: 5, control: {influence: 1}, totalControl: {influence: 1, points: 2}, position: {x: 0.118, y: 0.905}}
        - {name: Eelers' Stilts, short: stilts, size: 3, points: 2, start: true, position: {x: 0.045, y: 0.518}}
        - {name: Blindfish Weir, short: weir, size: 4, neutrals: 1, points: 4, position: {x: 0.113, y: 0.327}}
        - {name: Salters' Steps, short: salt, size: 3, neutrals: 1, points: 3, position: {x: 0.173, y: 0.682}}
        - {short: w1, position: {x: 0.039, y: 0.195}}
        - {short: w2, position: {x: 0.187, y: 0.195}}
        - {short: w3, position: {x: 0.2, y: 0.345}}
        - {short: w4, position: {x: 0.024, y: 0.364}}
        - {short: w5, position: {x: 0.2, y: 0.527}}
        - {short: w6, neutrals: 1, position: {x: 0.132, y: 0.45}}
        - {short: w7, position: {x: 0.124, y: 0.573}}
        - {short: w8, position: {x: 0.024, y: 0.677}}
        - {short: w9, position: {x: 0.082, y: 0.65}}
        - {short: w10, position: {x: 0.047, y: 0.814}}
        - {short: w11, neutrals: 1, position: {x: 0.188, y: 0.818}}
        - {short: w12, position: {x: 0.105, y: 0.773}}
    # Two markers side by side, and small sites behind them.
    - id: east
      region: Mycelium Downs
      locations:
        - {name: Truffle Fair, short: truffle, size: 4, neutrals: 2, points: 4, control: {influence: 1}, totalControl: {influence: 1, points: 1}, position: {x: 0.954, y: 0.55}}
        - {name: Toadstool Hall, short: hall, size: 5, neutrals: 3, points: 5, control: {influence: 1}, totalControl: {influence: 1, points: 2}, position: {x: 0.866, y: 0.445}}
        - {name: Spore Landing, short: landing, size: 3, points: 2, start: true, position: {x: 0.887, y: 0.9}}
        - {name: Yeast Cellars, short: yeast, size: 3, neutrals: 1, points: 2, position: {x: 0.887, y: 0.741}}
        - {name: Bracket Stair, short: bracket, size: 2, points: 2, position: {x: 0.957, y: 0.355}}
        - {name: Mould Gardens, short: mould, size: 4, neutrals: 1, points: 3, position: {x: 0.827, y: 0.286}}
        - {short: e1, position: {x: 0.822, y: 0.156}}
        - {short: e2, position: {x: 0.892, y: 0.065}}
        - {short: e3, position: {x: 0.966, y: 0.162}}
        - {short: e4, position: {x: 0.9, y: 0.295}}
        - {short: e5, neutrals: 1, position: {x: 0.8, y: 0.541}}
        - {short: e6, neutrals: 1, position: {x: 0.868, y: 0.605}}
        - {short: e7, position: {x: 0.8, y: 0.677}}
        - {short: e8, position: {x: 0.974, y: 0.686}}
        - {short: e9, position: {x: 0.816, y: 0.818}}
        - {short: e10, position: {x: 0.958, y: 0.818}}
  paths:
    # The centre's rim
    - [morel, c1]
    - [c1, c2]
    - [c2, croft]
    - [croft, c3]
    - [c3, toll]
    - [toll, c4]
    - [c4, rest]
    - [rest, c5]
    - [c5, c6]
    - [c6, ferry]
    - [ferry, c7]
    - [c7, c8]
    - [c8, spring]
    - [spring, c9]
    - [c9, lock]
    - [lock, c10]
    - [c10, quay]
    - [quay, c11]
    - [c11, c12]
    - [c12, morel]
    # The ways in to the Deep Exchange
    - [croft, c13]
    - [c13, inkcap]
    - [inkcap, c14]
    - [c14, exchange]
    - [quay, c17]
    - [c17, c16]
    - [c16, assay]
    - [assay, exchange]
    - [morel, c16]
    - [c16, inkcap]
    - [inkcap, c15]
    - [c15, toll]
    - [c15, vaults]
    - [spring, c18]
    - [c18, cress]
    - [cress, c19]
    - [c19, exchange]
    - [rest, c22]
    - [c22, c21]
    - [c21, vaults]
    - [vaults, exchange]
    - [ferry, c21]
    - [c21, cress]
    - [cress, c20]
    - [c20, lock]
    - [c20, assay]
    # The west wing
    - [stilts, w4]
    - [w4, w1]
    - [w1, pearl]
    - [pearl, w2]
    - [w2, w3]
    - [w3, weir]
    - [weir, w4]
    - [weir, w6]
    - [w6, w5]
    - [w6, w7]
    - [w7, w9]
    - [w9, w8]
    - [w7, salt]
    - [stilts, w8]
    - [w8, w10]
    - [w10, w12]
    - [w12, brine]
    - [brine, w11]
    - [w11, salt]
    - [w9, w12]
    # From the centre to the west
    - [c3, w3]
    - [toll, w5]
    - [c4, salt]
    # The east wing
    - [landing, e10]
    - [e10, e8]
    - [e8, truffle]
    - [truffle, bracket]
    - [bracket, e3]
    - [e3, e2]
    - [e2, e1]
    - [e1, mould]
    - [mould, e4]
    - [e4, hall]
    - [hall, e5]
    - [landing, e9]
    - [e9, yeast]
    - [yeast, e10]
    - [e9, e7]
    - [yeast, e6]
    - [e6, truffle]
    - [e6, hall]
    # From the centre to the east
    - [c10, mould]
    - [lock, e5]
    - [c9, e7]
