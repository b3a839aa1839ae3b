"""The rules of effects that place, kill and move pieces."""

from collections.abc import Sequence
from typing import TypeVar

from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.rules import pieces
from tilehall.games.demonweb.rules.constants import (
    COLOUR_NUMBERS,
    COLOURS,
    NEUTRAL,
    NOBODY,
    NOWHERE,
    house_label,
)
from tilehall.games.demonweb.rules.effects.base import Compiler, QuestionRule
from tilehall.games.demonweb.rules.effects.lookahead import sites_with_targets
from tilehall.games.demonweb.rules.effects.tallies import opponents_at_site
from tilehall.games.demonweb.rules.position import CardPlay, Position

K = TypeVar("K", e.Assassinate, e.Supplant)


def _location(position: Position, words: list[str]) -> int:
    return position.board.map.by_word[words[1]]


class Deploy(QuestionRule[e.Deploy]):
    question = "Deploy a troop"
    no_options_reason = "no space with presence is free"

    def begin(self, play: CardPlay) -> None:
        play.deployed = 0

    def can_act(self, position: Position, play: CardPlay) -> bool:
        has_use = not position.players[play.seat].troops or position.board.deployable(play.seat)
        return bool(has_use and self.repeats(position, play))

    def resolve_unasked(self, position: Position, play: CardPlay, left: int) -> bool:
        if position.players[play.seat].troops:
            return False
        pieces.deploy_for_vp(position, play.seat, left)
        return True

    def options(self, position: Position, play: CardPlay) -> list[str]:
        spaces = position.board.deployable(play.seat) if position.players[play.seat].troops else 0
        return position.board.map.actions("deploy", spaces)

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        at = _location(position, words)
        play.deployed |= 1 << at
        pieces.deploy(position, play.seat, at)


class _Kill(QuestionRule[K]):
    """What assassinating and supplanting share: choosing an enemy troop, and taking it as a trophy."""

    def prepare(self, compiler: Compiler) -> None:
        self.sets_site = self.effect.where == "oneSite"

    def begin(self, play: CardPlay) -> None:
        play.victim = NOBODY
        if self.sets_site:
            play.site = NOWHERE

    def question_text(self, position: Position, play: CardPlay) -> str:
        troop = "a neutral troop" if self.effect.neutral_only else "an enemy troop"
        site = self.effect.where in ("there", "oneSite") and play.site != NOWHERE
        return f"{self.question} {troop}" + (f" at {position.board.map.titles[play.site]}" if site else "")

    def why_no_options(self, position: Position, play: CardPlay) -> str:
        if self.effect.where == "there" and play.site == NOWHERE:
            return super().why_no_options(position, play)
        where = {"presence": "within presence", "anywhere": "on the map"}.get(
            self.effect.where, "on the site"
        )
        return f"there is no {'neutral' if self.effect.neutral_only else 'enemy'} troop {where}"

    def _within(self, position: Position, play: CardPlay) -> int:
        board, where = position.board, self.effect.where
        if where == "presence":
            return board.presence(play.seat)
        if where == "anywhere":
            return board.map.everywhere
        if play.site != NOWHERE:
            return 1 << play.site
        return board.presence(play.seat) & board.map.sites if where == "oneSite" else 0

    def has_options(self, position: Position, play: CardPlay) -> bool:
        return pieces.has_enemy_troop(
            position, play.seat, self._within(position, play), self.effect.neutral_only
        )

    def options(self, position: Position, play: CardPlay) -> list[str]:
        within = self._within(position, play)
        return pieces.enemy_troop_actions(
            position, self.effect.do, play.seat, within, self.effect.neutral_only
        )

    def _kill(self, position: Position, play: CardPlay, words: list[str], phrase: str) -> int:
        at, colour = _location(position, words), COLOUR_NUMBERS[words[2]]
        play.kills += 1
        play.victim = NOBODY if colour == NEUTRAL else colour
        pieces.kill(position, play.seat, at, colour, phrase)
        return at


