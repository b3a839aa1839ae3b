"""Checks a hand-written position, and starts a duel from one."""

from collections.abc import Sequence

from tilehall.content.report import KeyPath, Report
from tilehall.core.quoting import quote, suggest
from tilehall.core.rng import Rng
from tilehall.core.validation import parse
from tilehall.games.skirmish.content.effects import Grant
from tilehall.games.skirmish.content.match_content import Content
from tilehall.games.skirmish.content.pack import Pack
from tilehall.games.skirmish.content.position import PlacedUnit, Position
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.duel import Relic, Side
from tilehall.games.skirmish.rules.resolver import Resolver
from tilehall.games.skirmish.rules.state import DuelState
from tilehall.games.skirmish.rules.turns import mana_on_turn
from tilehall.games.skirmish.rules.units import NEVER, SPENT, Unit, changed, new_unit, plain_change


def faction_in(position: Position, pack: Pack, seat: int) -> str | None:
    """The faction that the position gives the seat, by name or by placing its general."""
    placed = {unit.card for unit in position.units if unit.seat == seat}
    return position.side(seat).faction or next((it.id for it in pack.factions if it.general in placed), None)


def check_position(position: Position, pack: Pack, factions: Sequence[str], report: Report) -> None:
    """Reports what is wrong with it, when the seats play those factions."""

    def check_card(card_id: str, path: KeyPath, *types: str) -> None:
        if (card := pack.cards_by_id.get(card_id)) is None:
            report.fault(path, f"there is no card {quote(card_id)}; {suggest(card_id, pack.cards_by_id)}")
        elif card.type not in types or (card.token and "spell" in types):
            report.fault(
                path, f"{quote(card_id)} is a {'token' if card.token else card.type}, which cannot go here"
            )

    if None not in (position.turn, position.to_move) and (position.turn or 0) % 2 != position.to_move:
        report.fault(("toMove",), f"turn {position.turn} is the other seat's; seat 0 has the even turns")
    for seat, side in enumerate(position.sides):
        if side.faction not in (None, factions[seat]):
            report.fault(
                ("sides", seat, "faction"), f"that seat's deck is of the faction {quote(factions[seat])}"
            )
        for key, pile in (("hand", side.hand), ("deck", side.deck or [])):
            for number, card in enumerate(pile):
                check_card(card, ("sides", seat, key, number), "minion", "spell", "relic")
        for number, relic in enumerate(side.relics):
            check_card(relic.card, ("sides", seat, "relics", number, "card"), "relic")
    for number, unit in enumerate(position.units):
        check_card(unit.card, ("units", number, "card"), "minion", "general")
        if unit.health and unit.full_health and unit.health > unit.full_health:
            report.fault(("units", number, "health"), "it is more than fullHealth")
    _check_cells(position, pack, [pack.factions_by_id[faction].general for faction in factions], report)


def _check_cells(position: Position, pack: Pack, generals: Sequence[str], report: Report) -> None:
    placed, taken = set[int](), set[tuple[int, ...]]()
    for key, cells in (("units", [it.at for it in position.units]), ("rot", [it.at for it in position.rot])):
        for number, at in enumerate(cells):
            if tuple(at) not in board.NEIGHBOURS and not report.has_placeholder((key, number, "at")):
                report.fault(
                    (key, number, "at"),
                    f"{quote(at)} is off the board, which runs from [0, 0] to [8, 4]",
                )
    for number, unit in enumerate(position.units):
        if tuple(unit.at) in taken and not report.has_placeholder(("units", number, "at")):
            report.fault(("units", number, "at"), "another unit stands there")
        taken.add(tuple(unit.at))
        if (card := pack.cards_by_id.get(unit.card)) and card.type == "general":
            if unit.card != generals[unit.seat] or unit.seat in placed:
                report.fault(
                    ("units", number, "card"),
                    f"seat {unit.seat} has one general, {quote(generals[unit.seat])}",
                )
            placed.add(unit.seat)
    for seat in {0, 1} - placed:
        if board.START_CELLS[seat] in taken:
            report.fault(("units",), f"seat {seat}'s general is left out, and its starting cell is taken")
    tiles = [tuple(at) for at in position.mana_tiles or []]
    for number, tile in enumerate(tiles):
        if tile not in board.MANA_TILES or tile in tiles[:number] or tile in taken:
            report.fault(
                ("manaTiles", number), "an orb lies on [4, 0], [4, 4] or [5, 2], once, and under no unit"
            )


def start_from_position(content: Content, rng: Rng) -> DuelState:
    position = parse(Position, content.position)
    turn = position.turn if position.turn is not None else position.to_move or 0
    duel = DuelState(content, rng.copy(), [], turn=turn, replaced=position.replaced)
    for seat, deck in enumerate(content.decks):
        assert deck is not None
        given, cards = position.side(seat), deck.copies
        duel.rng.shuffle(cards)
        usual = mana_on_turn(turn if turn % 2 == seat else max(seat, turn - 1))
        full = max(usual, given.mana or 0) if given.full_mana is None else given.full_mana
        side = Side(deck.faction, cards if given.deck is None else given.deck[::-1], sorted(given.hand))
        side.mana, side.full_mana = full if given.mana is None else given.mana, full
        side.power_ready, side.relics = (
            given.power_ready,
            tuple(Relic(it.card, it.charges) for it in given.relics),
        )
        duel.sides.append(side)
    for placed in position.units:
        is_general = content.cards[placed.card].type == "general"
        duel.put(
            (placed.at[0], placed.at[1]), _unit(duel, placed, placed.seat if is_general else duel.next_id)
        )
        duel.next_id += not is_general
    for seat in sorted({0, 1} - duel.generals().keys()):
        general = content.cards[content.factions[duel.sides[seat].faction or ""].general]
        duel.put(board.START_CELLS[seat], new_unit(seat, general, seat))
    tiles = board.MANA_TILES if position.mana_tiles is None else [(x, y) for x, y in position.mana_tiles]
    duel.mana_tiles = tuple(cell for cell in tiles if cell not in duel.units)
    duel.rot = {(rot.at[0], rot.at[1]): rot.seat for rot in position.rot}
    Resolver(duel).settle()
    return duel


def _unit(duel: DuelState, placed: PlacedUnit, unit_id: int) -> Unit:
    card = duel.content.cards[placed.card]
    full = placed.full_health or max(card.health, placed.health or 0)
    change = plain_change(0 if placed.attack is None else placed.attack - card.attack, full - card.health)
    gained = [keyword for keyword in placed.keywords if keyword not in card.keywords]
    unit = changed(
        new_unit(unit_id, card, placed.seat, token=card.token),
        change._replace(grant=Grant(keywords=gained) if gained else None),
    )
    return unit._replace(
        health=placed.health or full,
        moves=SPENT if placed.attacked else unit.rounds * placed.moved,
        attacks=SPENT if placed.attacked else (unit.rounds - 1) * placed.moved,
        stunned_until=duel.turn + (placed.seat != duel.turn % 2) if placed.stunned else NEVER,
    )
