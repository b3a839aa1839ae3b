"""A game on a tiny map, with its cards and pieces put where a test wants them.

    nook - Keep - path - Mine - lane - Fort - Gate - pass - Well - Ash - Elm - Oak - pit

A short with a capital is a site. Mine has a marker, Ash, Elm and Oak are the triad, and nook and pit
have gems. Red is first, and it is red's turn in round 1.
"""

import json
from collections import Counter
from itertools import pairwise

import tilehall
from tests.support.demonweb.maps import hexes
from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules.constants import COLOUR_NUMBERS, COLOURS
from tilehall.games.demonweb.rules.match_content import content_of
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.state import DemonwebState

RED, BLUE, GREEN, YELLOW = range(4)
PLACES = {
    "nook": {},
    "Keep": {"size": 3, "points": 3, "start": True},
    "path": {},
    "Mine": {
        "size": 2,
        "points": 2,
        "control": {"influence": 1},
        "totalControl": {"influence": 1, "points": 2},
    },
    "lane": {},
    "Fort": {"size": 5, "points": 4, "start": True, "neutrals": 2},
    "Gate": {"size": 2, "points": 1, "start": True},
    "pass": {"neutrals": 1},
    "Well": {"size": 2, "points": 5, "start": True},
    "Ash": {"size": 2, "points": 1},
    "Elm": {"size": 2, "points": 1},
    "Oak": {"size": 2, "points": 1},
    "pit": {},
}
SITES = [short for short in PLACES if short[0].isupper()]


def do(kind, **keys):
    return {"do": kind, **keys}


def gain(**keys):
    return do("gain", **keys)


def promote(*zones, **keys):
    return do("promote", **{"from": zones}, **keys)


def borrow(zone, **keys):
    return do("borrow", **{"from": zone}, **keys)


def pay(cost, *then):
    return do("pay", cost=cost, then=then)


def choose(*branches, **keys):
    return do("choose", branches=branches, **keys)


def may(*then):
    return do("may", then=then)


def focus(*then):
    return do("focus", then=then)


def at_end_of_turn(*then):
    return do("endOfTurn", then=then)


def card(name, *effects, **keys):
    return {"name": name, "cost": 3, "copies": 4, "aspect": "guile", "effects": effects, **keys}


def probe(*effects, **keys):
    """The card under test."""
    return card("Probe", *effects, **keys)


# This card gives every game a junk pile. It stays at the bottom of the market deck.
_SPINNER = card("Spinner", do("giveJunk"), aspect="malice")
_WARES = card("Wares", gain(influence=2), cost=4, copies=20, aspect="ambition", deckVp=2, innerVp=4)


def pack(*cards, places=PLACES, bonuses=None, **parts):
    """A pack with the one tile above, simple common cards, and these cards in its market."""
    tile = {
        "id": "T",
        "locations": [
            {"short": short, "position": {"x": 0.5, "y": 0.5}, **keys} for short, keys in places.items()
        ],
        "paths": list(pairwise(places)),
    }
    if "Oak" in places:
        tile["specialRules"] = {"type": "triad", "sites": ["Ash", "Elm", "Oak"], "bonuses": bonuses or {}}
    common = {"aspect": "obedience", "copies": 15}
    return {
        "tiles": [tile],
        "starterCards": [
            card("Coin", gain(influence=1), aspect="obedience", cost=0, copies=17, innerVp=1),
            card("Blade", gain(power=1), aspect="obedience", cost=0, copies=3, innerVp=1),
        ],
        "supplyCards": [card("Purse", gain(influence=2), **common, cost=2, deckVp=1, innerVp=2)],
        "junkCard": {
            "name": "Web",
            "copies": 30,
            "deckVp": -1,
            "effects": [pay("discardHand", do("putBack"))],
        },
        "halfDecks": [{"id": "one", "cards": [*cards, _SPINNER]}, {"id": "two", "cards": [_WARES]}],
        **parts,
    }


def deal(*cards, players=2, seed=1, **parts):
    """A game from its real start, before anybody has chosen a starting site."""
    options = {"pack": pack(*cards, **parts), "hexes": hexes(("T", 0, 0, 0)), "players": players}
    match = tilehall.new("demonweb", seed=seed, **options)
    return Scene(match.game, match.setup, seed, match.start)


def scene(*cards, players=2, troops=(), spies=(), power=0, influence=0, **where):
    """The map has only the pieces given, as in `troops={"Keep": "red neutral"}`.

    Red holds one of each card given, the others hold five coins, and every deck is five coins. To change
    that, name a pile, as in `market="wares probe"`, or a colour, as in `red={"deck": "coin", "gems": 1}`.
    The top of a pile comes first.
    """
    parts = {key: where.pop(key) for key in ("places", "bonuses") if key in where}
    match = deal(*cards, players=players, **parts)
    position = Position(content_of(match.setup), players, Rng(1))
    position.phase, position.round, position.board.gems = (
        "main",
        where.pop("round", 1),
        position.board.map.gems,
    )
    position.first = where.pop("first", RED)
    position.turn.power, position.turn.influence = power, influence
    seats = [dict(where.pop(colour, {})) for colour in COLOURS[:players]]
    seats[RED].setdefault("hand", " ".join(one["name"].lower() for one in cards))
    _put_pieces(position, dict(troops), dict(spies), seats)
    _put_cards(position, where, seats)
    assert not any([where, *seats]), "unknown keys"
    return Scene(match.game, match.setup, 1, DemonwebState(position))


