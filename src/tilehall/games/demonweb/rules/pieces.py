"""Changes to troops, spies and markers, whether paid for or caused by a card. Callers check legality."""

from tilehall.games.demonweb.content.wording import resources_text
from tilehall.games.demonweb.rules.constants import COLOURS, HOUSES, NEUTRAL, NOBODY
from tilehall.games.demonweb.rules.position import Position

OUT_OF_TROOPS = "a house has deployed its last troop"


def troop_text(colour: int) -> str:
    return "a neutral troop" if colour == NEUTRAL else f"a troop of {HOUSES[colour]}"


def has_enemy_troop(position: Position, seat: int, within: int, neutral_only: bool = False) -> bool:
    """Whether any location of the mask `within` has a troop of another colour."""
    held = position.board.occupied
    colours = [NEUTRAL] if neutral_only else range(len(held))
    return any(held[colour] & within for colour in colours if colour != seat)


def enemy_troop_actions(
    position: Position, verb: str, seat: int, within: int, neutral_only: bool = False
) -> list[str]:
    """The action "VERB LOCATION COLOUR" for each enemy colour on each location of the mask `within`."""
    found: list[str] = []
    for colour, held in enumerate(position.board.occupied):
        if held & within and colour != seat and (colour == NEUTRAL or not neutral_only):
            found += position.board.map.actions(verb, held & within, f" {COLOURS[colour]}")
    return found


def opponent_piece_actions(position: Position, verb: str, seat: int, pieces: list[int]) -> list[str]:
    """The action "VERB LOCATION COLOUR" for each opponent's piece within the seat's presence.

    `pieces` has a mask for each seat, of its troops or of its spies.
    """
    found: list[str] = []
    presence = position.board.presence(seat)
    for other in range(len(position.players)):
        if pieces[other] & presence and other != seat:
            found += position.board.map.actions(verb, pieces[other] & presence, f" {COLOURS[other]}")
    return found


def deploy(position: Position, seat: int, at: int) -> None:
    """Moves a troop from the barracks to the map. The last one triggers the end of the game."""
    player, board = position.players[seat], position.board
    before = board.controller(at)
    player.troops -= 1
    board.add(at, seat)
    position.log("deploy", seat, f"deployed a troop to {board.map.titles[at]}", {"at": board.map.ids[at]})
    _update_control(position, at, before)
    if not player.troops:
        position.trigger_end(OUT_OF_TROOPS)


def deploy_for_vp(position: Position, seat: int, count: int = 1) -> None:
    """Gives the VP that replace deploys when the barracks is empty."""
    position.players[seat].vp += count
    position.log("gain", seat, f"had no troop left to deploy: +{count} VP", {"vp": count})


def kill(position: Position, seat: int, at: int, colour: int, phrase: str = "assassinated") -> None:
    """Takes a troop off the map as the seat's trophy. `phrase` is the verb for the log."""
    board = position.board
    before = board.controller(at)
    board.remove(at, colour)
    position.players[seat].trophies[colour] += 1
    data = {"at": board.map.ids[at], "colour": COLOURS[colour]}
    position.log("kill", seat, f"{phrase} {troop_text(colour)} at {board.map.titles[at]}", data)
    _update_control(position, at, before)


def move(position: Position, seat: int, origin: int, colour: int, at: int) -> None:
    board, ids, titles = position.board, position.board.map.ids, position.board.map.titles
    controllers = board.controller(origin), board.controller(at)
    board.remove(origin, colour)
    board.add(at, colour)
    data = {"from": ids[origin], "at": ids[at], "colour": COLOURS[colour]}
    position.log("move", seat, f"moved {troop_text(colour)} from {titles[origin]} to {titles[at]}", data)
    _update_control(position, origin, controllers[0])
    _update_control(position, at, controllers[1])


def redeploy(position: Position, seat: int, holder: int, colour: int, at: int) -> None:
    """Puts one of the trophies of the seat `holder` back on the map."""
    board = position.board
    before = board.controller(at)
    position.players[holder].trophies[colour] -= 1
    board.add(at, colour)
    phrase = f"redeployed a {COLOURS[colour]} trophy of {HOUSES[holder]} to {board.map.titles[at]}"
    position.log(
        "redeploy", seat, phrase, {"hall": holder, "at": board.map.ids[at], "colour": COLOURS[colour]}
    )
    _update_control(position, at, before)


def return_troop(position: Position, seat: int, at: int, owner: int) -> None:
    before = position.board.controller(at)
    position.board.remove(at, owner)
    position.players[owner].troops += 1
    _log_return(position, seat, at, owner, "troop")
    _update_control(position, at, before)


def place_spy(position: Position, seat: int, at: int) -> None:
    board = position.board
    position.players[seat].spies -= 1
    board.spies[seat] |= 1 << at
    position.log("spy", seat, f"placed a spy at {board.map.titles[at]}", {"at": board.map.ids[at]})


def return_spy(position: Position, seat: int, at: int, owner: int) -> None:
    position.board.spies[owner] ^= 1 << at
    position.players[owner].spies += 1
    _log_return(position, seat, at, owner, "spy")
    _update_control(position, at, position.board.controller(at))


def _log_return(position: Position, seat: int, at: int, owner: int, piece: str) -> None:
    board_map = position.board.map
    phrase = f"took back a {piece}" if owner == seat else f"sent home a {piece} of {HOUSES[owner]}"
    data = {"at": board_map.ids[at], "colour": COLOURS[owner]}
    position.log(f"return-{piece}", seat, f"{phrase} from {board_map.titles[at]}", data)


def _update_control(position: Position, at: int, before: int) -> None:
    """Logs a change of control from the seat `before`, and pays a marker that the active player now holds."""
    board_map, now = position.board.map, position.board.controller(at)
    if now != before:
        kind, seat, verb = ("lose", before, "lost") if now == NOBODY else ("control", now, "took")
        position.log(kind, seat, f"{verb} control of {board_map.titles[at]}", {"at": board_map.ids[at]})
    if now == position.active and position.phase == "main" and board_map.markers >> at & 1:
        collect_influence(position, at)


def collect_influence(position: Position, at: int) -> None:
    """Pays the active player a marker's influence, at most once a turn."""
    if not position.turn.paid_markers >> at & 1 and (influence := marker_income(position, at)[0]):
        position.turn.paid_markers |= 1 << at
        position.turn.influence += influence
        _log_marker(position, at, influence, 0)


def collect_vp(position: Position, at: int) -> None:
    """Pays the active player a marker's VP."""
    if vp := marker_income(position, at)[1]:
        position.players[position.active].vp += vp
        _log_marker(position, at, 0, vp)


def marker_income(position: Position, at: int) -> tuple[int, int]:
    """The influence and VP that a marker pays the active player, for control or for total control."""
    site = position.board.map.locations[at]
    face = site.total_control if position.board.total_control(position.active) >> at & 1 else site.control
    return face.influence, face.points


def _log_marker(position: Position, at: int, influence: int, vp: int) -> None:
    board_map = position.board.map
    phrase = f"held the marker of {board_map.titles[at]}: {resources_text(0, influence, vp)}"
    position.log(
        "marker", position.active, phrase, {"at": board_map.ids[at], "influence": influence, "vp": vp}
    )
