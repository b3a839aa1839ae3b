"""The game that the window has open, which it saves after every change."""

from collections.abc import Callable
from pathlib import Path

from tilehall.core.errors import BadInput
from tilehall.core.match import Match
from tilehall.desktop.saves import SavedGame, SaveFile
from tilehall.desktop.table import Table


class Session:
    def __init__(
        self, folder: Path, deal: Callable[[], SavedGame], make_table: Callable[[Match, str | None], Table]
    ) -> None:
        self.folder = folder
        self._deal = deal
        self._make_table = make_table
        self._open(SaveFile.new(folder), deal())

    def _open(self, file: SaveFile, game: SavedGame) -> None:
        self.table = self._make_table(*game)
        self.problem = ""
        """Why the last change could not be saved."""
        self._file, self._saved = file, self._position()

    def _position(self) -> object:
        """The table makes a new duel at every action, undo and redo. A suggestion adds only a step."""
        return self.table.duel, len(self.table.match.steps)

    @property
    def begun(self) -> bool:
        return bool(self.table.match.steps or self.table.match.undone)

    def save(self, *, retry: bool = False) -> None:
        """Writes the game if it has changed. With `retry`, also if the last attempt failed."""
        if not self.begun or (self._saved == self._position() and not (retry and self.problem)):
            return
        self._saved, self.problem = self._position(), ""
        try:
            self._file.write(SavedGame(self.table.match, self.table.level))
        except BadInput as error:
            self.problem = f"This game is not saved in {self.folder}: {error}."

    def start_new(self) -> None:
        self.close()
        self._open(SaveFile.new(self.folder), self._deal())

    def resume(self, file: SaveFile) -> None:
        """If it raises `BadInput`, the open game stays open."""
        file.hold()
        try:
            game = file.read()
        except BadInput:
            file.release()
            raise
        self.close()
        self._open(file, game)

    def close(self) -> None:
        self.save()
        self._file.release()
