"""The features of the map that the planning bots weigh. Their names are keys in weights.json."""

from collections.abc import Iterator
from typing import NamedTuple

from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.constants import ASSASSINATE_COST, NEUTRAL, RETURN_SPY_COST
from tilehall.games.demonweb.rules.masks import bits_of
from tilehall.games.demonweb.rules.scoring import tier_of

# These distances are in power. Sites further away than `FARTHEST` are ignored.
FARTHEST = 5
_ONE_TURN = 3


class SiteFeatures(NamedTuple):
    """What one site gives a seat, or could give. The `_near` and `_far` features fall as the cost rises."""

    points: int = 0
    total_control: bool = False
    marker_influence: int = 0
    marker_vp: int = 0
    points_now: int = 0
    """The points that one ordinary turn could win."""
    points_near: float = 0
    points_far: float = 0
    points_to_steal: float = 0
    marker_near: float = 0
    filling_near: float = 0
    marker_vp_near: float = 0
    marker_vp_far: float = 0


class MapFeatures(NamedTuple):
    """The features of a seat's pieces that belong to no one site."""

    spies_out: int
    gems_underfoot: int
    gems_near: int
    spaces: int
    targets: int
    triad_sites: int
    triad_income: int


SiteState = tuple[int, bytes, bool, int]
"""A site, its troops, whether an opponent has a spy there, and the power that it takes to get there."""


def nearby_sites(board: Board, seat: int) -> Iterator[SiteState]:
    """The sites that the seat could reach with at most `FARTHEST` power."""
    board_map, free = board.map, board.free
    spied = 0
    for other, spies in enumerate(board.spies):
        spied |= spies if other != seat else 0
    rings, seen = [board.presence(seat)], 0
    for distance in range(FARTHEST + 1):
        rings[distance] = ring = rings[distance] & ~seen
        seen |= ring
        for at in bits_of(ring & board_map.sites):
            yield at, bytes(board.troops(at)), bool(spied >> at & 1), distance
        # Passing a free location takes a deploy, and passing a full one takes a kill as well.
        cleared = rings[distance - ASSASSINATE_COST] & ~free if distance >= ASSASSINATE_COST else 0
        rings.append(board_map.with_neighbours(ring & free | cleared) if distance < FARTHEST else 0)


def site_features(board: Board, seat: int, site_state: SiteState) -> SiteFeatures:
    at, troops, spied, distance = site_state
    site = board.map.locations[at]
    own, enemy_troops = troops[seat], [count for colour, count in enumerate(troops) if colour != seat]
    if own == site.size and not spied:
        return SiteFeatures(site.points, True, site.total_control.influence, site.total_control.points)
    to_fill = distance + site.size - own + ASSASSINATE_COST * sum(enemy_troops) + RETURN_SPY_COST * spied
    more = site.total_control.points - site.control.points
    filling = SiteFeatures(
        filling_near=1 / (1 + to_fill),
        marker_vp_near=more / (1 + to_fill),
        marker_vp_far=more / (6 + to_fill),
    )
    if own > max(enemy_troops):
        face = site.control
        return filling._replace(points=site.points, marker_influence=face.influence, marker_vp=face.points)
    behind = max(enemy_troops) + 1 - own
    deploys = min(behind, site.size - sum(troops))
    swaps, kills = divmod(behind - deploys, 2)
    cost = distance + deploys + swaps * (ASSASSINATE_COST + 1) + kills * ASSASSINATE_COST
    held = troops.count(max(troops)) == 1 and troops.index(max(troops)) != NEUTRAL
    return filling._replace(
        points_now=site.points * (cost <= _ONE_TURN),
        points_near=site.points / (1 + cost),
        points_far=site.points / (6 + cost),
        points_to_steal=held * site.points / (1 + cost),
        marker_near=(site.control.influence + site.control.points) / (1 + cost),
    )


def map_features(board: Board, seat: int) -> MapFeatures:
    held, presence, enemies = board.occupied[seat], board.presence(seat), 0
    for colour, theirs in enumerate(board.occupied):
        enemies |= theirs if colour != seat else 0
    sites = income = 0
    for triad in board.map.triads:
        sites += (triad.sites & held).bit_count()
        if tier := tier_of(board, triad, seat):
            bonus = triad.bonus(tier)
            income += bonus.trophies + bonus.vp + bonus.power + bonus.influence
    return MapFeatures(
        board.spies[seat].bit_count(),
        (board.gems & held).bit_count(),
        (board.gems & presence & board.free & ~held).bit_count(),
        min(4, (board.free & presence).bit_count()),
        min(3, (enemies & presence).bit_count()),
        sites,
        income,
    )
