# Two tiles and a layout for them.
format: 1
name: Two caves
orientation: pointy
tiles:
  - id: A1
    category: A
    region: The Well
    locations:
      - name: Deep Well
        short: well
        size: 3
        neutrals: 2
        points: 4
        control: {influence: 1, points: 0}
        totalControl: {influence: 1, points: 2}
        position: {x: 0.45, y: 0.5}
      - {short: stair, position: {x: 0.8, y: 0.5}}
    paths:
      - [well, stair]
    edgeConnections:
      - {edge: E-mid, location: stair}
      - {edge: NW, location: well}
  - id: B1
    category: B
    region: The Porch
    locations:
      - {name: Last Camp, short: camp, size: 2, points: 2, start: true, position: {x: 0.5, y: 0.5}}
    edgeConnections:
      - {edge: SE-mid, location: camp}
layouts:
  pair:
    playerCount: 2
    layout:
      - {position: {q: 0, r: 0}, tilePool: [A1]}
      - {position: {q: 1, r: 0}, tilePool: [B1]}
