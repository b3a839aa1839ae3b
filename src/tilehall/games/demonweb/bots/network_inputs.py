"""What the `expert` bot's network is told about two rival houses. No input names a card or a site."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.games.demonweb.bots.card_features import DECK_FEATURES
from tilehall.games.demonweb.bots.evaluation import HORIZONS, horizon_shares, rounds_left
from tilehall.games.demonweb.bots.map_features import FARTHEST, MapFeatures, SiteFeatures, site_features
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.constants import ASSASSINATE_COST, HAND_SIZE, NEUTRAL
from tilehall.games.demonweb.rules.position import Position


class Site(NamedTuple):
    """The pieces on a site, and the power that each of the two houses needs to get there."""

    at: int
    troops: bytes
    spies: int
    """A mask of the seats that have a spy there."""
    distance: int
    rivals_distance: int


class Hold(NamedTuple):
    """How firmly a house holds a site. The `_at_risk` inputs fall as it costs the other more to spoil."""

    troops: int
    spy: bool
    is_there: bool
    closeness: float
    margin: int
    points_at_risk: float
    influence_at_risk: float
    vp_at_risk: float
    total_control_at_risk: float


class Ground(NamedTuple):
    """What a site is, whoever holds it."""

    points: int
    size: int
    spaces: int
    neutrals: int
    marker_influence: int
    marker_vp: int
    in_triad: bool


class Stock(NamedTuple):
    """What a house has off the map, apart from its deck."""

    gems: int
    troops_left: int
    last_troops: int
    """How far the barracks has fallen below 8."""
    owed: int
    next_hand: float
    """The mean rate of the cards that the next hand comes from."""
    pile: int
    """How many cards are to be drawn before the next shuffle."""


class Clock(NamedTuple):
    """How far the game has got."""

    lead: int
    rounds_left: float
    early_round: int
    moved_first: bool
    is_setting_up: bool
    rivals_lost_cards: int


def _both(names: Sequence[str]) -> tuple[str, ...]:
    return (*names, *(f"rivals_{name}" for name in names))


PART_INPUTS = (*_both((*SiteFeatures._fields, *Hold._fields)), *(f"site_{name}" for name in Ground._fields))
MAP_INPUTS = _both(MapFeatures._fields)
DECK_INPUTS = (*DECK_FEATURES, "deck_size")
TOTAL_INPUTS = (*MAP_INPUTS, *_both(DECK_INPUTS), *_both(Stock._fields), *Clock._fields)


def site_inputs(board: Board, seat: int, rival: int, site: Site) -> list[float]:
    """Of the board, only its map is read."""
    place = board.map.locations[site.at]
    ground = Ground(
        place.points,
        place.size,
        place.size - sum(site.troops),
        sum(site.troops) - site.troops[seat] - site.troops[rival],
        place.control.influence,
        place.total_control.points,
        any(triad.sites >> site.at & 1 for triad in board.map.triads),
    )
    return [
        *_house_inputs(board, seat, site, site.distance, site.rivals_distance),
        *_house_inputs(board, rival, site, site.rivals_distance, site.distance),
        *ground,
    ]


def _house_inputs(board: Board, seat: int, site: Site, distance: int, threat: int) -> tuple[float, ...]:
    state = site.at, site.troops, bool(site.spies & ~(1 << seat)), distance
    features = site_features(board, seat, state) if distance <= FARTHEST else SiteFeatures()
    own, spaces = site.troops[seat], board.map.locations[site.at].size - sum(site.troops)
    margin = own - max(count for colour, count in enumerate(site.troops) if colour != seat)
    behind = max(0, own - max(count for colour, count in enumerate(site.troops[:NEUTRAL]) if colour != seat))
    to_draw_level = min(ASSASSINATE_COST * margin, behind + max(0, behind - spaces))
    risk = 1 / (1 + threat + to_draw_level) if margin > 0 else 0
    risk_to_total = 1 / (1 + threat) if features.total_control else 0
    hold = Hold(
        own,
        bool(site.spies >> seat & 1),
        not distance,
        1 / (1 + distance),
        max(-3, min(3, margin)),
        risk * features.points,
        risk * features.marker_influence,
        (risk_to_total or risk) * features.marker_vp,
        risk_to_total,
    )
    return *features, *hold


def next_cards(position: Position, seat: int, deck: Sequence[str], *, is_own: bool) -> Sequence[str]:
    """The cards that the seat's next hand comes from. Which of them are in that hand is hidden."""
    player = position.players[seat]
    if not is_own or seat != position.active or position.phase == "setup" or not position.turn.plays:
        return player.deck + player.hand
    return player.deck if len(player.deck) >= HAND_SIZE else deck


def phases_of(position: Position, seat: int, rival: int) -> tuple[float, ...]:
    """The share of each phase, once `seat` has finished its turn.

    In the first phase, only the rival has a turn left. The others are for so many rounds to go.
    """
    if position.end_reason:
        seats, first = len(position.players), position.first
        is_to_play = position.phase != "over" and (rival - first) % seats > (seat - first) % seats
        return is_to_play, *[0] * len(HORIZONS)
    return 0, *horizon_shares(max(1, rounds_left(position)))
