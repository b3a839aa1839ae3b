"""Builds the events of the log. The rules hand these functions to `Position.log`, and a search skips them.

The events that belong to one kind of card effect are built by that effect's rule.
"""

from functools import lru_cache

from tilehall.core.events import Event, Json, from_fields
from tilehall.games.demonweb.content.wording import amount_text, bonus_text, resources_text
from tilehall.games.demonweb.rules.board_map import Triad
from tilehall.games.demonweb.rules.constants import COLOURS, HOUSES, NEUTRAL
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.scoring import Tier, outcome_of

_HELD = {
    "presence": "had a troop on each site of",
    "control": "controlled",
    "totalControl": "totally controlled",
}

# The same few amounts come up again and again.
gains_text = lru_cache(maxsize=256)(resources_text)


def troop_text(colour: int) -> str:
    return "a neutral troop" if colour == NEUTRAL else f"a troop of {HOUSES[colour]}"


def by_seat(kind: str, seat: int, phrase: str, data: Json, reveals: bool = False) -> Event:
    """An event that reads "HOUSE PHRASE." Everybody sees it, so it must name no hidden card."""
    data["seat"] = seat
    return from_fields(Event, (kind, f"{HOUSES[seat]} {phrase}.", data, reveals, None))


# Turns


def had_head_start(position: Position, vp: int) -> Event:
    return by_seat("head-start", position.active, f"had a head start of {vp} VP", {"vp": vp})


def began_turn(position: Position) -> Event:
    return by_seat("turn", position.active, f"began round {position.round}", {"round": position.round})


def ended_turn(position: Position) -> Event:
    return by_seat("end", position.active, "ended their turn", {}, True)


def held_triad(position: Position, triad: Triad, tier: Tier) -> Event:
    bonus = triad.bonus(tier)
    data = {"sites": position.board.map.ids_of(triad.sites), "tier": tier, **bonus.model_dump()}
    return by_seat("triad", position.active, f"{_HELD[tier]} the triad: {bonus_text(bonus)}", data)


def collected_from_triad(position: Position, power: int, influence: int) -> Event:
    phrase = f"collected from the triad: {gains_text(power, influence)}"
    return by_seat("gain", position.active, phrase, {"power": power, "influence": influence})


def game_over(position: Position) -> Event:
    outcome = outcome_of(position)
    winners = " and ".join(HOUSES[seat] for seat in outcome.winners)
    verb = "won" if len(outcome.winners) == 1 else "shared the win"
    text = f"{winners} {verb} with {max(outcome.scores)} VP."
    return Event("over", text, {"winners": outcome.winners, "scores": outcome.scores})


# Pieces


def deployed(position: Position, seat: int, at: int) -> Event:
    board_map = position.board.map
    return by_seat("deploy", seat, f"deployed a troop to {board_map.titles[at]}", {"at": board_map.ids[at]})


def deployed_for_vp(position: Position, seat: int, count: int) -> Event:
    return by_seat("gain", seat, f"had no troop left to deploy: +{count} VP", {"vp": count})


def killed(position: Position, seat: int, at: int, colour: int, verb: str) -> Event:
    board_map = position.board.map
    data = {"at": board_map.ids[at], "colour": COLOURS[colour]}
    return by_seat("kill", seat, f"{verb} {troop_text(colour)} at {board_map.titles[at]}", data)


def moved(position: Position, seat: int, origin: int, colour: int, at: int) -> Event:
    ids, titles = position.board.map.ids, position.board.map.titles
    data = {"from": ids[origin], "at": ids[at], "colour": COLOURS[colour]}
    return by_seat("move", seat, f"moved {troop_text(colour)} from {titles[origin]} to {titles[at]}", data)


def redeployed(position: Position, seat: int, holder: int, colour: int, at: int) -> Event:
    board_map = position.board.map
    phrase = f"redeployed a {COLOURS[colour]} trophy of {HOUSES[holder]} to {board_map.titles[at]}"
    data = {"hall": holder, "at": board_map.ids[at], "colour": COLOURS[colour]}
    return by_seat("redeploy", seat, phrase, data)


def placed_spy(position: Position, seat: int, at: int) -> Event:
    board_map = position.board.map
    return by_seat("spy", seat, f"placed a spy at {board_map.titles[at]}", {"at": board_map.ids[at]})


def returned(position: Position, seat: int, at: int, owner: int, piece: str) -> Event:
    board_map = position.board.map
    phrase = f"took back a {piece}" if owner == seat else f"sent home a {piece} of {HOUSES[owner]}"
    data = {"at": board_map.ids[at], "colour": COLOURS[owner]}
    return by_seat(f"return-{piece}", seat, f"{phrase} from {board_map.titles[at]}", data)