def played(*effects, **where):
    """A scene in which red has just played a card with these effects."""
    return scene(probe(*effects), **where).do("play probe")


def out_of_troops(power, **troops):
    """A scene in which red has that much power and an empty barracks."""
    return scene(troops={"Keep": "red", **troops}, red={"barracks": 0, "hand": ""}, power=power)


def _put_pieces(position, troops, spies, seats):
    numbers, players = position.board.map.numbers, position.players
    for short, colours in troops.items():
        for colour in colours.split():
            position.board.add(numbers[f"T.{short}"], COLOUR_NUMBERS[colour])
    for short, colours in spies.items():
        for colour in colours.split():
            position.board.spies[COLOUR_NUMBERS[colour]] |= 1 << numbers[f"T.{short}"]
            players[COLOUR_NUMBERS[colour]].spies -= 1
    out = " ".join(troops.values()).split()
    for player, given in zip(players, seats, strict=True):
        player.gems, player.vp = given.pop("gems", 0), given.pop("vp", 0)
        for colour in given.pop("trophies", "").split():
            player.trophies[COLOUR_NUMBERS[colour]] += 1
            out.append(colour)
    for seat, (player, given) in enumerate(zip(players, seats, strict=True)):
        player.troops -= out.count(COLOURS[seat])
        # The troops missing from a short barracks are the previous player's trophies.
        lost = player.troops - given.pop("barracks", player.troops)
        player.troops -= lost
        players[seat - 1].trophies[seat] += lost


def _put_cards(position, where, seats):
    catalogue = position.content.catalogue
    spare = Counter(catalogue.starters * len(seats) + catalogue.market)
    spare.update({**catalogue.supply, "web": catalogue.junk_pile})

    def take(given, key, default=""):
        cards = given.pop(key, default).split()
        spare.subtract(cards)
        return cards

    for player, given in zip(position.players, seats, strict=True):
        player.hand, player.deck = sorted(take(given, "hand", "coin " * 5)), take(given, "deck", "coin " * 5)
        player.deck.reverse()
        player.discard, player.inner_circle = take(given, "discard"), take(given, "inner")
    position.market = [*take(where, "market", "wares " * 6), *[None] * 6][:6]
    position.devoured = take(where, "devoured")[::-1]
    short_deck = "market_deck" in where
    position.market_deck = take(where, "market_deck", "wares " * 6)[::-1]
    position.supply, position.junk = (
        {"purse": where.pop("supply", spare["purse"])},
        where.pop("junk", spare["web"]),
    )
    spare.subtract({**position.supply, "web": position.junk})
    assert min(spare.values()) >= 0, "too few copies"
    # What is left lies at the bottom of a pile, so that the game can be saved.
    (position.devoured if short_deck else position.market_deck)[:0] = spare.elements()


class Scene(tilehall.Match):
    """A match with shortcuts for tests. Locations go by their shorts, without the tile's id."""

    def do(self, *actions):
        for action in actions:
            words = [
                f"T.{word}" if f"T.{word}" in self.red_view["troops"] else word for word in action.split()
            ]
            self.play(" ".join(words))
        return self

    def offers(self, verb=None):
        """All the legal actions, or the rest of each that starts with the verb."""
        actions = {action.replace("T.", "") for action in self.legal_actions()}
        if verb is None:
            return actions
        return {action.partition(" ")[2] for action in actions if action.split()[0] == verb}

    @property
    def red_view(self):
        return self.view(RED)

    @property
    def prompt(self):
        return self.view(self.to_move)["prompt"]

    @property
    def power(self):
        return self.red_view["turn"]["power"]

    @property
    def influence(self):
        return self.red_view["turn"]["influence"]

    @property
    def red(self):
        return self.player(RED)

    @property
    def blue(self):
        return self.player(BLUE)

    def player(self, seat):
        view = self.view(seat)
        return {**view["players"][seat], "hand": view["hand"]}

    def at(self, short):
        """The troops on a location, by colour."""
        return self.red_view["troops"][f"T.{short}"]

    def log_texts(self, kind):
        return [event["text"] for event in self.log(None) if event["kind"] == kind]

    def reloaded(self):
        """The same game, after being saved and loaded."""
        match = tilehall.load(json.loads(json.dumps(self.record())))
        # It goes on from the snapshot, as a server does, and not from a replay of the steps.
        return Scene(match.game, match.setup, match.seed, match.game.restore(match.setup, match.snapshot()))


def shorts(locations):
    return {location.removeprefix("T.") for location in locations}
