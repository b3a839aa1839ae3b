"""Checks a hand-written position against the map and the cards of its match."""

from collections import Counter
from collections.abc import Collection, Iterator

from tilehall.content.report import KeyPath, Report
from tilehall.core.quoting import quote, suggest
from tilehall.games.demonweb.content.position import Troops, WrittenPosition
from tilehall.games.demonweb.rules.board_map import BoardMap
from tilehall.games.demonweb.rules.catalogue import Catalogue
from tilehall.games.demonweb.rules.constants import COLOURS, NEUTRAL, SPIES, TROOPS
from tilehall.games.demonweb.rules.match_content import MatchContent


def named_cards(written: WrittenPosition) -> Iterator[tuple[KeyPath, str]]:
    """Each card that the position names, with its place in the file."""
    piles: dict[KeyPath, list[str] | None] = {}
    for seat, player in enumerate(written.players):
        piles["players", seat, "hand"], piles["players", seat, "deck"] = player.hand, player.deck
        piles["players", seat, "discard"] = player.discard
        piles["players", seat, "innerCircle"] = player.inner_circle
    piles["playArea",], piles["devoured",] = written.play_area, written.devoured
    piles["market",], piles["marketDeck",] = written.market, written.market_deck
    for path, pile in piles.items():
        yield from (((*path, number), card) for number, card in enumerate(pile or ()))


def check_position(written: WrittenPosition, content: MatchContent, seats: int, report: Report) -> None:
    """Reports what is wrong with it."""
    if written.to_move is not None and written.to_move >= seats:
        report.fault(("toMove",), f"there is no seat {written.to_move}; the last is {seats - 1}")
    if len(written.players) > seats:
        report.fault(("players",), f"it lists {len(written.players)}, and the game has {seats}")
    _check_cards(written, content.catalogue, seats, report)
    _check_troops(written, content.map, seats, report)
    for seat, player in enumerate(written.players):
        path = "players", seat, "spiesAt"
        if len(player.spies_at) > SPIES:
            report.fault(path, f"a house has only {SPIES} spies")
        _check_places(player.spies_at, content.map.sites, "is not a site", path, content.map, report)
    _check_places(
        written.gems or [], content.map.gems, "has no gem in this game", ("gems",), content.map, report
    )


def _is_known(noun: str, name: str, known: Collection[str], path: KeyPath, report: Report) -> bool:
    if name not in known:
        report.fault(path, f"this game has no {noun} {quote(name)}; {suggest(name, known)}")
    return name in known


def _check_cards(written: WrittenPosition, catalogue: Catalogue, seats: int, report: Report) -> None:
    copies, used = catalogue.all_cards(seats), Counter[str]()
    for path, card in named_cards(written):
        if not _is_known("card", card, catalogue.cards, path, report):
            continue
        used[card] += 1
        if path[0] in ("market", "marketDeck") and card not in catalogue.market:
            report.fault(path, f"{quote(card)} is not from a half-deck, so it cannot be in the market")
        elif card == catalogue.junk and path[-2] in ("innerCircle", "devoured"):
            report.fault(path, "junk is never promoted or devoured")
        elif used[card] == copies[card] + 1:
            report.fault(path, f"this game has {copies[card]} of {quote(card)}, and this is one more")
    for card, left in written.supply.items():
        spare = max(0, copies[card] - used[card])
        if _is_known("supply card", card, catalogue.supply, ("supply", card), report) and left > spare:
            report.fault(("supply", card), f"only {spare} are left for the pile")


def _check_troops(written: WrittenPosition, board_map: BoardMap, seats: int, report: Report) -> None:
    groups: dict[KeyPath, Troops] = {("troops", name): troops for name, troops in written.troops.items()}
    groups |= {("players", seat, "trophies"): player.trophies for seat, player in enumerate(written.players)}
    for path, troops in groups.items():
        for absent in range(seats, NEUTRAL):
            if troops.counts[absent]:
                report.fault((*path, COLOURS[absent]), f"nobody plays {COLOURS[absent]} with {seats} players")
    for name, troops in written.troops.items():
        if _is_known("location", name, board_map.numbers, ("troops", name), report):
            size = board_map.sizes[board_map.numbers[name]]
            if sum(troops.counts) > size:
                report.fault(("troops", name), f"it has room for {size}, not {sum(troops.counts)}")
    for seat in range(seats):
        barracks = written.player(seat).troops
        if (total := written.troops_out(seat) + (barracks or 0)) > TROOPS:
            cause = f"{COLOURS[seat]} has {total} troops in all, trophies included; a house has {TROOPS}"
            report.fault(("players", seat, "troops") if barracks else ("troops",), cause)


def _check_places(
    names: list[str], allowed: int, refusal: str, path: KeyPath, board_map: BoardMap, report: Report
) -> None:
    """Each name must be a different location of the mask `allowed`."""
    for number, name in enumerate(names):
        if not _is_known("location", name, board_map.numbers, (*path, number), report):
            continue
        if not allowed >> board_map.numbers[name] & 1:
            report.fault((*path, number), f"{quote(name)} {refusal}")
        elif name in names[:number]:
            report.fault((*path, number), f"{quote(name)} is listed twice")
