"""The names and numbers that no pack changes."""

HOUSES = ("House Garnet", "House Azure", "House Jade", "House Amber")
# A colour's number is that of the seat that plays it.
COLOURS = ("red", "blue", "green", "yellow", "neutral")
NEUTRAL = 4
COLOUR_NUMBERS = {name: number for number, name in enumerate(COLOURS)}
NOBODY = NOWHERE = -1

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4
TROOPS = 40
SPIES = 5
HAND_SIZE = 5
MARKET_SLOTS = 6
MOST_ROUNDS = 200
# Borrowing stops after this many plays in a turn. Only cards that bring each other back can reach it.
MOST_PLAYS = 100

HEAD_STARTS = {2: (0, 8), 3: (0, 2, 3), 4: (0, 0, 1, 1)}
"""For each number of players, the VP that each place in the turn order starts with.

`benchmarks.demonweb_fairness` measures them.
"""

DEPLOY_COST = 1
ASSASSINATE_COST = 3
RETURN_SPY_COST = 3
GEM_COST = 1
GEM_WORTH = 3
TOTAL_CONTROL_VP = 2


def house_label(seat: int) -> str:
    """A house's name with its colour, for prompts, which a player may read before learning the names."""
    return f"{HOUSES[seat]} ({COLOURS[seat]})"
