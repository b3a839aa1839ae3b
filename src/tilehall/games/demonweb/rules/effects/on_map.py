"""The lines that place, kill and move pieces."""

from typing import TypeVar

from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.rules import pieces
from tilehall.games.demonweb.rules.constants import COLOUR_NUMBERS, COLOURS, NEUTRAL, NOBODY, NOWHERE, named
from tilehall.games.demonweb.rules.effects.base import Compiler, Question, sites_that_serve
from tilehall.games.demonweb.rules.effects.tallies import rivals_there
from tilehall.games.demonweb.rules.position import Play, Table

K = TypeVar("K", e.Assassinate, e.Supplant)


def _location(table: Table, words: list[str]) -> int:
    return table.board.caverns.by_word[words[1]]


class Deploy(Question[e.Deploy]):
    ask = "Deploy a troop"
    lack = "no space with presence is free"

    def begin(self, play: Play) -> None:
        play.deployed = 0

    def can_act(self, table: Table, play: Play) -> bool:
        has_use = not table.players[play.seat].troops or table.board.deployable(play.seat)
        return bool(has_use and self.repeats(table, play))

    def settles(self, table: Table, play: Play, left: int) -> bool:
        if table.players[play.seat].troops:
            return False
        pieces.deploy_for_vp(table, play.seat, left)
        return True

    def options(self, table: Table, play: Play) -> list[str]:
        spaces = table.board.deployable(play.seat) if table.players[play.seat].troops else 0
        return table.board.caverns.actions("deploy", spaces)

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        at = _location(table, words)
        play.deployed |= 1 << at
        pieces.deploy(table, play.seat, at)


class _Strike(Question[K]):
    def prepare(self, compiler: Compiler) -> None:
        self.binds_site = self.effect.where == "oneSite"

    def begin(self, play: Play) -> None:
        play.victim = NOBODY
        if self.binds_site:
            play.site = NOWHERE

    def asks(self, table: Table, play: Play) -> str:
        troop = "a neutral troop" if self.effect.neutral_only else "an enemy troop"
        site = self.effect.where in ("there", "oneSite") and play.site != NOWHERE
        return f"{self.ask} {troop}" + (f" at {table.board.caverns.titles[play.site]}" if site else "")

    def lacks(self, table: Table, play: Play) -> str:
        if self.effect.where == "there" and play.site == NOWHERE:
            return super().lacks(table, play)
        where = {"presence": "within presence", "anywhere": "on the map"}.get(
            self.effect.where, "on the site"
        )
        return f"there is no {'neutral' if self.effect.neutral_only else 'enemy'} troop {where}"

    def _within(self, table: Table, play: Play) -> int:
        board, where = table.board, self.effect.where
        if where == "presence":
            return board.presence(play.seat)
        if where == "anywhere":
            return board.caverns.everywhere
        if play.site != NOWHERE:
            return 1 << play.site
        return board.presence(play.seat) & board.caverns.sites if where == "oneSite" else 0

    def has_options(self, table: Table, play: Play) -> bool:
        return pieces.has_enemy_troop(table, play.seat, self._within(table, play), self.effect.neutral_only)

    def options(self, table: Table, play: Play) -> list[str]:
        within = self._within(table, play)
        return pieces.enemy_troops(table, self.effect.do, play.seat, within, self.effect.neutral_only)

    def _kill(self, table: Table, play: Play, words: list[str], deed: str) -> int:
        at, colour = _location(table, words), COLOUR_NUMBERS[words[2]]
        play.kills += 1
        play.victim = NOBODY if colour == NEUTRAL else colour
        pieces.kill(table, play.seat, at, colour, deed)
        return at


class Assassinate(_Strike[e.Assassinate]):
    ask = "Assassinate"

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        at = self._kill(table, play, words, "assassinated")
        if self.binds_site:
            play.site = at


class Supplant(_Strike[e.Supplant]):
    ask = "Supplant"

    def begin(self, play: Play) -> None:
        super().begin(play)
        play.deployed = 0

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        at = self._kill(table, play, words, "supplanted")
        if table.players[play.seat].troops:
            play.deployed |= 1 << at
            pieces.deploy(table, play.seat, at)
        else:
            pieces.deploy_for_vp(table, play.seat)


class Move(Question[e.Move]):
    ask = "Choose an enemy troop to move"
    lack = "no enemy troop within presence has anywhere to go"

    def prepare(self, compiler: Compiler) -> None:
        self._to = _MoveTo(self.effect, f"{self.path}.to", compiler)

    def _within(self, table: Table, play: Play) -> int:
        free = table.board.free
        # A troop cannot move to where it is.
        stuck = free if free.bit_count() == 1 else 0
        return table.board.presence(play.seat) & ~stuck if free else 0

    def has_options(self, table: Table, play: Play) -> bool:
        return pieces.has_enemy_troop(table, play.seat, self._within(table, play))

    def options(self, table: Table, play: Play) -> list[str]:
        return pieces.enemy_troops(table, "move", play.seat, self._within(table, play))

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        play.picked = _location(table, words), COLOUR_NUMBERS[words[2]]
        play.todo.append((self._to, 1))


