"""Ways to start a Demonweb game whose first turn is known, although the server deals the cards."""

SMALL_MAP = {"layout": "2-player-compact"}


def starter_deck(*effects, name="Test Card"):
    """A pack whose starting deck is ten copies of one card with those effects."""
    return {"starterCards": [{"name": name, "copies": 10, "effects": list(effects)}]}


def start_first_turn(driver, pack=None, seats="me,bot:easy", **options):
    """Start a game, and play up to this screen's first turn."""
    setup = driver.start_on_seeded_map(seats, pack=pack, **{**SMALL_MAP, **options})
    return setup, driver.play_until(setup, lambda state: state["view"]["round"])


def start_without_bots(driver, pack, **options):
    """Start with two people at one screen, so that no bot moves first. Also return the mover's colour."""
    setup, state = start_first_turn(driver, pack, "me,me", **options)
    driver.button("Show my hand").click()
    return setup, state, ["red", "blue"][state["toMove"]]


def first_action(state, verb):
    """The first legal action with that verb."""
    return next(action for action in state["actions"] if action.split()[0] == verb)
