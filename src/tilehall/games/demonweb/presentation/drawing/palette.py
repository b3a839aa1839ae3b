"""The colours of a map."""

NIGHT = "#0d0a1a"
INK = "#1c1433"
RIM = "#7d6cc0"
PASSAGE = "#a999e6"
PALE = "#e9e2ff"
PARCHMENT = "#efe6d2"
GOLD = "#ffd166"
MARKER = "#ff8a70"
GEM = "#4df0d0"
LINK = "#ffffff"
ALARM = "#ff4d6d"

# The middle and the edge of a tile's rock, by category.
ROCK = {
    "A": ("#6a2f86", "#2f1650"),
    "B": ("#24507f", "#14224a"),
    "C": ("#41338a", "#1d1748"),
    "X": ("#7a3558", "#331634"),
}
