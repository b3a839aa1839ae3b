"""Changes to troops, spies and markers, whether paid for or caused by a card. Callers check legality."""

from tilehall.games.demonweb.rules import narration
from tilehall.games.demonweb.rules.constants import COLOURS, NEUTRAL, NOBODY
from tilehall.games.demonweb.rules.position import Position

OUT_OF_TROOPS = "a house has deployed its last troop"


def has_enemy_troop(position: Position, seat: int, within: int, neutral_only: bool = False) -> bool:
    """Whether any location of the mask `within` has a troop of another colour."""
    held = position.board.occupied
    if neutral_only:
        return bool(held[NEUTRAL] & within)
    return any(map(within.__and__, held[:seat] + held[seat + 1 :]))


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
    position.log(narration.deployed, seat, at)
    _update_control(position, at, before)
    if not player.troops:
        position.trigger_end(OUT_OF_TROOPS)


def deploy_for_vp(position: Position, seat: int, count: int = 1) -> None:
    """Gives the VP that replace deploys when the barracks is empty."""
    position.players[seat].vp += count
    position.log(narration.deployed_for_vp, seat, count)


def kill(position: Position, seat: int, at: int, colour: int, phrase: str = "assassinated") -> None:
    """Takes a troop off the map as the seat's trophy. `phrase` is the verb for the log."""
    board = position.board
    before = board.controller(at)
    board.remove(at, colour)
    position.players[seat].trophies[colour] += 1
    position.log(narration.killed, seat, at, colour, phrase)
    _update_control(position, at, before)


def move(position: Position, seat: int, origin: int, colour: int, at: int) -> None:
    board = position.board
    controllers = board.controller(origin), board.controller(at)
    board.remove(origin, colour)
    board.add(at, colour)
    position.log(narration.moved, seat, origin, colour, at)
    _update_control(position, origin, controllers[0])
    _update_control(position, at, controllers[1])


def redeploy(position: Position, seat: int, holder: int, colour: int, at: int) -> None:
    """Puts one of the trophies of the seat `holder` back on the map."""
    board = position.board
    before = board.controller(at)
    position.players[holder].trophies[colour] -= 1
    board.add(at, colour)
    position.log(narration.redeployed, seat, holder, colour, at)
    _update_control(position, at, before)


def return_troop(position: Position, seat: int, at: int, owner: int) -> None:
    before = position.board.controller(at)
    position.board.remove(at, owner)
    position.players[owner].troops += 1
    position.log(narration.returned, seat, at, owner, "troop")
    _update_control(position, at, before)


def place_spy(position: Position, seat: int, at: int) -> None:
    board = position.board
    position.players[seat].spies -= 1
    board.spies[seat] |= 1 << at
    position.log(narration.placed_spy, seat, at)


def return_spy(position: Position, seat: int, at: int, owner: int) -> None:
    position.board.spies[owner] ^= 1 << at
    position.players[owner].spies += 1
    position.log(narration.returned, seat, at, owner, "spy")
    _update_control(position, at, position.board.controller(at))


def _update_control(position: Position, at: int, before: int) -> None:
    """Logs a change of control from the seat `before`, and pays a marker that the active player now holds."""
    board_map, now = position.board.map, position.board.controller(at)
    if now != before:
        if now == NOBODY:
            position.log(narration.lost_control, before, at)
        else:
            position.log(narration.took_control, now, at)
    if now == position.active and position.phase == "main" and board_map.markers >> at & 1:
        collect_influence(position, at)


def collect_influence(position: Position, at: int) -> None:
    """Pays the active player a marker's influence, at most once a turn."""
    if not position.turn.paid_markers >> at & 1 and (influence := marker_income(position, at)[0]):
        position.turn.paid_markers |= 1 << at
        position.turn.influence += influence
        position.log(narration.held_marker, at, influence, 0)


def collect_vp(position: Position, at: int) -> None:
    """Pays the active player a marker's VP."""
    if vp := marker_income(position, at)[1]:
        position.players[position.active].vp += vp
        position.log(narration.held_marker, at, 0, vp)


def marker_income(position: Position, at: int) -> tuple[int, int]:
    """The influence and VP that a marker pays the active player, for control or for total control."""
    site = position.board.map.locations[at]
    face = site.total_control if position.board.total_control(position.active) >> at & 1 else site.control
    return face.influence, face.points