class Assassinate(_Kill[e.Assassinate]):
    question = "Assassinate"

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        at = self._kill(position, play, words, "assassinated")
        if self.sets_site:
            play.site = at


class Supplant(_Kill[e.Supplant]):
    question = "Supplant"

    def begin(self, play: CardPlay) -> None:
        super().begin(play)
        play.deployed = 0

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        at = self._kill(position, play, words, "supplanted")
        if position.players[play.seat].troops:
            play.deployed |= 1 << at
            pieces.deploy(position, play.seat, at)
        else:
            pieces.deploy_for_vp(position, play.seat)


class Move(QuestionRule[e.Move]):
    question = "Choose an enemy troop to move"
    no_options_reason = "no enemy troop within presence has anywhere to go"

    def prepare(self, compiler: Compiler) -> None:
        self._to = _MoveTo(self.effect, f"{self.path}.to", compiler)

    def _within(self, position: Position, play: CardPlay) -> int:
        free = position.board.free
        # A troop cannot move to where it is.
        stuck = free if free.bit_count() == 1 else 0
        return position.board.presence(play.seat) & ~stuck if free else 0

    def has_options(self, position: Position, play: CardPlay) -> bool:
        return pieces.has_enemy_troop(position, play.seat, self._within(position, play))

    def options(self, position: Position, play: CardPlay) -> list[str]:
        return pieces.enemy_troop_actions(position, "move", play.seat, self._within(position, play))

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        play.picked = _location(position, words), COLOUR_NUMBERS[words[2]]
        play.pending.append((self._to, 1))


class _MoveTo(QuestionRule[e.Move]):
    """The second question of a move: where the troop goes."""

    def is_optional(self, position: Position, play: CardPlay) -> bool:
        return False

    def question_text(self, position: Position, play: CardPlay) -> str:
        at, colour = play.picked
        troop = "a neutral troop" if colour == NEUTRAL else f"a troop of {house_label(colour)}"
        return f"Move {troop} from {position.board.map.titles[at]} to any free space"

    def options(self, position: Position, play: CardPlay) -> list[str]:
        at, colour = play.picked
        if at == NOWHERE or not position.board.occupied[colour] >> at & 1:
            return []
        return position.board.map.actions("to", position.board.free & ~(1 << at))

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        pieces.move(position, play.seat, *play.picked, _location(position, words))
        play.picked = NOWHERE, NOBODY


class Return(QuestionRule[e.Return]):
    no_options_reason = "there is no such piece to return"

    def question_text(self, position: Position, play: CardPlay) -> str:
        return f"Send {'a troop or spy' if self.effect.piece == 'either' else f'a {self.effect.piece}'} home"

    def options(self, position: Position, play: CardPlay) -> list[str]:
        board, seat, found = position.board, play.seat, []
        for piece, owners in (("troop", board.occupied), ("spy", board.spies)):
            if self.effect.piece not in (piece, "either"):
                continue
            if self.effect.whose != "own":
                found += pieces.opponent_piece_actions(position, f"return-{piece}", seat, owners)
            if self.effect.whose != "opponent":
                found += board.map.actions(f"return-{piece}", owners[seat], f" {COLOURS[seat]}")
        return found

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        send = pieces.return_troop if words[0] == "return-troop" else pieces.return_spy
        send(position, play.seat, _location(position, words), COLOUR_NUMBERS[words[2]])


