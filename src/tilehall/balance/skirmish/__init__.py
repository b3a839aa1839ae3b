"""The balance of a Skirmish pack."""

from collections.abc import Collection, Sequence

from tilehall.balance.charts import BalanceChart
from tilehall.balance.skirmish.charts import charts_of
from tilehall.balance.skirmish.figures import figures_of
from tilehall.balance.skirmish.games import GameTally, Settings, make_plan, play_game
from tilehall.balance.study import Study
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.validation import parse
from tilehall.games.skirmish.content.pack import Pack


class SkirmishStudy(Study[GameTally]):
    def __init__(self, pack: Pack, settings: Json) -> None:
        self._plan = make_plan(pack, parse(Settings, settings))

    def play(self, number: int) -> GameTally:
        return play_game(self._plan, number)

    def read_tally(self, data: Json) -> GameTally:
        tally = parse(GameTally, data)
        if any(seat.deck not in self._plan.decks for seat in tally.seats):
            raise BadInput("it is from another pack or other settings")
        return tally

    def figures(self, tallies: Sequence[GameTally]) -> Json:
        return figures_of(self._plan, tallies)

    def charts(self, figures: Json, highlight: Collection[str]) -> list[BalanceChart]:
        return charts_of(figures, highlight)
