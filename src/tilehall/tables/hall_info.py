"""What the front page is told of the games, the gallery and the limits."""

from collections.abc import Iterable
from typing import cast

from tilehall.core.game import Game
from tilehall.core.levels import ABOUT_LEVELS
from tilehall.core.registry import find_game
from tilehall.pictures.gallery import GALLERY
from tilehall.pictures.picture import MAX_BYTES
from tilehall.tables.bot_levels import usual_level
from tilehall.tables.limits import RECORD_BYTES
from tilehall.tables.wire import GameInfo, HallInfo, LevelInfo, PictureInfo


def describe_hall(games: Iterable[str], network_url: str | None = None) -> HallInfo:
    return {
        "games": [_game_info(find_game(name)) for name in games],
        "gallery": [cast(PictureInfo, picture._asdict()) for picture in GALLERY.values()],
        "maxPictureBytes": MAX_BYTES,
        "maxRecordBytes": RECORD_BYTES,
        "networkUrl": network_url,
    }


def _game_info(game: Game) -> GameInfo:
    usual = usual_level(game)
    bots = [LevelInfo(level=it, about=ABOUT_LEVELS.get(it, ""), usual=it == usual) for it in game.bots()]
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "bots": bots,
        "lessons": [{"id": it.id, "title": it.title} for it in game.lessons()],
        "puzzles": [
            {"id": it.id, "title": it.title, "faction": it.faction, "difficulty": it.difficulty}
            for it in game.puzzles()
        ],
    }