class PlaceSpy(QuestionRule[e.PlaceSpy]):
    sets_site = True
    no_options_reason = "every site already has one"

    def prepare(self, compiler: Compiler) -> None:
        self._place_again = _PlaceLifted(self.effect, f"{self.path}.lifted", compiler)

    def begin(self, play: CardPlay) -> None:
        play.site = NOWHERE

    def is_optional(self, position: Position, play: CardPlay) -> bool:
        return self.effect.up_to or not position.players[play.seat].spies

    def question_text(self, position: Position, play: CardPlay) -> str:
        in_hand = position.players[play.seat].spies
        return "Place a spy on any site" if in_hand else "All your spies are out: lift one to place it again"

    def _sites(self, position: Position, play: CardPlay) -> int:
        board = position.board
        return board.map.sites & ~board.spies[play.seat] if position.players[play.seat].spies else 0

    def has_options(self, position: Position, play: CardPlay) -> bool:
        return bool(self._sites(position, play)) or super().has_options(position, play)

    def options(self, position: Position, play: CardPlay) -> list[str]:
        if position.players[play.seat].spies:
            return position.board.map.actions("spy", self._sites(position, play))
        return position.board.map.actions("take-back", position.board.spies[play.seat])

    def promising_sites(self, position: Position, play: CardPlay) -> int:
        *after, (_, left) = play.pending
        # After several spies, the next effects happen at the last one's site.
        return sites_with_targets(after, self._sites(position, play), position, play) if left == 1 else 0

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        at = _location(position, words)
        if words[0] == "spy":
            play.site = at
            pieces.place_spy(position, play.seat, at)
        else:
            pieces.return_spy(position, play.seat, at, play.seat)
            play.pending.append((self._place_again, 1))


class _PlaceLifted(PlaceSpy):
    """Places a spy that was just lifted because all five were on the map."""

    def prepare(self, compiler: Compiler) -> None:
        """Makes no follow-up, since the lifted spy is always there to place."""

    def options(self, position: Position, play: CardPlay) -> list[str]:
        return position.board.map.actions("spy", self._sites(position, play))

    def is_optional(self, position: Position, play: CardPlay) -> bool:
        return False


def _redeploy_spaces(effect: e.Redeploy, position: Position, play: CardPlay) -> int:
    return position.board.free if effect.where == "anywhere" else position.board.deployable(play.seat)


class Redeploy(QuestionRule[e.Redeploy]):
    question = "Choose a trophy to put back on the map"
    no_options_reason = "there is no such trophy, or no space for one"

    def prepare(self, compiler: Compiler) -> None:
        self._to = _RedeployTo(self.effect, f"{self.path}.to", compiler)

    def begin(self, play: CardPlay) -> None:
        play.hall = NOBODY

    def _holders(self, position: Position, play: CardPlay) -> Sequence[int]:
        if self.effect.hall == "any":
            return range(len(position.players))
        if play.hall != NOBODY:
            return [play.hall]
        return opponents_at_site(position, play, position.board.occupied)

    def labels(self, position: Position, play: CardPlay) -> dict[str, str]:
        if not _redeploy_spaces(self.effect, position, play):
            return {}
        return {
            f"trophy {COLOURS[holder]} {COLOURS[colour]}": (
                f"A {COLOURS[colour]} trophy of {house_label(holder)}"
            )
            for holder in self._holders(position, play)
            for colour, count in enumerate(position.players[holder].trophies)
            if count and (colour == NEUTRAL or not self.effect.neutral_only)
        }

    def options(self, position: Position, play: CardPlay) -> list[str]:
        return list(self.labels(position, play))

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        play.picked = COLOUR_NUMBERS[words[1]], COLOUR_NUMBERS[words[2]]
        play.pending.append((self._to, 1))


class _RedeployTo(QuestionRule[e.Redeploy]):
    """The second question of a redeploy: where the trophy goes."""

    def is_optional(self, position: Position, play: CardPlay) -> bool:
        return False

    def question_text(self, position: Position, play: CardPlay) -> str:
        return f"Put the {COLOURS[play.picked[1]]} troop on a free space"

    def options(self, position: Position, play: CardPlay) -> list[str]:
        holder, colour = play.picked
        if holder not in range(len(position.players)) or not position.players[holder].trophies[colour]:
            return []
        return position.board.map.actions("to", _redeploy_spaces(self.effect, position, play))

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        pieces.redeploy(position, play.seat, *play.picked, _location(position, words))
        play.hall, play.picked = play.picked[0], (NOWHERE, NOBODY)
