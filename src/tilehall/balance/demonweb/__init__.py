"""The balance of a Demonweb pack."""

from collections.abc import Collection, Sequence

from tilehall.balance.charts import BalanceChart
from tilehall.balance.demonweb.charts import charts_of
from tilehall.balance.demonweb.figures import figures_of
from tilehall.balance.demonweb.games import GameTally, play_game
from tilehall.balance.demonweb.plan import Settings, make_plan
from tilehall.balance.study import Study
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.validation import parse
from tilehall.games.demonweb.content.pack import Pack


class DemonwebStudy(Study[GameTally]):
    def __init__(self, pack: Pack, settings: Json) -> None:
        self._plan = make_plan(pack, parse(Settings, settings))

    def play(self, number: int) -> GameTally:
        return play_game(self._plan, number)

    def read_tally(self, data: Json) -> GameTally:
        tally, plan = parse(GameTally, data), self._plan
        cards = [card for seat in tally.seats for card in seat.gifts]
        if len(tally.seats) != plan.players or max(cards, default=0) >= len(plan.designs):
            raise BadInput("it is from another pack or other settings")
        return tally

    def figures(self, tallies: Sequence[GameTally]) -> Json:
        return figures_of(self._plan, tallies)

    def charts(self, figures: Json, highlight: Collection[str]) -> list[BalanceChart]:
        return charts_of(figures, highlight)