def took_control(position: Position, seat: int, at: int) -> Event:
    board_map = position.board.map
    return by_seat("control", seat, f"took control of {board_map.titles[at]}", {"at": board_map.ids[at]})


def lost_control(position: Position, seat: int, at: int) -> Event:
    board_map = position.board.map
    return by_seat("lose", seat, f"lost control of {board_map.titles[at]}", {"at": board_map.ids[at]})


def held_marker(position: Position, at: int, influence: int, vp: int) -> Event:
    board_map = position.board.map
    phrase = f"held the marker of {board_map.titles[at]}: {gains_text(0, influence, vp)}"
    data = {"at": board_map.ids[at], "influence": influence, "vp": vp}
    return by_seat("marker", position.active, phrase, data)


def took_gem(position: Position, at: int) -> Event:
    board_map = position.board.map
    phrase = f"took the gem in {board_map.titles[at]}"
    return by_seat("take-gem", position.active, phrase, {"at": board_map.ids[at]})


def spent_gem(position: Position, power: int, influence: int) -> Event:
    phrase = f"spent a gem: {gains_text(power, influence)}"
    return by_seat("spend-gem", position.active, phrase, {"power": power, "influence": influence})


# Cards


def played(position: Position, card: str) -> Event:
    name = position.content.catalogue.names[card]
    return by_seat("play", position.active, f"played {name}", {"cards": [card]})


def played_plain(position: Position, cards: list[str], power: int, influence: int) -> Event:
    names = position.content.catalogue.names
    listed = names[cards[0]] if len(cards) == 1 else _counted(cards, names)
    phrase = f"played {listed}: {gains_text(power, influence)}"
    return by_seat("play", position.active, phrase, {"cards": cards, "power": power, "influence": influence})


def _counted(cards: list[str], names: dict[str, str]) -> str:
    listed = []
    for card in dict.fromkeys(cards):
        count = cards.count(card)
        listed.append(f"{names[card]} ×{count}" if count > 1 else names[card])
    return ", ".join(listed)


def shuffled(position: Position, seat: int) -> Event:
    return by_seat("shuffle", seat, "shuffled their discard pile into a new deck", {}, True)


def drew(position: Position, seat: int, drawn: int, wanted: int) -> Event:
    return by_seat("draw", seat, _draw_text(drawn, wanted), {"count": drawn}, drawn > 0)


@lru_cache(maxsize=64)
def _draw_text(drawn: int, wanted: int) -> str:
    if not drawn:
        return "had no card to draw"
    return f"drew {amount_text(drawn, 'card')}" + ", and had no more" * (drawn < wanted)


def discarded(position: Position, seat: int, card: str, reveals: bool) -> Event:
    name = position.content.catalogue.names[card]
    return by_seat("discard", seat, f"discarded {name}", {"card": card}, reveals)


def promoted(position: Position, seat: int, card: str, reveals: bool) -> Event:
    name = position.content.catalogue.names[card]
    return by_seat("promote", seat, f"promoted {name}", {"card": card}, reveals)


def devoured(position: Position, seat: int, card: str) -> Event:
    return by_seat("devour", seat, f"devoured {position.content.catalogue.names[card]}", {"card": card})


def put_back_junk(position: Position, seat: int, reveals: bool) -> Event:
    card = position.content.catalogue.junk
    phrase = f"put {position.content.catalogue.names[card]} back on its pile"
    return by_seat("put-back", seat, phrase, {"card": card}, reveals)


def was_given_junk(position: Position, giver: int, seat: int, count: int) -> Event:
    card = position.content.catalogue.junk
    name = position.content.catalogue.names[card]
    if count:
        phrase = f"was given {name}" + f" ×{count}" * (count > 1) + f" by {HOUSES[giver]}" * (giver != seat)
    else:
        phrase = f"was spared {name}, as its pile is empty"
    return by_seat("junk", seat, phrase, {"card": card, "count": count})


def recruited(position: Position, seat: int, card: str, source: str, cost: int) -> Event:
    price = f"{cost} influence" if cost else "free"
    where = " from the devoured pile" * (source == "devoured")
    phrase = f"recruited {position.content.catalogue.names[card]}{where} for {price}"
    return by_seat("recruit", seat, phrase, {"card": card, "from": source, "cost": cost})


def refilled(position: Position, card: str, slot: int) -> Event:
    text = f"{position.content.catalogue.names[card]} came to the market."
    return Event("refill", text, {"card": card, "slot": slot}, True)
