layouts:
  2-player:
    playerCount: 2
    layout:
      - {position: {q: 0, r: -2}, category: B, tilePool: [B1, B2]}
      - {position: {q: 0, r: -1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 1, r: -1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: -1, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 0, r: 0}, category: A, tilePool: [A1, A2, A3, A4, A5, A6, A7, A8, A9]}
      - {position: {q: 1, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: -1, r: 1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 0, r: 1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 0, r: 2}, category: B, tilePool: [B1, B2]}
  2-player-compact:
    playerCount: 2
    layout:
      - {position: {q: 0, r: -1}, category: B, tilePool: [B1, B2]}
      - {position: {q: -1, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 1, r: -1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 0, r: 0}, category: A, tilePool: [A1, A2, A3, A4, A5, A6, A7, A8, A9]}
      - {position: {q: -1, r: 1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 1, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 0, r: 1}, category: B, tilePool: [B1, B2]}
  3-player:
    playerCount: 3
    layout:
      - {position: {q: 0, r: -1}, category: B, tilePool: [B1, B2, B3]}
      - {position: {q: 0, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 0, r: 1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 0, r: 2}, category: B, tilePool: [B1, B2, B3]}
      - {position: {q: 1, r: -1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 1, r: 0}, category: A, tilePool: [A1, A2, A3, A4, A5, A6, A7, A8, A9]}
      - {position: {q: 1, r: 1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 2, r: -1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 2, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 3, r: -1}, category: B, tilePool: [B1, B2, B3]}
  4-player:
    playerCount: 4
    layout:
      - {position: {q: -1, r: -1}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: 1, r: -2}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: 0, r: -1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: -2, r: 1}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: -1, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 0, r: 0}, category: A, tilePool: [A1, A2, A3, A4, A5, A6, A7, A8, A9]}
      - {position: {q: 1, r: -1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 2, r: -1}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: -1, r: 1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 0, r: 1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: 1, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6]}
      - {position: {q: -1, r: 2}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: 1, r: 1}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: 0, r: -2}, category: C, tilePool: [C7, C8]}
      - {position: {q: 0, r: 2}, category: C, tilePool: [C7, C8]}
  4-player-compact:
    playerCount: 4
    layout:
      - {position: {q: -1, r: -1}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: 1, r: -2}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: 0, r: -1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6, C7, C8]}
      - {position: {q: -2, r: 1}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: -1, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6, C7, C8]}
      - {position: {q: 0, r: 0}, category: A, tilePool: [A1, A2, A3, A4, A5, A6, A7, A8, A9]}
      - {position: {q: 1, r: -1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6, C7, C8]}
      - {position: {q: 2, r: -1}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: -1, r: 1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6, C7, C8]}
      - {position: {q: 0, r: 1}, category: C, tilePool: [C1, C2, C3, C4, C5, C6, C7, C8]}
      - {position: {q: 1, r: 0}, category: C, tilePool: [C1, C2, C3, C4, C5, C6, C7, C8]}
      - {position: {q: -1, r: 2}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
      - {position: {q: 1, r: 1}, category: B, tilePool: [B1, B2, B3, B4, B5, B6]}
