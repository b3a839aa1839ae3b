"""The tools behind the workshop's report. They keep nothing, so the page holds the tallies and the loop."""

from functools import lru_cache
from time import process_time
from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, Field
from typing_extensions import TypedDict

from tilehall.balance.charts import BalanceChart, summary_of
from tilehall.balance.choices import BalanceChoices as BalanceChoices
from tilehall.balance.choices import demonweb_choices, skirmish_choices
from tilehall.balance.demonweb import DemonwebStudy
from tilehall.balance.page import draw_page
from tilehall.balance.skirmish import SkirmishStudy
from tilehall.balance.study import Count, Study
from tilehall.content.models import ContentModel
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.validation import parse
from tilehall.games.demonweb.content import reading as demonweb
from tilehall.games.demonweb.content.pack import Pack as DemonwebPack
from tilehall.games.skirmish.content import reading as skirmish
from tilehall.games.skirmish.content.pack import Pack as SkirmishPack

MOST_TALLIES = 2000
# No game is begun after this long, so that other jobs get a turn and the page shows progress.
_BATCH_SECONDS = 1.5

_Duel = Literal["demonweb", "skirmish"]


class _PackRequest(ContentModel):
    game: _Duel
    pack: Base64Bytes | None = None
    """A pack's file. If it is left out, the shipped pack is used."""


class _ChoicesRequest(_PackRequest):
    highlight: frozenset[str] = frozenset()
    """The names or ids of what the user made."""


class _PlayRequest(_PackRequest):
    settings: Json = Field(default={})
    numbers: Annotated[list[Count], Field(min_length=1, max_length=100)]


class _ReportRequest(_ChoicesRequest):
    settings: Json = Field(default={})
    tallies: Annotated[list[Json], Field(min_length=1, max_length=MOST_TALLIES)]
    page: bool = False


class BalanceGames(TypedDict):
    tallies: list[Json]
    """For the first few of the games that were asked for, and at least for one."""


class BalanceReport(TypedDict):
    figures: Json
    summary: str
    charts: list[BalanceChart]
    page: str | None
    """The report as an HTML file, if that was asked for."""


@lru_cache(maxsize=2)
def _read_pack(game: _Duel, file: bytes | None) -> DemonwebPack | SkirmishPack:
    if game == "demonweb":
        return demonweb.shipped_pack() if file is None else demonweb.read_pack(file).pack
    return skirmish.shipped_pack() if file is None else skirmish.read_pack(file).pack


def _study(wanted: _PlayRequest | _ReportRequest) -> Study[Any]:
    if isinstance(pack := _read_pack(wanted.game, wanted.pack), DemonwebPack):
        return DemonwebStudy(pack, wanted.settings)
    return SkirmishStudy(pack, wanted.settings)


def choices_tool(request: Json) -> BalanceChoices:
    wanted = parse(_ChoicesRequest, request)
    if isinstance(pack := _read_pack(wanted.game, wanted.pack), DemonwebPack):
        return demonweb_choices(pack, wanted.highlight)
    return skirmish_choices(pack, wanted.highlight)


def play_tool(request: Json) -> BalanceGames:
    """Plays the games that have these numbers, or as many as a short job allows."""
    wanted = parse(_PlayRequest, request)
    study, tallies = _study(wanted), []
    end = process_time() + _BATCH_SECONDS
    for number in wanted.numbers:
        tallies.append(study.play(number).model_dump(mode="json"))
        if process_time() > end:
            break
    return {"tallies": tallies}


def report_tool(request: Json) -> BalanceReport:
    """Turns tallies into figures and charts."""
    wanted = parse(_ReportRequest, request)
    study, tallies = _study(wanted), []
    for at, tally in enumerate(wanted.tallies):
        try:
            tallies.append(study.read_tally(tally))
        except BadInput as error:
            raise BadInput(f"tallies[{at}]: {error}") from None
    figures = study.figures(tallies)
    charts = study.charts(figures, wanted.highlight)
    page = draw_page(figures, charts) if wanted.page else None
    return {"figures": figures, "summary": summary_of(figures), "charts": charts, "page": page}
