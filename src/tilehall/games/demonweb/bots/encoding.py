"""Demonweb's views and actions as arrays, for reinforcement learning.

Entries for the players start with the observer and go in seat order. There is a row for every location that
any deal may have, so an index means the same location in every game.
"""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import cast, get_args

from tilehall.core.encoding import Array, Encoding, count_into, numbered
from tilehall.core.events import Json
from tilehall.core.game import Files, Setup
from tilehall.games.demonweb.content.effects import MOST_BRANCHES, Move
from tilehall.games.demonweb.content.maps.graph import region_of
from tilehall.games.demonweb.content.maps.possible_locations import (
    locations_of_layout,
    locations_of_static_map,
)
from tilehall.games.demonweb.options import Options
from tilehall.games.demonweb.rules.board_map import BoardMap, action_word
from tilehall.games.demonweb.rules.constants import COLOURS, NEUTRAL
from tilehall.games.demonweb.rules.effects.nesting import ACCEPT
from tilehall.games.demonweb.rules.main_phase import DEPLOY_ALL
from tilehall.games.demonweb.rules.match_content import MatchContent, content_of
from tilehall.games.demonweb.rules.position import Phase
from tilehall.games.demonweb.rules.public_json import PlayJson
from tilehall.games.demonweb.rules.views import DemonwebView

_PHASES = get_args(Phase)


def _possible_places(setup: Setup, options: Options, files: Files) -> dict[str, bool]:
    written = content_of(setup).written
    if options.hexes is not None or (written and written.hexes is not None):
        board_map = content_of(setup).map
        return {name: at.is_site for name, at in zip(board_map.ids, board_map.locations, strict=True)}
    if layout := setup.options["layout"]:
        return locations_of_layout(options.read_pack(files), layout, experimental=options.experimental)
    return locations_of_static_map(options.read_pack(files), setup.seats)


def _every_action(places: Mapping[str, bool], cards: Iterable[str], seats: int) -> list[str]:
    anywhere = [action_word(name) for name in sorted(places)]
    sites = [action_word(name) for name in sorted(places) if places[name]]
    houses = COLOURS[:seats]
    colours = (*houses, COLOURS[NEUTRAL])
    forms: list[tuple[Iterable[str], ...]] = [
        (("end", "skip", "play-all", "promote-top", "deploy"),),
        (["spend-gem"], ("power", "influence")),
        (["choose"], [str(number + 1) for number in range(MOST_BRANCHES)]),
        (["target"], houses),
        (["trophy"], houses, colours),
        (("play", "discard", "recruit", "borrow"), cards),
        (("recruit", "borrow"), cards, ["devoured"]),
        (["borrow"], cards, ["inner"]),
        (["promote"], cards, ("this", "hand", "discard", "played")),
        (["devour"], cards, ("this", "hand", "inner", "market")),
        (("start", "spy", "take-back"), sites),
        (["return-spy"], sites, houses),
        (("deploy", "to", "take-gem"), anywhere),
        (["return-troop"], anywhere, houses),
        (("assassinate", "supplant", "move"), anywhere, colours),
        # New actions go last, so that a trained policy's indices keep their meaning.
        ([DEPLOY_ALL],),
        ([ACCEPT],),
        (["show"], cards),
    ]
    return [" ".join(words) for form in forms for words in product(*form)]


