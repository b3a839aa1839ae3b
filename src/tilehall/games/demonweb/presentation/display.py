"""What a client needs once, to draw a match: its cards, its locations and the prices."""

import copy
from typing import get_args

from typing_extensions import TypedDict

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.games.demonweb.content.cards import Card
from tilehall.games.demonweb.content.effects import Aspect
from tilehall.games.demonweb.content.emblems import Shape, emblem_named, emblem_of
from tilehall.games.demonweb.content.map_models import Income, Location
from tilehall.games.demonweb.content.wording import card_text, resources
from tilehall.games.demonweb.rules import constants as figures
from tilehall.games.demonweb.rules.board_map import Caverns, each
from tilehall.games.demonweb.rules.match_content import content_of
from tilehall.games.demonweb.rules.turns import bonus_text


class CardFace(TypedDict):
    name: str
    cost: int | None
    """Null for one that is never for sale."""
    aspect: Aspect | None
    type: str
    deckVp: int
    innerVp: int
    text: list[str]
    emblem: list[Shape]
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
    """By tier."""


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


class DemonwebDisplay(TypedDict):
    houses: list[House]
    cards: dict[str, CardFace]
    junk: str | None
    """Null if no card hands it out."""
    aspects: dict[str, list[Shape]]
    locations: dict[str, LocationCard]
    triads: list[TriadCard]
    prices: Prices
    drawing: Json
    """The request to the `demonweb-drawing` tool for this map."""


def houses_of(seats: int) -> list[House]:
    return [{"name": figures.HOUSES[seat], "colour": figures.COLOURS[seat]} for seat in range(seats)]


def _face(card: Card, *, for_sale: bool, plain: bool) -> CardFace:
    return {
        "name": card.name,
        "cost": card.cost if for_sale else None,
        "aspect": card.aspect,
        "type": card.type,
        "deckVp": card.deck_vp,
        "innerVp": card.inner_vp,
        "text": card_text(card),
        "emblem": emblem_of(card),
        "plain": plain,
    }


def display_of(setup: Setup) -> DemonwebDisplay:
    content, assembled = content_of(setup), setup.content["map"]
    catalogue, caverns = content.cards, content.caverns
    unsold = {*catalogue.starters, catalogue.junk}
    laid = {key: assembled[key] for key in ("format", "hexes", "sections")}
    return {
        "houses": houses_of(setup.seats),
        "cards": {
            name: _face(card, for_sale=name not in unsold, plain=name in catalogue.plain)
            for name, card in catalogue.cards.items()
        },
        "junk": catalogue.junk if catalogue.junk_pile else None,
        "aspects": {aspect: emblem_named(aspect) for aspect in get_args(Aspect)},
        "locations": {name: _location_card(caverns, at) for at, name in enumerate(caverns.ids)},
        "triads": [
            {
                "sites": caverns.named(sites),
                "bonuses": {
                    "presence": bonus_text(bonuses.presence),
                    "control": bonus_text(bonuses.control),
                    "totalControl": bonus_text(bonuses.total_control),
                },
            }
            for sites, bonuses in caverns.triads
        ],
        "prices": {
            "deploy": figures.DEPLOY_COST,
            "assassinate": figures.ASSASSINATE_COST,
            "returnSpy": figures.RETURN_SPY_COST,
            "takeGem": figures.GEM_COST,
            "gemWorth": figures.GEM_WORTH,
        },
        "drawing": copy.deepcopy({"board": setup.content["board"], "map": laid}),
    }


def _location_card(caverns: Caverns, at: int) -> LocationCard:
    location = caverns.locations[at]
    return {
        "title": caverns.titles[at],
        "size": location.size,
        "points": location.points,
        "facts": [*_facts(location), _ways_on(caverns, at)],
    }


def _ways_on(caverns: Caverns, at: int) -> str:
    """Tunnels near one site share a title, so this is how a listener tells them apart."""
    next_door = caverns.nearby[at] & ~(1 << at)
    ways = [caverns.titles[site] for site in each(next_door & caverns.sites)]
    if tunnels := (next_door & ~caverns.sites).bit_count():
        ways.append("a tunnel" if tunnels == 1 else f"{tunnels} tunnels")
    *others, last = ways or ["nothing"]
    return f"Next to {', '.join(others)} and {last}." if others else f"Next to {last}."


def _facts(location: Location) -> list[str]:
    if not location.is_site:
        return []
    facts = [
        f"At the end: {location.points} VP for control, {figures.TOTAL_CONTROL_VP} more for total control."
    ]
    if location.has_marker:
        control, total = _income(location.control), _income(location.total_control)
        facts.append(f"Its marker pays each turn: {control} for control, or {total} for total control.")
    return facts


def _income(face: Income) -> str:
    return resources(influence=face.influence, vp=face.points) or "nothing"
