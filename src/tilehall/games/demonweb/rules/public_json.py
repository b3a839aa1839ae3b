"""The parts of a table that everybody can see, to and from JSON. Views and snapshots both build on them."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from tilehall.core.errors import BadInput
from tilehall.core.rng import Rng
from tilehall.core.validation import quote
from tilehall.games.demonweb.rules.board_map import each, mask_of
from tilehall.games.demonweb.rules.constants import COLOUR_NUMBERS, COLOURS, NOBODY, NOWHERE
from tilehall.games.demonweb.rules.match_content import Content
from tilehall.games.demonweb.rules.position import Phase, Play, Player, Table

# The most that JavaScript reads exactly.
Count = Annotated[int, Field(ge=0, le=2**53)]


class TodoJson(TypedDict):
    line: str
    left: Count


class PlayJson(TypedDict):
    card: str
    seat: Count
    todo: list[TodoJson]
    index: Count | None
    site: str | None
    slot: Count | None
    victim: Count | None
    attacker: Count | None
    deployed: list[str]
    kills: Count
    depth: Count
    picked: list[Count]


class TurnJson(TypedDict):
    power: Count
    influence: Count
    plays: list[str]
    gone: list[Count]
    """The plays, by index, that are not in the play area."""
    paidMarkers: list[str]
    tookGem: bool
    buysDevoured: bool
    stack: list[PlayJson]
    delayed: list[PlayJson]


class PlayerJson(TypedDict):
    discard: list[str]
    innerCircle: list[str]
    trophies: dict[str, Count]
    troops: Count
    """In the barracks, as are `spies`."""
    spies: Count
    spiesAt: list[str]
    gems: Count
    vp: Count
    owedPower: Count
    owedInfluence: Count


class PublicJson(TypedDict):
    phase: Phase
    round: Count
    first: Count
    active: Count
    ending: str
    troops: dict[str, dict[str, Count]]
    """By location, then by colour."""
    gems: list[str]
    market: list[str | None]
    supply: dict[str, Count]
    junk: Count
    devoured: list[str]
    turn: TurnJson


def _by_colour(counts: Iterable[int]) -> dict[str, int]:
    return {COLOURS[colour]: count for colour, count in enumerate(counts) if count}


def _or_null(number: int) -> int | None:
    return None if number < 0 else number


def _from_null(number: int | None) -> int:
    return NOBODY if number is None else number


def write_public(table: Table) -> PublicJson:
    caverns, turn = table.board.caverns, table.turn
    return {
        "phase": table.phase,
        "round": table.round,
        "first": table.first,
        "active": table.active,
        "ending": table.ending,
        "troops": {name: _by_colour(table.board.troops(at)) for at, name in enumerate(caverns.ids)},
        "gems": caverns.named(table.board.gems),
        "market": table.market[:],
        "supply": table.supply.copy(),
        "junk": table.junk,
        "devoured": table.devoured[:],
        "turn": {
            "power": turn.power,
            "influence": turn.influence,
            "plays": turn.plays[:],
            "gone": list(each(turn.gone)),
            "paidMarkers": caverns.named(turn.paid),
            "tookGem": turn.took_gem,
            "buysDevoured": turn.buys_devoured,
            "stack": [_write_play(table, play) for play in turn.stack],
            "delayed": [_write_play(table, play) for play in turn.delayed],
        },
    }


def _write_play(table: Table, play: Play) -> PlayJson:
    caverns = table.board.caverns
    return {
        "card": play.card,
        "seat": play.seat,
        "todo": [{"line": line.path, "left": left} for line, left in play.todo],
        "index": _or_null(play.index),
        "site": None if play.site == NOWHERE else caverns.ids[play.site],
        "slot": _or_null(play.slot),
        "victim": _or_null(play.victim),
        "attacker": _or_null(play.attacker),
        "deployed": caverns.named(play.deployed),
        "kills": play.kills,
        "depth": play.depth,
        "picked": [] if play.picked[0] == NOWHERE else list(play.picked),
    }


def write_player(table: Table, seat: int) -> PlayerJson:
    player = table.players[seat]
    return {
        # Sorted, as the order of a discarded hand or deck is nobody's business.
        "discard": sorted(player.discard),
        "innerCircle": player.inner[:],
        "trophies": _by_colour(player.trophies),
        "troops": player.troops,
        "spies": player.spies,
        "spiesAt": table.board.caverns.named(table.board.spies[seat]),
        "gems": player.gems,
        "vp": player.vp,
        "owedPower": player.owed_power,
        "owedInfluence": player.owed_influence,
    }


def read_public(content: Content, public: PublicJson, players: Iterable[PlayerJson], rng: Rng) -> Table:
    """A table that lacks only its decks and hands."""
    caverns, table = content.caverns, Table(content, 0, rng)
    table.phase, table.round, table.ending = public["phase"], public["round"], public["ending"]
    table.first, table.active, table.junk = public["first"], public["active"], public["junk"]
    table.market, table.devoured = public["market"][:], public["devoured"][:]
    table.supply = {card: public["supply"][card] for card in content.cards.supply}
    table.board.gems = caverns.mask(public["gems"])
    for name, troops in public["troops"].items():
        if sum(troops.values()) > caverns.sizes[caverns.numbers[name]]:
            raise BadInput(f"{quote(name)} has more troops than spaces")
        for colour, count in troops.items():
            if count:
                table.board.add(caverns.numbers[name], COLOUR_NUMBERS[colour], count)
    for seat, player in enumerate(players):
        table.players.append(_read_player(player))
        table.board.spies[seat] = caverns.mask(player["spiesAt"])
    turn, told = table.turn, public["turn"]
    turn.power, turn.influence, turn.plays = told["power"], told["influence"], told["plays"][:]
    turn.gone = mask_of(index for index in told["gone"] if index < len(turn.plays))
    turn.paid = caverns.mask(told["paidMarkers"])
    turn.took_gem, turn.buys_devoured = told["tookGem"], told["buysDevoured"]
    turn.stack = [_read_play(content, play) for play in told["stack"]]
    turn.delayed = [_read_play(content, play) for play in told["delayed"]]
    return table


def _read_player(told: PlayerJson) -> Player:
    player = Player()
    player.discard, player.inner = told["discard"][:], told["innerCircle"][:]
    player.trophies = [told["trophies"].get(colour, 0) for colour in COLOURS]
    player.troops, player.spies, player.gems, player.vp = (
        told["troops"],
        told["spies"],
        told["gems"],
        told["vp"],
    )
    player.owed_power, player.owed_influence = told["owedPower"], told["owedInfluence"]
    return player


def _read_play(content: Content, told: PlayJson) -> Play:
    todo = [(content.lines[entry["line"]], entry["left"]) for entry in told["todo"]]
    play = Play(told["card"], told["seat"], todo, _from_null(told["index"]))
    play.site = NOWHERE if told["site"] is None else content.caverns.numbers[told["site"]]
    play.slot, play.victim, play.attacker = map(_from_null, (told["slot"], told["victim"], told["attacker"]))
    play.deployed, play.kills, play.depth = (
        content.caverns.mask(told["deployed"]),
        told["kills"],
        told["depth"],
    )
    if told["picked"]:
        play.picked = told["picked"][0], told["picked"][-1]
    return play
