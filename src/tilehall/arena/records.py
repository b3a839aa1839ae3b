"""Saves a run's records, apart from those of any other run."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tilehall.arena.played_game import PlayedGame
from tilehall.core.errors import BadInput
from tilehall.core.files import create_files, os_cause


class RecordFolder:
    """A game's first run is saved in the named folder, and later ones inside it, in `run-2` and on."""

    def __init__(self, named: Path, game: str, games: int) -> None:
        self._named, self._game, self._digits = named, game, len(str(games))
        self.path: Path | None = None
        """The folder is chosen at the first record, so that two runs started together use different ones."""
        with _writing(named):
            named.mkdir(parents=True, exist_ok=True)

    def save(self, played: PlayedGame) -> None:
        """Writes the record and removes it from `played`, so that a long run does not hold them all."""
        record, played.record = played.record, None
        if record:
            with _writing(self.path or self._named):
                self.path = self.path or self._unused_folder()
                create_files({self.path / f"{self._game}-{played.number:0{self._digits}}.json": record})

    def _unused_folder(self) -> Path:
        if not any(self._named.glob(f"{self._game}-[0-9]*.json")):
            return self._named
        numbers = count(2)
        while True:
            with suppress(FileExistsError):
                (folder := self._named / f"run-{next(numbers)}").mkdir()
                return folder


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = error.filename or folder
        raise BadInput(f"records: {place}: {os_cause(error, 'it cannot be written')}") from None
