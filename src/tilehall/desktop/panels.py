"""Draws what surrounds the board: the two sides, the turn, the prompt and notices."""

from functools import lru_cache

from tilehall.desktop import theme, wording
from tilehall.desktop.canvas import Canvas
from tilehall.desktop.controls import Controls
from tilehall.desktop.emblems import SEAT_ICONS, badge, glow, icon, plate
from tilehall.desktop.layout import HAND_LABEL, MIDDLE, SIDE_PANELS
from tilehall.desktop.lettering import width_of
from tilehall.desktop.pictures import LEFT, RIGHT, Art, Part, Picture, Words, picture
from tilehall.games.skirmish.content.cards import Faction


def draw_panels(canvas: Canvas, controls: Controls) -> None:
    table, duel = controls.table, controls.table.duel
    for seat, side in enumerate(duel.sides):
        general = table.show.figures.get(seat)
        panel = _side(
            seat,
            duel.content.factions[seat],
            f"{wording.player(table, seat)} · Hand {len(side.hand)} · Deck {len(side.deck)}",
            general.unit.health if general else 0,
            (side.mana, side.full_mana),
            duel.to_move == seat,
        )
        canvas.put(panel, SIDE_PANELS[seat].centre)
        if asked := wording.asked(table, seat):
            box = SIDE_PANELS[seat]
            canvas.put(_tally(asked), (box.centre[0] + (62 if seat else -62), box.top + box.height + 3))
    if duel.to_move is not None:
        canvas.put(_turn(wording.turn(table, duel.to_move), duel.to_move), (MIDDLE[0], 26))
    text, colour = wording.prompt(controls)
    if text:
        canvas.put(_prompt(text, colour), (MIDDLE[0], 61))
    for line, notice in enumerate(wording.notices(controls)):
        canvas.put(_prompt(notice, theme.DANGER), (MIDDLE[0], 93 + 32 * line))
    if table.seat is not None and (owner := wording.hand_owner(table)):
        canvas.put(_tally(owner, theme.SEATS[table.seat]), HAND_LABEL)


@lru_cache(maxsize=16)
def _side(
    seat: int, faction: Faction, about: str, health: int, mana: tuple[int, int], active: bool
) -> Picture:
    *_, width, height = SIDE_PANELS[seat]
    colour, align = theme.SEATS[seat], RIGHT if seat else LEFT

    def inward(x: float) -> float:
        return width - x if seat else x

    gems = "".join(
        icon(
            "mana", inward(154 + 14.5 * n), 62, 14, *((theme.MANA,) if n < mana[0] else ("none", theme.FADED))
        )
        for n in range(min(10, max(mana)))
    )
    parts: list[Part] = [
        plate(width, height, edge=colour if active else theme.LINE, line=2 if active else 1.2),
        glow(inward(40), 42, 38, 36, colour, 0.45),
        Art(faction.general.id, inward(40) - 37, 3, 74, bool(seat)),
        Words(faction.name, inward(80), 20, 18, colour, 600, align),
        Words(about, inward(80), 41, 13, theme.QUIET, align=align),
        Words(f"Mana {mana[0]}/{mana[1]}", inward(80), 62, 13.5, theme.TEXT, 600, align),
        gems,
        *badge("health", health, inward(width - 30), 28, 40),
    ]
    return picture(width, height, *parts)


@lru_cache(maxsize=8)
def _tally(text: str, colour: str = theme.SUGGESTED) -> Picture:
    width = width_of(text, 12, 500) + 20
    backing = plate(width, 20, edge=colour, radius=9, opacity=1)
    return picture(width, 20, backing, Words(text, width / 2, 10, 12, colour))


@lru_cache(maxsize=8)
def _turn(text: str, seat: int) -> Picture:
    width = width_of(text, 17, 600) + 62
    return picture(
        width,
        32,
        plate(width, 32, theme.SEATS[seat], theme.SEATS[seat], 15, 1),
        icon(SEAT_ICONS[seat], 24, 16, 18, theme.GROUND),
        Words(text, 42, 16, 17, theme.GROUND, 600, LEFT),
    )


@lru_cache(maxsize=64)
def _prompt(text: str, colour: str) -> Picture:
    # A long line is set smaller, to stay between the two sides' panels.
    size = min(16, 16 * 600 / width_of(text, 16, 500))
    width = width_of(text, size, 500) + 32
    return picture(
        width, 30, plate(width, 30, edge="none", radius=14), Words(text, width / 2, 15, size, colour)
    )
