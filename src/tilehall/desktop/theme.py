"""The window's colours."""

BACKGROUND = "#080a1c"
PANEL = "#12162b"
RAISED = "#252b4a"
LINE = "#414a75"
TEXT = "#f1eee7"
QUIET = "#aab1cc"
FADED = "#69708f"
GOLD = "#ffd166"
INK = "#241a00"
RED = "#d9304c"
DANGER = "#ff8f85"
GREEN = "#6df08f"
SUGGESTED = "#ff7ad9"
MANA = "#6fa8ff"
ICE = "#a8e6ff"
MAGIC = "#c9a6ff"
ROT = "#a9d94a"
SEATS = "#5fd4ff", "#ff9548"
MARK_COLOURS = {"stunned": ICE, "dispelled": MAGIC, "boosted": GREEN, "rot": ROT, "mana": MANA}
MARK_COLOURS |= {"weakened": DANGER, "exposed": DANGER, "relic": GOLD, "power": GOLD, "hatching": GOLD}
FORECAST_COLOURS = {"harm": DANGER, "gain": GREEN, "plain": TEXT, "death": "#ffffff"}
PROMPT_COLOURS = {"plain": TEXT, "quiet": QUIET, "hint": GOLD, "refusal": DANGER, "suggestion": SUGGESTED}
