"""The parts of a match that a client needs only once: its cards, its locations and the prices."""

import copy

from typing_extensions import TypedDict

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.games.demonweb.content.cards import Card, lines_of
from tilehall.games.demonweb.content.effects import Aspect
from tilehall.games.demonweb.content.emblems import Shape, emblem_named, emblem_of
from tilehall.games.demonweb.content.map_models import Income, Location
from tilehall.games.demonweb.content.wording import bonus_text, card_text, resources_text
from tilehall.games.demonweb.rules import constants
from tilehall.games.demonweb.rules.board_map import BoardMap
from tilehall.games.demonweb.rules.masks import bits_of
from tilehall.games.demonweb.rules.match_content import content_of


class CardFace(TypedDict):
    name: str
    cost: int | None
    """Null for a card that is never for sale."""
    aspect: Aspect | None
    type: str
    deckVp: int
    innerVp: int
    text: list[str]
    emblem: list[Shape]
    picture: str | None
    """A data URL, which is shown in place of the emblem if it can be decoded."""
    symbol: list[Shape]
    """The emblem of its aspect. It is empty for a card with none."""
    plain: bool
    """It gives only power and influence, so `play-all` plays it."""


class LocationCard(TypedDict):
    title: str
    size: int
    points: int
    facts: list[str]


class TriadCard(TypedDict):
    sites: list[str]
    bonuses: dict[str, str]
    """The text of each tier's bonus."""


class House(TypedDict):
    name: str
    colour: str


class Prices(TypedDict):
    deploy: int
    assassinate: int
    returnSpy: int
    takeGem: int
    gemWorth: int


class DemonwebForm(TypedDict):
    houses: list[House]
    headStarts: list[list[int]]
    """For each number of players, the VP that each place in the turn order starts with."""


class DemonwebDisplay(TypedDict):
    houses: list[House]
    cards: dict[str, CardFace]
    junk: str | None
    """The junk card's id, or null if no card hands it out."""
    locations: dict[str, LocationCard]
    triads: list[TriadCard]
    prices: Prices
    drawing: Json
    """The request to the `demonweb-drawing` tool for this map."""


def houses_of(seats: int) -> list[House]:
    return [{"name": constants.HOUSES[seat], "colour": constants.COLOURS[seat]} for seat in range(seats)]


def face_of(card: Card, *, for_sale: bool, plain: bool = False) -> CardFace:
    """All that is needed to draw the card."""
    return {
        "name": card.name,
        "cost": card.cost if for_sale else None,
        "aspect": card.aspect,
        "type": card.type,
        "deckVp": card.deck_vp,
        "innerVp": card.inner_vp,
        "text": lines_of(card.text) or card_text(card),
        "emblem": emblem_of(card),
        "picture": card.picture or None,
        "symbol": emblem_named(card.aspect) if card.aspect else [],
        "plain": plain,
    }


def display_of(setup: Setup) -> DemonwebDisplay:
    content, assembled = content_of(setup), setup.content["map"]
    catalogue, board_map = content.catalogue, content.map
    unsold = {*catalogue.starters, catalogue.junk}
    laid = {key: assembled[key] for key in ("format", "hexes", "sections")}
    return {
        "houses": houses_of(setup.seats),
        "cards": {
            name: face_of(card, for_sale=name not in unsold, plain=name in catalogue.plain)
            for name, card in catalogue.cards.items()
        },
        "junk": catalogue.junk if catalogue.junk_pile else None,
        "locations": {name: _location_card(board_map, at) for at, name in enumerate(board_map.ids)},
        "triads": [
            {
                "sites": board_map.ids_of(sites),
                "bonuses": {
                    "presence": bonus_text(bonuses.presence),
                    "control": bonus_text(bonuses.control),
                    "totalControl": bonus_text(bonuses.total_control),
                },
            }
            for sites, bonuses in board_map.triads
        ],
        "prices": {
            "deploy": constants.DEPLOY_COST,
            "assassinate": constants.ASSASSINATE_COST,
            "returnSpy": constants.RETURN_SPY_COST,
            "takeGem": constants.GEM_COST,
            "gemWorth": constants.GEM_WORTH,
        },
        "drawing": copy.deepcopy({"board": setup.content["board"], "map": laid}),
    }


def _location_card(board_map: BoardMap, at: int) -> LocationCard:
    location = board_map.locations[at]
    return {
        "title": board_map.titles[at],
        "size": location.size,
        "points": location.points,
        "facts": [*_facts(location), _neighbours_text(board_map, at)],
    }


def _neighbours_text(board_map: BoardMap, at: int) -> str:
    """Lists a location's neighbours, so that a screen reader's user can tell apart tunnels with one title."""
    adjacent = board_map.nearby[at] & ~(1 << at)
    names = [board_map.titles[site] for site in bits_of(adjacent & board_map.sites)]
    if tunnels := (adjacent & ~board_map.sites).bit_count():
        names.append("a tunnel" if tunnels == 1 else f"{tunnels} tunnels")
    *others, last = names or ["nothing"]
    return f"Next to {', '.join(others)} and {last}." if others else f"Next to {last}."


def _facts(location: Location) -> list[str]:
    if not location.is_site:
        return []
    facts = [
        f"At the end: {location.points} VP for control, {constants.TOTAL_CONTROL_VP} more for total control."
    ]
    if location.has_marker:
        control, total = _income(location.control), _income(location.total_control)
        facts.append(f"Its marker pays each turn: {control} for control, or {total} for total control.")
    return facts


def _income(face: Income) -> str:
    return resources_text(influence=face.influence, vp=face.points) or "nothing"
