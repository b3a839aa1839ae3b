"""Setting up, and how one turn gives way to the next."""

from tilehall.core.events import Event
from tilehall.core.game import Outcome
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.map_models import Bonus
from tilehall.games.demonweb.content.wording import resources, some
from tilehall.games.demonweb.rules import pieces, piles
from tilehall.games.demonweb.rules.board_map import each
from tilehall.games.demonweb.rules.constants import HAND, HOUSES, MOST_ROUNDS, NEUTRAL, ROW
from tilehall.games.demonweb.rules.match_content import Content
from tilehall.games.demonweb.rules.position import Table, Turn
from tilehall.games.demonweb.rules.scoring import score_of, tier_of

ROUND_CAP = f"{MOST_ROUNDS} rounds have been played"
_HELD = {
    "presence": "had a troop on each site of",
    "control": "controlled",
    "totalControl": "totally controlled",
}


def set_up(content: Content, seats: int, rng: Rng) -> Table:
    table, cards = Table(content, seats, rng.copy()), content.cards
    for at, location in enumerate(content.caverns.locations):
        if location.neutrals:
            table.board.add(at, NEUTRAL, location.neutrals)
    table.board.gems = content.caverns.gems
    table.market_deck = list(cards.market)
    table.rng.shuffle(table.market_deck)
    table.market = [table.market_deck.pop() for _ in range(ROW)]
    table.supply, table.junk = dict(cards.supply), cards.junk_pile
    table.first = table.active = table.rng.below(seats)
    for seat, player in enumerate(table.players):
        player.deck = list(cards.starters)
        table.rng.shuffle(player.deck)
        piles.draw(table, seat, HAND)
    return table


def open_starts(table: Table) -> int:
    sites = table.board.caverns.starts & table.board.free
    for seat in range(len(table.players)):
        sites &= ~table.board.held[seat]
    return sites


def begin_ending(table: Table) -> None:
    """Queue the delayed effects. The turn passes once they have resolved."""
    table.phase = "ending"
    turn = table.turn
    in_order = sorted(turn.delayed, key=lambda play: play.todo[0][0].end_order)
    turn.stack, turn.delayed = [play.copy() for play in reversed(in_order)], []


def finish_turn(table: Table) -> None:
    seat, board = table.active, table.board
    player = table.players[seat]
    for at in each(board.controls[seat] & board.caverns.markers):
        pieces.collect_vp(table, at)
    _pay_triads(table)
    player.discard += table.turn.play_area()
    player.discard += player.hand
    player.hand = []
    table.tell("end", seat, "ended their turn", {}, True)
    piles.draw(table, seat, HAND)
    pass_turn(table)


def _pay_triads(table: Table) -> None:
    player, caverns = table.players[table.active], table.board.caverns
    for triad in caverns.triads:
        if not (tier := tier_of(table.board, triad, table.active)):
            continue
        bonus, held = triad.bonus(tier), _HELD[tier]
        player.trophies[NEUTRAL] += bonus.trophies
        player.vp += bonus.vp
        player.owed_power += bonus.power
        player.owed_influence += bonus.influence
        deed = f"{held} the triad: {bonus_text(bonus)}"
        data = {"sites": caverns.named(triad.sites), "tier": tier, **bonus.model_dump()}
        table.tell("triad", table.active, deed, data)


def bonus_text(bonus: Bonus) -> str:
    trophies = some(bonus.trophies, "trophy") if bonus.trophies else ""
    later = resources(bonus.power, bonus.influence)
    return (
        ", ".join(filter(None, [trophies, resources(vp=bonus.vp), later and f"{later} next turn"]))
        or "nothing"
    )


def pass_turn(table: Table) -> None:
    table.turn = Turn()
    table.active = (table.active + 1) % len(table.players)
    if table.active == table.first:
        if table.ending or table.round >= MOST_ROUNDS:
            _finish_game(table)
            return
        table.round += 1
    if table.round:
        _begin_turn(table)


def _begin_turn(table: Table) -> None:
    seat, board = table.active, table.board
    player, table.phase = table.players[seat], "main"
    table.tell("turn", seat, f"began round {table.round}", {"round": table.round})
    if player.owed_power or player.owed_influence:
        power, influence = table.turn.power, table.turn.influence = player.owed_power, player.owed_influence
        player.owed_power = player.owed_influence = 0
        deed = f"collected from the triad: {resources(power, influence)}"
        table.tell("gain", seat, deed, {"power": power, "influence": influence})
    for at in each(board.controls[seat] & board.caverns.markers):
        pieces.collect_influence(table, at)


def _finish_game(table: Table) -> None:
    table.phase, table.ending = "over", table.ending or ROUND_CAP
    outcome = outcome_of(table)
    winners = " and ".join(HOUSES[seat] for seat in outcome.winners)
    text = (
        f"{winners} {'won' if len(outcome.winners) == 1 else 'shared the win'} with {max(outcome.scores)} VP."
    )
    table.events.append(Event("over", text, {"winners": outcome.winners, "scores": outcome.scores}))


def outcome_of(table: Table) -> Outcome:
    scores = [score_of(table, seat)["total"] for seat in range(len(table.players))]
    return Outcome([seat for seat, score in enumerate(scores) if score == max(scores)], scores, table.ending)
