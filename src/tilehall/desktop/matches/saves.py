"""Saved games on disk. Each has its own file, and a lock that is held by the window that has it open."""

import json
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs
from filelock import FileLock, Timeout
from pydantic import BaseModel

from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.events import Json
from tilehall.core.files import os_cause, read_file, replace_file
from tilehall.core.json_text import parse_json
from tilehall.core.match import Match
from tilehall.core.quoting import quote
from tilehall.core.record_reading import read_record
from tilehall.core.validation import check_format, parse
from tilehall.games.skirmish.game import Skirmish

FORMAT = 1
FINISHED_FOLDER = "finished"
# Another window holds a game's lock for a moment while it lists the games.
_LOCK_SECONDS = 0.2


class SavedGame(NamedTuple):
    match: Match
    level: str | None
    """The level of East's bot, or None if two people play."""


class _Stored(BaseModel):
    bot: str | None
    record: Json


def default_folder() -> Path:
    try:
        return platformdirs.user_data_path("tilehall", appauthor=False) / "skirmish"
    except RuntimeError:
        raise TilehallError("there is no home folder to keep games in; set HOME") from None


def unfinished_games(folder: Path) -> list["SaveFile"]:
    """The saved games that no window has open, the latest first."""
    dated = []
    for file in map(SaveFile, folder.glob("*.json")):
        # Another window may have just finished or deleted it.
        with suppress(FileNotFoundError):
            dated += [] if file.in_use() else [(file.path.stat().st_mtime, file)]
    return [file for _, file in sorted(dated, key=lambda pair: pair[0], reverse=True)]


class SaveFile:
    """One saved game's file. Its methods raise `BadInput` with a message that can be shown to the player."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"))

    @classmethod
    def new(cls, folder: Path) -> "SaveFile":
        """Picks a name for a new file. Nothing is created on disk until `write`."""
        return cls(folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}.json")

    def in_use(self) -> bool:
        try:
            with self._lock.acquire(blocking=False):
                return False
        except OSError as error:
            # In a folder that cannot be written, `hold` gives the cause.
            return isinstance(error, Timeout)

    def hold(self) -> None:
        """Keeps other windows from opening or deleting it, until `release` or the end of the process."""
        try:
            if not self._lock.is_locked:
                # The data folder is private, because the server keeps uploaded photos in it too.
                self.path.parent.parent.mkdir(0o700, parents=True, exist_ok=True)
                self._lock.acquire(_LOCK_SECONDS)
        except Timeout:
            raise BadInput("it is open in another window") from None
        except OSError as error:
            raise BadInput(os_cause(error, "it cannot be locked")) from None

    def release(self) -> None:
        self._lock.release()

    def read(self) -> SavedGame:
        data = parse_json(read_file(str(self.path)))
        check_format(data, "saved game", FORMAT)
        stored = parse(_Stored, data)
        match = read_record(stored.record)
        if not isinstance(match.game, Skirmish):
            raise BadInput(f"it is a game of {match.game.title}")
        if any(side["faction"] is None for side in match.view(None)["sides"]):
            raise BadInput("a deck has still to be chosen, which only the browser can do")
        if stored.bot is not None and stored.bot not in match.game.bots():
            raise BadInput(f"there is no bot {quote(stored.bot)}")
        return SavedGame(match, stored.bot)

    def write(self, game: SavedGame) -> None:
        """Saves the game. A finished game is moved to `FINISHED_FOLDER`, as a plain record."""
        self.hold()
        path, data = self.path, game.match.record()
        if game.match.is_over:
            path = path.parent / FINISHED_FOLDER / path.name
        else:
            data = {"format": FORMAT, "bot": game.level, "record": data}
        try:
            path.parent.mkdir(exist_ok=True)
            replace_file(path, json.dumps(data).encode())
        except OSError as error:
            raise BadInput(os_cause(error, "it cannot be written")) from None
        if game.match.is_over:
            self.delete()

    def delete(self) -> None:
        self.hold()
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise BadInput(os_cause(error, "it cannot be deleted")) from None
        finally:
            self.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()
