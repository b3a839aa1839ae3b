"""The dialog that offers unfinished games, and a new one."""

import time
from collections.abc import Callable
from functools import partial

from tilehall.core.errors import BadInput
from tilehall.desktop.input.dialogs import Dialog, Option, Row, question
from tilehall.desktop.layout import MIDDLE, Box
from tilehall.desktop.matches.saves import SaveFile, unfinished_games
from tilehall.desktop.matches.session import Session
from tilehall.games.skirmish.presentation import messages

GAMES_PER_PAGE = 5
_WIDTH, _MARGIN, _HEADER_HEIGHT, _ROW_HEIGHT, _FOOTER_HEIGHT = 820, 28, 104, 84, 84


class GameList:
    def __init__(
        self,
        session: Session,
        show: Callable[[Dialog], None],
        leave: Callable[[Callable[[], None]], None],
    ) -> None:
        """`leave` is passed a function that replaces the open game, and calls it once that game is saved."""
        self._session = session
        self._show = show
        self._leave = leave

    def open(self, first: int = 0, problem: str = "") -> None:
        """Shows one page of games, starting at the index `first`."""
        files = unfinished_games(self._session.folder)
        page = files[first : first + GAMES_PER_PAGE]
        height = _HEADER_HEIGHT + _ROW_HEIGHT * len(page) + _FOOTER_HEIGHT
        box = Box(MIDDLE[0] - _WIDTH / 2, MIDDLE[1] - height / 2, _WIDTH, height)
        rows, options, left = [], {}, box.left + _MARGIN
        for n, file in enumerate(page):
            row = _describe(
                file,
                Box(left, box.top + _HEADER_HEIGHT + n * _ROW_HEIGHT, _WIDTH - 2 * _MARGIN, _ROW_HEIGHT - 8),
            )
            right, top = row.box.left + row.box.width, row.box.top + 18
            rows.append(row)
            if not row.faulty:
                resume = partial(self._leave, partial(self._resume, file))
                options[f"continue {n}"] = Option("Continue", Box(right - 222, top, 116, 40), resume)
            delete = partial(self._ask_to_delete, file, row.title)
            options[f"delete {n}"] = Option("Delete", Box(right - 98, top, 84, 40), delete)

        top = box.top + height - _FOOTER_HEIGHT + 8
        options["new"] = Option("New game", Box(left, top, 170, 52), self._start_new)
        if self._session.has_begun:
            options["back"] = Option("Back", Box(left + 182, top, 120, 52))
        if len(files) > GAMES_PER_PAGE:
            older = first + GAMES_PER_PAGE < len(files)
            turn_page = partial(self.open, first + GAMES_PER_PAGE if older else 0)
            place = Box(left + _WIDTH - 2 * _MARGIN - 140, top, 140, 52)
            options["more"] = Option("Older" if older else "Latest", place, turn_page)

        text = f"They are kept in {self._session.folder}" if files else "There is no other unfinished game."
        dialog = Dialog(box, "Unfinished games", problem or text, options, rows)
        dialog.focus = next(name for name in options if not name.startswith("delete"))
        self._show(dialog)

    def _start_new(self) -> None:
        # At the start, the game behind the list is a new one already. It is kept, since `--seed` dealt it.
        if self._session.has_begun:
            self._leave(self._session.start_new)

    def _resume(self, file: SaveFile) -> None:
        try:
            self._session.resume(file)
        except BadInput as error:
            self.open(problem=f"That game cannot be opened: {error}.")

    def _ask_to_delete(self, file: SaveFile, title: str) -> None:
        act = partial(self._delete, file)
        dialog = question("Delete this game?", f"{title}. Deleting cannot be undone.", "Delete", act)
        dialog.options["no"], dialog.focus = dialog.options["no"]._replace(act=self.open), "no"
        self._show(dialog)

    def _delete(self, file: SaveFile) -> None:
        try:
            file.delete()
        except BadInput as error:
            self.open(problem=f"That game cannot be deleted: {error}.")
        else:
            self.open()


def _describe(file: SaveFile, box: Box) -> Row:
    """Describes a saved game without revealing any hidden card."""
    try:
        (match, level), saved = file.read(), time.localtime(file.path.stat().st_mtime)
    except (BadInput, OSError) as error:
        return Row(
            box, f"{file.path.name} cannot be opened", f"It is left as it is. The cause: {error}.", True
        )
    players = f"Against the {level} bot" if level else "Two players"
    turn = messages.round_number(match.view(None)["turn"])
    return Row(box, match.setup.title, f"{players} · Turn {turn} · {time.strftime('%Y-%m-%d %H:%M', saved)}")