class DemonwebEncoding(Encoding):
    def __init__(self, setup: Setup, options: Options, files: Files) -> None:
        content, places, seats = content_of(setup), _possible_places(setup, options, files), setup.seats
        self.locations = numbered(sorted(places))
        self.regions = numbered(sorted(set(map(region_of, places))))
        self.cards = numbered(sorted(content.catalogue.cards))
        self.lines = numbered(sorted(content.rules_by_path))
        """The row of each effect of each card. The manual gives this name."""
        self.actions = _every_action(places, list(self.cards), seats)
        self.shapes = {
            "turn": (len(_PHASES) + 8,),
            "seats": (4, seats),
            "players": (seats, 10),
            "trophies": (seats, seats + 1),
            "piles": (seats, 3, len(self.cards)),
            "cards": (9, len(self.cards)),
            "line": (len(self.lines),),
            "regions": (len(self.regions), 4),
            "locations": (len(places), 7),
            "marks": (5, len(places)),
            "troops": (seats + 1, len(places)),
            "holdings": (seats, 4, len(places)),
        }

    def fill(self, parts: Mapping[str, Array], setup: Setup, view: Json) -> None:
        seen, content = cast(DemonwebView, view), content_of(setup)
        order = [(view["seat"] + step) % setup.seats for step in range(setup.seats)]
        colours = numbered(COLOURS[colour] for colour in (*order, NEUTRAL))
        self._fill_turn(parts, seen, order)
        self._fill_cards(parts, seen)
        self._fill_players(parts, seen, order, colours)
        self._fill_map(parts, setup, content.map)
        for name, troops in seen["troops"].items():
            for colour, count in troops.items():
                parts["troops"][colours[colour], self.locations[name]] = count
        count_into(parts["marks"][0], self.locations, seen["gems"])
        count_into(parts["marks"][1], self.locations, seen["turn"]["paidMarkers"])
        if stack := seen["turn"]["stack"]:
            self._fill_question(parts, stack[-1], content)

    def _fill_turn(self, parts: Mapping[str, Array], view: DemonwebView, order: list[int]) -> None:
        turn, prompt = view["turn"], view["prompt"]
        parts["turn"][:] = (
            *(view["phase"] == phase for phase in _PHASES),
            view["round"],
            bool(view["ending"]),
            turn["power"],
            turn["influence"],
            turn["tookGem"],
            turn["buysDevoured"],
            view["junk"],
            (prompt["left"] or 0) if prompt else 0,
        )
        parts["seats"][0, order[0]] = 1
        for row, seat in enumerate((view["toMove"], view["active"], view["first"]), 1):
            parts["seats"][row] = [seat == other for other in order]

    def _fill_cards(self, parts: Mapping[str, Array], view: DemonwebView) -> None:
        piles = (
            view["hand"],
            view["playArea"],
            [delayed["card"] for delayed in view["atEndOfTurn"]],
            [view["prompt"]["card"]] if view["prompt"] else [],
            [card for card in view["market"] if card],
            view["marketDeck"],
            [card for card, left in view["supply"].items() for _ in range(left)],
            view["devoured"],
            view["devoured"][-1:],
        )
        for row, pile in zip(parts["cards"], piles, strict=True):
            count_into(row, self.cards, pile)

    def _fill_players(
        self, parts: Mapping[str, Array], view: DemonwebView, order: list[int], colours: Mapping[str, int]
    ) -> None:
        for place, seat in enumerate(order):
            player = view["players"][seat]
            parts["players"][place] = (
                player["score"]["total"],
                player["vp"],
                player["troops"],
                player["spies"],
                player["gems"],
                player["handSize"],
                player["deckSize"],
                len(player["discard"]),
                player["owedPower"],
                player["owedInfluence"],
            )
            for colour, count in player["trophies"].items():
                parts["trophies"][place, colours[colour]] = count
            piles = player["unseen"], player["discard"], player["innerCircle"]
            for row, pile in zip(parts["piles"][place], piles, strict=True):
                count_into(row, self.cards, pile)
            holdings = player["spiesAt"], player["presence"], player["controls"], player["totalControl"]
            for row, names in zip(parts["holdings"][place], holdings, strict=True):
                count_into(row, self.locations, names)

    def _fill_map(self, parts: Mapping[str, Array], setup: Setup, board_map: BoardMap) -> None:
        laid = setup.content["map"]
        for tile in laid["hexes"]:
            at = tile["position"]
            parts["regions"][self.regions[tile["tileId"]]] = 1, at["q"], at["r"], tile["rotation"]
        for section in laid["sections"]:
            parts["regions"][self.regions[section], 0] = 1
        in_triads = {name for triad in board_map.triads for name in board_map.ids_of(triad.sites)}
        parts["locations"][[self.locations[name] for name in board_map.ids]] = [
            (
                at.size,
                at.points,
                at.start,
                at.control.influence,
                at.total_control.points,
                name in in_triads,
                len(laid["adjacency"][name]),
            )
            for name, at in zip(board_map.ids, board_map.locations, strict=True)
        ]

    def _fill_question(self, parts: Mapping[str, Array], play: PlayJson, content: MatchContent) -> None:
        path = play["todo"][-1]["line"]
        parts["line"][self.lines[path]] = 1
        count_into(parts["marks"][2], self.locations, [play["site"]] if play["site"] else [])
        count_into(parts["marks"][3], self.locations, play["deployed"])
        # In a redeploy, `picked` starts with a seat and not a location.
        if play["picked"] and isinstance(content.rules_by_path[path].effect, Move):
            parts["marks"][4, self.locations[content.map.ids[play["picked"][0]]]] = 1
