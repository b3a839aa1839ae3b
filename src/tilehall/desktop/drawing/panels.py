"""Draws what surrounds the board: the two sides, the turn, the prompt and notices."""

from functools import lru_cache

from tilehall.desktop import status, theme
from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.fonts import width_of
from tilehall.desktop.drawing.pictures import (
    LEFT,
    RIGHT,
    Art,
    Part,
    Picture,
    Text,
    fitted,
    paragraph,
    picture,
)
from tilehall.desktop.drawing.shapes import SEAT_ICONS, badge, glow, icon, plate
from tilehall.desktop.input.controls import Controls
from tilehall.desktop.layout import HAND_LABEL, MIDDLE, SIDE_PANELS, SUGGESTION_COUNTS
from tilehall.games.skirmish.presentation import messages


def draw_panels(canvas: Canvas, controls: Controls) -> None:
    local, duel = controls.local, controls.local.duel
    for seat, side in enumerate(duel.sides):
        general = local.animator.scene.figures.get(seat)
        panel = _side(
            seat,
            local.faction_of(seat).name,
            local.general_picture(seat),
            f"{messages.player_name(seat, local.own_seat, local.level)} · {messages.card_counts(side)}",
            general.unit.health if general else 0,
            (side.mana, side.full_mana),
            duel.to_move == seat,
        )
        canvas.draw(panel, SIDE_PANELS[seat].centre)
        # The window has no log, so the count stays on the screen for the other player to see.
        if asked := messages.suggestions_asked(local.suggestions_asked_by(seat)):
            canvas.draw(_small_label(asked), SUGGESTION_COUNTS[seat])
    if duel.to_move is not None:
        text = messages.whose_turn(duel.to_move, local.own_seat, local.level)
        canvas.draw(_turn(text, duel.to_move), (MIDDLE[0], 26))
    text, tone = status.prompt(controls)
    lines = [_prompt(notice, theme.DANGER) for notice in status.notices(controls)]
    if text:
        lines.insert(0, _prompt(text, theme.PROMPT_COLOURS[tone]))
    top = 46.0
    for line in lines:
        canvas.draw(line, (MIDDLE[0], top + line.height / 2))
        top += line.height + 2
    if (
        local.seat is not None
        and not controls.opening.is_open
        and (owner := messages.hand_owner(local.seat, local.own_seat))
    ):
        canvas.draw(_small_label(owner, theme.SEATS[local.seat]), HAND_LABEL)


@lru_cache(maxsize=16)
def _side(
    seat: int, faction: str, general: str, about: str, health: int, mana: tuple[int, int], active: bool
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
        Art(general, inward(40) - 37, 3, 74, bool(seat)),
        fitted(Text(faction, inward(80), 20, 18, colour, 600, align), 170),
        fitted(Text(about, inward(80), 41, 13, theme.QUIET, align=align), 178),
        Text(messages.mana_left(*mana), inward(80), 62, 13.5, theme.TEXT, 600, align),
        gems,
        *badge("health", health, inward(width - 30), 28, 40),
    ]
    return picture(width, height, *parts)


@lru_cache(maxsize=8)
def _small_label(text: str, colour: str = theme.SUGGESTED) -> Picture:
    width = width_of(text, 12, 500) + 20
    backing = plate(width, 20, edge=colour, radius=9, opacity=1)
    return picture(width, 20, backing, Text(text, width / 2, 10, 12, colour))


@lru_cache(maxsize=8)
def _turn(text: str, seat: int) -> Picture:
    width = width_of(text, 17, 600) + 62
    return picture(
        width,
        32,
        plate(width, 32, theme.SEATS[seat], theme.SEATS[seat], 15, 1),
        icon(SEAT_ICONS[seat], 24, 16, 18, theme.BACKGROUND),
        Text(text, 42, 16, 17, theme.BACKGROUND, 600, LEFT),
    )


@lru_cache(maxsize=64)
def _prompt(text: str, colour: str) -> Picture:
    # A long text is set in smaller type and wrapped, so that it fits between the two sides' panels.
    size = 16 if width_of(text, 16, 500) <= 600 else 14
    lines = paragraph(Text(text, 0, 15, size, colour), 600, most=3)
    width, height = max(width_of(line.text, size, 500) for line in lines) + 32, lines[-1].y + 15
    backing = plate(width, height, edge="none", radius=14)
    return picture(width, height, backing, *(line._replace(x=width / 2) for line in lines))