class _MoveTo(Question[e.Move]):
    def is_optional(self, table: Table, play: Play) -> bool:
        return False

    def asks(self, table: Table, play: Play) -> str:
        at, colour = play.picked
        troop = "a neutral troop" if colour == NEUTRAL else f"a troop of {named(colour)}"
        return f"Move {troop} from {table.board.caverns.titles[at]} to any free space"

    def options(self, table: Table, play: Play) -> list[str]:
        at, colour = play.picked
        if at == NOWHERE or not table.board.held[colour] >> at & 1:
            return []
        return table.board.caverns.actions("to", table.board.free & ~(1 << at))

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        pieces.move(table, play.seat, *play.picked, _location(table, words))
        play.picked = NOWHERE, NOBODY


class Return(Question[e.Return]):
    lack = "there is no such piece to return"

    def asks(self, table: Table, play: Play) -> str:
        return f"Send {'a troop or spy' if self.effect.piece == 'either' else f'a {self.effect.piece}'} home"

    def options(self, table: Table, play: Play) -> list[str]:
        board, seat, found = table.board, play.seat, []
        for piece, owners in (("troop", board.held), ("spy", board.spies)):
            if self.effect.piece not in (piece, "either"):
                continue
            if self.effect.whose != "own":
                found += pieces.rival_pieces(table, f"return-{piece}", seat, owners)
            if self.effect.whose != "opponent":
                found += board.caverns.actions(f"return-{piece}", owners[seat], f" {COLOURS[seat]}")
        return found

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        send = pieces.return_troop if words[0] == "return-troop" else pieces.return_spy
        send(table, play.seat, _location(table, words), COLOUR_NUMBERS[words[2]])


class PlaceSpy(Question[e.PlaceSpy]):
    binds_site = True
    lack = "every site already has one"

    def prepare(self, compiler: Compiler) -> None:
        self._again = _PlaceLifted(self.effect, f"{self.path}.lifted", compiler)

    def begin(self, play: Play) -> None:
        play.site = NOWHERE

    def is_optional(self, table: Table, play: Play) -> bool:
        return self.effect.up_to or not table.players[play.seat].spies

    def asks(self, table: Table, play: Play) -> str:
        in_hand = table.players[play.seat].spies
        return "Place a spy on any site" if in_hand else "All your spies are out: lift one to place it again"

    def _sites(self, table: Table, play: Play) -> int:
        board = table.board
        return board.caverns.sites & ~board.spies[play.seat] if table.players[play.seat].spies else 0

    def has_options(self, table: Table, play: Play) -> bool:
        return bool(self._sites(table, play)) or super().has_options(table, play)

    def options(self, table: Table, play: Play) -> list[str]:
        if table.players[play.seat].spies:
            return table.board.caverns.actions("spy", self._sites(table, play))
        return table.board.caverns.actions("take-back", table.board.spies[play.seat])

    def promising(self, table: Table, play: Play) -> int:
        *after, (_, left) = play.todo
        # What follows several spies happens at the last one's site.
        return sites_that_serve(after, self._sites(table, play), table, play) if left == 1 else 0

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        at = _location(table, words)
        if words[0] == "spy":
            play.site = at
            pieces.place_spy(table, play.seat, at)
        else:
            pieces.return_spy(table, play.seat, at, play.seat)
            play.todo.append((self._again, 1))


class _PlaceLifted(PlaceSpy):
    def prepare(self, compiler: Compiler) -> None:
        """It has a spy in hand, so nothing follows from it."""

    def options(self, table: Table, play: Play) -> list[str]:
        return table.board.caverns.actions("spy", self._sites(table, play))

    def is_optional(self, table: Table, play: Play) -> bool:
        return False


def _redeploy_spaces(effect: e.Redeploy, table: Table, play: Play) -> int:
    return table.board.free if effect.where == "anywhere" else table.board.deployable(play.seat)


class Redeploy(Question[e.Redeploy]):
    ask = "Choose a trophy to put back on the map"
    lack = "there is no such trophy, or no space for one"

    def prepare(self, compiler: Compiler) -> None:
        self._to = _RedeployTo(self.effect, f"{self.path}.to", compiler)

    def labels(self, table: Table, play: Play) -> dict[str, str]:
        if not _redeploy_spaces(self.effect, table, play):
            return {}
        everyone = self.effect.hall == "any"
        halls = range(len(table.players)) if everyone else rivals_there(table, play, table.board.held)
        return {
            f"trophy {COLOURS[hall]} {COLOURS[colour]}": f"A {COLOURS[colour]} trophy of {named(hall)}"
            for hall in halls
            for colour, count in enumerate(table.players[hall].trophies)
            if count and (colour == NEUTRAL or not self.effect.neutral_only)
        }

    def options(self, table: Table, play: Play) -> list[str]:
        return list(self.labels(table, play))

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        play.picked = COLOUR_NUMBERS[words[1]], COLOUR_NUMBERS[words[2]]
        play.todo.append((self._to, 1))


class _RedeployTo(Question[e.Redeploy]):
    def is_optional(self, table: Table, play: Play) -> bool:
        return False

    def asks(self, table: Table, play: Play) -> str:
        return f"Put the {COLOURS[play.picked[1]]} troop on a free space"

    def options(self, table: Table, play: Play) -> list[str]:
        hall, colour = play.picked
        if hall not in range(len(table.players)) or not table.players[hall].trophies[colour]:
            return []
        return table.board.caverns.actions("to", _redeploy_spaces(self.effect, table, play))

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        pieces.redeploy(table, play.seat, *play.picked, _location(table, words))
        play.picked = NOWHERE, NOBODY
