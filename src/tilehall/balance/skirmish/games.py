"""Plays Skirmish's decks against each other, and notes what happened in each game."""

from itertools import combinations
from typing import Annotated, NamedTuple

from pydantic import Field

from tilehall.balance.study import CommonSettings, Count, ShareOfWin, check_level, seat_bots
from tilehall.content.models import ContentModel
from tilehall.core.game import Setup
from tilehall.core.rng import Rng
from tilehall.core.seeds import game_seed
from tilehall.core.validation import COMMAS
from tilehall.games.skirmish.content.decks import find_deck
from tilehall.games.skirmish.content.match_content import stored_content
from tilehall.games.skirmish.content.pack import MAX_DECKS, DeckList, Pack
from tilehall.games.skirmish.game import Skirmish
from tilehall.games.skirmish.rules.board import CELL_TEXT

# The opening hand and this many draws depend only on luck, so a link with winning shows cause.
_LUCKY_DRAWS = 3


class Settings(CommonSettings):
    decks: Annotated[list[str], Field(min_length=1, max_length=2 * MAX_DECKS), COMMAS] = Field(
        default=["all"]
    )
    """Ids or codes; or only `all`, or only `starters`."""


class Plan(NamedTuple):
    pack: Pack
    decks: dict[str, DeckList]
    """By id, or by code for one that is not ready-made."""
    pairings: list[tuple[str, str]]
    """West's and East's deck in each game. After the last they start again."""
    bot: str
    seed: int


class SeatTally(ContentModel):
    deck: str
    result: ShareOfWin
    early: Annotated[list[str], Field(max_length=20)]
    """The cards at the top of its deck as it was shuffled."""
    held: list[str]
    """The cards that it could have played at some time."""
    played: list[str]
    """Those that it did, and the tokens that it made."""
    tiles: list[str]


class GameTally(ContentModel):
    seats: Annotated[list[SeatTally], Field(min_length=2, max_length=2)]
    turns: Count


def make_plan(pack: Pack, settings: Settings) -> Plan:
    """Each pair of decks plays from both seats in turn. A short run meets every deck as early as it can."""
    check_level(Skirmish(), settings.bot)
    ready = {"all": list(pack.decks_by_id), "starters": [pack.starters[it.id].id for it in pack.factions]}
    names = ready.get(",".join(settings.decks)) or list(dict.fromkeys(settings.decks))
    decks = {name: find_deck(pack, name) for name in names}
    pairs = sorted(combinations(range(len(names)), 2), key=lambda pair: (pair[1] - pair[0], pair[0] % 2)) or [
        (0, 0)
    ]
    both_ways = [(names[a], names[b]) for pair in pairs for a, b in (pair, pair[::-1])]
    return Plan(pack, decks, both_ways, settings.bot, settings.seed)


def play_game(plan: Plan, number: int) -> GameTally:
    game, decks, seed = Skirmish(), plan.pairings[number % len(plan.pairings)], game_seed(plan.seed, number)
    setup = Setup(2, "", {}, stored_content(plan.pack, [plan.decks[name] for name in decks], None, ()))
    duel, bots = game.start(setup, Rng(seed)), seat_bots(game, plan.bot, setup, seed)
    early = [side.hand + side.deck[-_LUCKY_DRAWS:] for side in duel.sides]
    held, played, tiles = ([set[str](), set[str]()] for _ in range(3))
    while (seat := duel.to_move) is not None:
        actions = duel.legal_actions()
        held[seat].update(action.split(" ")[1] for action in actions if action.startswith("play "))
        for kind, _, data, *_ in duel.apply(bots[seat].choose(duel.view(seat), actions)):
            if kind in ("summon", "spell", "relic"):
                played[data["seat"]].add(data["card"])
            elif kind == "mana":
                tiles[data["seat"]].add(CELL_TEXT[data["at"][0], data["at"][1]])
    winners = duel.outcome.winners if duel.outcome else []
    seats = [
        SeatTally(
            deck=deck,
            result=(seat in winners) / len(winners),
            early=early[seat],
            held=sorted(held[seat]),
            played=sorted(played[seat]),
            tiles=sorted(tiles[seat]),
        )
        for seat, deck in enumerate(decks)
    ]
    return GameTally(seats=seats, turns=duel.turn + 1)
