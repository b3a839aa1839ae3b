"""Demonweb's implementation of the game protocol."""

from collections.abc import Mapping
from typing import Any, cast

from tilehall.core.bots import Bot, RandomBot
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import Files, Game, Setup
from tilehall.core.rng import Rng
from tilehall.core.validation import parse
from tilehall.games.demonweb.bots.easy import EasyBot
from tilehall.games.demonweb.bots.encoding import DemonwebEncoding
from tilehall.games.demonweb.bots.planner import HardBot, NormalBot
from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.options import Options
from tilehall.games.demonweb.presentation.pages import DemonwebPresentation
from tilehall.games.demonweb.rules.constants import HOUSES
from tilehall.games.demonweb.rules.match_content import content_of
from tilehall.games.demonweb.rules.setting_up import set_up
from tilehall.games.demonweb.rules.snapshots import read_snapshot
from tilehall.games.demonweb.rules.state import DemonwebState
from tilehall.games.demonweb.rules.views import DemonwebView, sample_position


class Demonweb(Game):
    name = "demonweb"
    title = "Demonweb"
    blurb = "Build a deck, send troops and spies through the caverns, and hold the richest sites."
    rules_version = 1
    presentation = DemonwebPresentation()

    def setup(self, options: Mapping[str, Any], files: Files, rng: Rng) -> Setup:
        chosen = parse(Options, dict(options))
        pack = chosen.read_pack(files)
        decks = chosen.choose_half_decks(pack)
        game_map, players, layout = chosen.make_map(pack, rng)
        cards = pack.model_copy(update={"half_decks": decks})
        setup = Setup(
            seats=players,
            title=f"{decks[0].title} and {decks[1].title}, {players} players",
            options={
                "players": players,
                "map_type": "demonweb" if game_map.hexes else "static",
                "layout": layout,
                "experimental": chosen.experimental,
                "half_decks": [deck.id for deck in decks],
            },
            content={
                "map": game_map.to_json(),
                "board": _board(game_map),
                "cards": _parts(cards, "starter_cards", "supply_cards", "junk_card", "half_decks"),
            },
        )
        if (starts := content_of(setup).map.starts.bit_count()) < players:
            raise BadInput(
                f"{players} players each need a starting site with a free space, and this map has {starts}"
            )
        return setup

    def start(self, setup: Setup, rng: Rng) -> DemonwebState:
        return DemonwebState(set_up(content_of(setup), setup.seats, rng))

    def restore(self, setup: Setup, snapshot: Json) -> DemonwebState:
        return DemonwebState(read_snapshot(content_of(setup), setup.seats, snapshot))

    def sample(self, setup: Setup, view: Json, rng: Rng) -> DemonwebState:
        return DemonwebState(sample_position(content_of(setup), cast(DemonwebView, view), rng))

    def seat_titles(self, setup: Setup) -> list[str]:
        return list(HOUSES[: setup.seats])

    def bots(self) -> Mapping[str, type[Bot]]:
        return {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}

    def encoding(self, setup: Setup, options: Mapping[str, Any], files: Files) -> DemonwebEncoding:
        return DemonwebEncoding(setup, parse(Options, dict(options)), files)


def _parts(pack: Pack, *names: str) -> Json:
    return pack.model_dump(mode="json", include=set(names), exclude_defaults=True)


def _board(game_map: GameMap) -> Json:
    """The smallest pack from which this map can be drawn."""
    pack = game_map.pack
    if not game_map.hexes:
        return _parts(pack, "static_map")
    tiles = [pack.tiles_by_id[laid.tile_id] for laid in game_map.hexes]
    return _parts(pack.model_copy(update={"tiles": tiles}), "orientation", "tiles")
