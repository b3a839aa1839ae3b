"""The names and numbers that no pack changes."""

HOUSES = ("House Garnet", "House Azure", "House Jade", "House Amber")
# A seat's number is its colour's.
COLOURS = ("red", "blue", "green", "yellow", "neutral")
NEUTRAL = 4
COLOUR_NUMBERS = {name: number for number, name in enumerate(COLOURS)}
NOBODY = NOWHERE = -1

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4
TROOPS = 40
SPIES = 5
HAND = 5
ROW = 6
MOST_ROUNDS = 200
# Far more than an honest turn has. Only cards that bring each other back can reach it.
MOST_PLAYS = 100

DEPLOY_COST = 1
ASSASSINATE_COST = 3
RETURN_SPY_COST = 3
GEM_COST = 1
GEM_WORTH = 3
TOTAL_CONTROL_VP = 2


def named(seat: int) -> str:
    """For a prompt, which may be read before the houses' names have been learnt."""
    return f"{HOUSES[seat]} ({COLOURS[seat]})"
