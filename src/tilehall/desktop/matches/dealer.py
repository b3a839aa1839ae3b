"""Deals the window's new games, with the decks that the command asked for."""

from base64 import b64encode

from tilehall.api import new
from tilehall.content.given_files import naming_faults
from tilehall.core.errors import BadInput
from tilehall.core.files import read_file
from tilehall.core.match import Match
from tilehall.core.quoting import quote, suggest
from tilehall.core.rng import Rng, secret_seed
from tilehall.games.skirmish.content.decks import find_deck, write_code
from tilehall.games.skirmish.content.pack import MAX_BYTES, DeckList
from tilehall.games.skirmish.content.reading import read_pack, shipped_pack


class Dealer:
    def __init__(
        self,
        *,
        faction: str | None = None,
        deck: str | None = None,
        opponent_deck: str | None = None,
        pack_path: str | None = None,
        seed: int | None = None,
    ) -> None:
        """Everything is checked here, so that bad input is refused before a window opens."""
        self._seed, self._pack, self._options = seed, shipped_pack(), dict[str, bytes]()
        if pack_path is not None:
            # The file is read once, so that editing it cannot break a later deal.
            with naming_faults("pack", pack_path):
                file = read_file(pack_path, MAX_BYTES + 1)
                self._pack, self._options = read_pack(file).pack, {"pack_file": b64encode(file)}
        self._own = self._own_deck(faction, deck)
        self._other = None if opponent_deck is None else self._find("--opponent-deck", opponent_deck)

    def _find(self, flag: str, text: str) -> DeckList:
        with naming_faults(flag, None):
            return find_deck(self._pack, text)

    def _own_deck(self, faction: str | None, deck: str | None) -> DeckList:
        starters = self._pack.starters
        if faction is not None and faction not in starters:
            raise BadInput(f"there is no faction {quote(faction)}; {suggest(faction, starters)}")
        if deck is None and faction is not None:
            return starters[faction]
        if deck is None:
            # Someone who names a pack wants to try what is in it.
            decks, shipped = self._pack.decks, shipped_pack().decks
            return next((it for it in decks if it not in shipped), decks[0])
        found = self._find("--deck", deck)
        if faction not in (None, found.faction):
            raise BadInput(f"that deck's faction is {quote(found.faction)}, not {quote(faction)}")
        return found

    def deal(self) -> Match:
        """Each further game takes the next seed."""
        seed = self._seed
        if seed is not None:
            self._seed = seed + 1
        rivals = [deck for name, deck in sorted(self._pack.starters.items()) if name != self._own.faction]
        other = self._other or Rng(secret_seed() if seed is None else seed).choice(rivals)
        return new("skirmish", seed, decks=[write_code(self._own), write_code(other)], **self._options)
