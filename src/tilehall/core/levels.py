"""What each level of bot is like, in the words that a player chooses by."""

ABOUT_LEVELS = {
    "random": "Plays any legal move",
    "easy": "Takes what looks best now",
    "normal": "Plans its whole turn",
    "hard": "Compares many more plans",
    "expert": "The strongest and slowest",
}
