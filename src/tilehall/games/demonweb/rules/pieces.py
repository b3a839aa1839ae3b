"""What is done with troops and spies, paid for or by a card. The caller has checked that it may."""

from tilehall.games.demonweb.content.wording import resources
from tilehall.games.demonweb.rules.constants import COLOURS, HOUSES, NEUTRAL, NOBODY
from tilehall.games.demonweb.rules.position import Table

OUT_OF_TROOPS = "a house has deployed its last troop"


def troop_of(colour: int) -> str:
    return "a neutral troop" if colour == NEUTRAL else f"a troop of {HOUSES[colour]}"


def has_enemy_troop(table: Table, seat: int, within: int, neutral_only: bool = False) -> bool:
    held = table.board.held
    colours = [NEUTRAL] if neutral_only else range(len(held))
    return any(held[colour] & within for colour in colours if colour != seat)


def enemy_troops(table: Table, verb: str, seat: int, within: int, neutral_only: bool = False) -> list[str]:
    """An action for each colour on each of those locations."""
    found: list[str] = []
    for colour, held in enumerate(table.board.held):
        if held & within and colour != seat and (colour == NEUTRAL or not neutral_only):
            found += table.board.caverns.actions(verb, held & within, f" {COLOURS[colour]}")
    return found


def rival_pieces(table: Table, verb: str, seat: int, pieces: list[int]) -> list[str]:
    """An action for each other player's piece where the seat has presence."""
    found: list[str] = []
    presence = table.board.presence(seat)
    for other in range(len(table.players)):
        if pieces[other] & presence and other != seat:
            found += table.board.caverns.actions(verb, pieces[other] & presence, f" {COLOURS[other]}")
    return found


def deploy(table: Table, seat: int, at: int) -> None:
    player, board = table.players[seat], table.board
    before = board.controller(at)
    player.troops -= 1
    board.add(at, seat)
    table.tell(
        "deploy", seat, f"deployed a troop to {board.caverns.titles[at]}", {"at": board.caverns.ids[at]}
    )
    _settle(table, at, before)
    if not player.troops:
        table.trigger_end(OUT_OF_TROOPS)


def deploy_for_vp(table: Table, seat: int, count: int = 1) -> None:
    table.players[seat].vp += count
    table.tell("gain", seat, f"had no troop left to deploy: +{count} VP", {"vp": count})


def kill(table: Table, seat: int, at: int, colour: int, deed: str = "assassinated") -> None:
    board = table.board
    before = board.controller(at)
    board.remove(at, colour)
    table.players[seat].trophies[colour] += 1
    data = {"at": board.caverns.ids[at], "colour": COLOURS[colour]}
    table.tell("kill", seat, f"{deed} {troop_of(colour)} at {board.caverns.titles[at]}", data)
    _settle(table, at, before)


def move(table: Table, seat: int, origin: int, colour: int, at: int) -> None:
    board, ids, titles = table.board, table.board.caverns.ids, table.board.caverns.titles
    befores = board.controller(origin), board.controller(at)
    board.remove(origin, colour)
    board.add(at, colour)
    data = {"from": ids[origin], "at": ids[at], "colour": COLOURS[colour]}
    table.tell("move", seat, f"moved {troop_of(colour)} from {titles[origin]} to {titles[at]}", data)
    _settle(table, origin, befores[0])
    _settle(table, at, befores[1])


def redeploy(table: Table, seat: int, hall: int, colour: int, at: int) -> None:
    board = table.board
    before = board.controller(at)
    table.players[hall].trophies[colour] -= 1
    board.add(at, colour)
    deed = f"redeployed a {COLOURS[colour]} trophy of {HOUSES[hall]} to {board.caverns.titles[at]}"
    table.tell("redeploy", seat, deed, {"hall": hall, "at": board.caverns.ids[at], "colour": COLOURS[colour]})
    _settle(table, at, before)


def return_troop(table: Table, seat: int, at: int, owner: int) -> None:
    before = table.board.controller(at)
    table.board.remove(at, owner)
    table.players[owner].troops += 1
    _tell_return(table, seat, at, owner, "troop")
    _settle(table, at, before)


def place_spy(table: Table, seat: int, at: int) -> None:
    board = table.board
    table.players[seat].spies -= 1
    board.spies[seat] |= 1 << at
    table.tell("spy", seat, f"placed a spy at {board.caverns.titles[at]}", {"at": board.caverns.ids[at]})


def return_spy(table: Table, seat: int, at: int, owner: int) -> None:
    table.board.spies[owner] ^= 1 << at
    table.players[owner].spies += 1
    _tell_return(table, seat, at, owner, "spy")
    _settle(table, at, table.board.controller(at))


def _tell_return(table: Table, seat: int, at: int, owner: int, piece: str) -> None:
    caverns = table.board.caverns
    deed = f"took back a {piece}" if owner == seat else f"sent home a {piece} of {HOUSES[owner]}"
    data = {"at": caverns.ids[at], "colour": COLOURS[owner]}
    table.tell(f"return-{piece}", seat, f"{deed} from {caverns.titles[at]}", data)


def _settle(table: Table, at: int, before: int) -> None:
    caverns, now = table.board.caverns, table.board.controller(at)
    if now != before:
        kind, seat, verb = ("lose", before, "lost") if now == NOBODY else ("control", now, "took")
        table.tell(kind, seat, f"{verb} control of {caverns.titles[at]}", {"at": caverns.ids[at]})
    if now == table.active and table.phase == "main" and caverns.markers >> at & 1:
        collect_influence(table, at)


def collect_influence(table: Table, at: int) -> None:
    """From a marker that the active player holds, at most once a turn."""
    if not table.turn.paid >> at & 1 and (influence := marker_pay(table, at)[0]):
        table.turn.paid |= 1 << at
        table.turn.influence += influence
        _tell_marker(table, at, influence, 0)


def collect_vp(table: Table, at: int) -> None:
    if vp := marker_pay(table, at)[1]:
        table.players[table.active].vp += vp
        _tell_marker(table, at, 0, vp)


def marker_pay(table: Table, at: int) -> tuple[int, int]:
    """The influence and VP on the face that is up for the active player."""
    site = table.board.caverns.locations[at]
    face = site.total_control if table.board.total_control(table.active) >> at & 1 else site.control
    return face.influence, face.points


def _tell_marker(table: Table, at: int, influence: int, vp: int) -> None:
    caverns = table.board.caverns
    deed = f"held the marker of {caverns.titles[at]}: {resources(0, influence, vp)}"
    table.tell("marker", table.active, deed, {"at": caverns.ids[at], "influence": influence, "vp": vp})
