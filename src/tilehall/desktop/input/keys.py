"""What each key does. Keys have SDL's names, in lower case."""

from tilehall.games.skirmish.rules.duel import MAX_HAND

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
FOCUS_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
HAND_SLOTS = {str(slot + 1): slot for slot in range(MAX_HAND)}
COMMANDS = {"r": "replace", "e": "end", "z": "undo", "y": "redo", "m": "mute", "t": "attack region"}
COMMANDS |= {"h": "help", "f1": "help", "-": "quieter", "=": "louder", "+": "louder"}
COMMANDS |= {"g": "suggest", "p": "play suggestion", "a": "motion", "n": "games"}
COMMANDS |= {"q": "power", "7": "power", "k": "keep", "d": "deck"}
CONFIRM_KEYS = "return", "enter", "space"

KEY_HELP = {
    "Click or drag": "Select, then act",
    "Right click, Esc": "Cancel, or take a card back",
    "Arrows": "Move the cursor",
    "Enter, Space": "Act at the cursor",
    "1 to 6": "Pick a card",
    "R": "Replace or swap",
    "K": "Keep the opening hand",
    "Q, 7": "Pick your power",
    "E": "End the turn",
    "Z, Y": "Undo, redo",
    "G, P": "Suggest a move, play it",
    "D": "Deck lists",
    "N": "Other games",
    "T": "Attack region",
    "A": "Less or more motion",
    "M": "Mute",
    "−, +": "Volume",
    "H, F1": "Help",
}
"""The list of keys on the help page."""
