"""Reads a stored snapshot, and refuses one that no game could have reached."""

from collections import Counter
from itertools import pairwise

from pydantic import RootModel

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote
from tilehall.core.rng import Rng
from tilehall.core.validation import check_format, parse
from tilehall.games.skirmish.content.cards import Content
from tilehall.games.skirmish.rules.board import MANA_TILES
from tilehall.games.skirmish.rules.duel import MAX_HAND, MAX_MANA, LastAction, Side
from tilehall.games.skirmish.rules.state import SNAPSHOT_VERSION, DuelState, build_duel
from tilehall.games.skirmish.rules.wire import Snapshot, UnitJson
from tilehall.grid.square import STEPS

# No game reaches this number, and a browser can still hold it exactly.
_MAX_NUMBER = 1_000_000


def read_snapshot(content: Content, snapshot: Json) -> DuelState:
    """Returns the stored duel, or raises `BadInput` with the reason that it is impossible."""
    check_format(snapshot, "snapshot", SNAPSHOT_VERSION, key="version")
    data = parse(RootModel[Snapshot], snapshot).root
    sides = [
        Side(each["deck"], sorted(each["hand"]), sorted(each["spent"]), each["mana"], each["fullMana"])
        for each in data["sides"]
    ]
    for side, faction in zip(sides, content.factions, strict=True):
        if Counter(side.deck + side.hand + side.spent) != Counter(faction.deck):
            raise BadInput(f"its cards are not the deck of the {faction.name}")
        if len(side.hand) > MAX_HAND:
            raise BadInput(f"a hand holds at most {MAX_HAND} cards, not {len(side.hand)}")
        if side.full_mana > MAX_MANA or side.mana > side.full_mana + len(MANA_TILES):
            raise BadInput(f"nobody can have {quote(side.mana)} of {quote(side.full_mana)} mana")
    for unit in data["units"]:
        _check_unit(content, unit)
    if max(data["turn"], data["nextId"], data["drawn"]) > _MAX_NUMBER or data["nextId"] < len(sides):
        raise BadInput("its turn, nextId or drawn is not one that a game reaches")
    try:
        seed = int(data["seed"])
    except ValueError:
        raise BadInput(f"seed: it should be a whole number, not {quote(data['seed'])}") from None
    duel = build_duel(content, data, sides, Rng(seed, data["drawn"]))
    if Counter(duel.mana_tiles) - Counter(MANA_TILES):
        raise BadInput("its mana tiles are not among the board's")
    if duel.last and not _can_be_drawn(content, duel.last):
        raise BadInput(f"last: no {duel.last.verb} has those cells and that card")
    if len({unit.id for unit in duel.units.values() if unit.id < duel.next_id}) != len(data["units"]):
        raise BadInput("its units do not each have a cell and an id of their own")
    return duel


def _check_unit(content: Content, unit: UnitJson) -> None:
    faction, name = content.factions[unit["seat"]], f"unit {quote(unit['id'])}"
    if unit["id"] < len(content.factions):
        if (unit["id"], unit["card"]) != (unit["seat"], faction.general.id):
            raise BadInput(f"{name} should be the general of seat {unit['id']}")
    elif not any(card.id == unit["card"] and not card.spell for card in faction.cards):
        raise BadInput(f"{name}: {quote(unit['card'])} is not a minion of the {faction.name}")
    if unit["health"] > unit["fullHealth"] or max(unit["attack"], unit["fullHealth"]) > _MAX_NUMBER:
        raise BadInput(f"{name} has more health or attack than it can")


def _can_be_drawn(content: Content, last_action: LastAction) -> bool:
    """Checks the last action only as far as is needed to draw its markers."""
    cells = last_action.cells
    if last_action.verb == "play":
        return len(cells) == 1 and last_action.card in content.factions[last_action.seat].deck
    if last_action.card is not None or len(set(cells)) != len(cells):
        return False
    if last_action.verb == "attack":
        return len(cells) == 2
    return len(cells) > 1 and all((b[0] - a[0], b[1] - a[1]) in STEPS for a, b in pairwise(cells))
