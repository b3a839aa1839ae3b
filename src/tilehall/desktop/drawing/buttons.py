"""Draws the buttons."""

from functools import lru_cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.pictures import LEFT, Part, Picture, Text, picture
from tilehall.desktop.drawing.shapes import icon, plate
from tilehall.desktop.input.controls import Controls
from tilehall.desktop.layout import BUTTONS, SLIDER_INSET, Box

_LABELS = {
    "end": "End turn",
    "replace": "Replace",
    "take back": "Take back",
    "undo": "Undo",
    "games": "Games",
    "help": "Help",
    "suggest": "Suggest",
    "play suggestion": "Play it",
    "retry": "Ask the bot again",
    "swap": "Swap",
    "keep": "Keep hand",
}
_STRONG = "end", "replace", "play suggestion", "retry", "swap"


def draw_buttons(canvas: Canvas, controls: Controls) -> None:
    sounds = controls.local.sounds
    # Behind the help or a dialog, the usual buttons stay in sight.
    shown = BUTTONS if controls.dialog or controls.help_is_open else controls.buttons
    for name in (name for name in _LABELS if name in shown):
        is_default = name == "keep" and not controls.opening.marked
        draw_button(
            canvas, controls, name, _LABELS[name], (name in _STRONG or is_default) and controls.enabled(name)
        )
    settings = {
        "attack region": _switch(controls.shows_attack_region),
        "mute": _speaker(sounds.muted),
        "volume": _slider(0 if sounds.muted else round(sounds.volume, 2)),
    }
    for name, parts in settings.items():
        box = BUTTONS[name]
        backing = _backing(box, controls.hovered == name)
        canvas.draw(picture(box.width, box.height, backing, *parts), box.centre)


def draw_button(canvas: Canvas, controls: Controls, name: str, label: str, strong: bool = True) -> None:
    box, enabled = controls.buttons.get(name) or BUTTONS[name], controls.enabled(name)
    x, y = box.centre
    face = _face(box, label, strong, enabled and controls.hovered == name, name == "play suggestion")
    canvas.draw(face, (x, y + (enabled and controls.held == name)), tint=0xFFFFFF if enabled else 0x787C8C)


def _backing(box: Box, hovered: bool) -> str:
    return plate(box.width, box.height, theme.RAISED, theme.TEXT if hovered else theme.LINE, 10)


@lru_cache(maxsize=64)
def _face(box: Box, label: str, strong: bool, hovered: bool, suggested: bool) -> Picture:
    *_, width, height = box
    fills = (theme.SUGGESTED, "#ffa8e6") if suggested else (theme.GOLD, "#ffe29c")
    bright = plate(width, height, fills[hovered], "#fff3d1", 10, 1)
    text = Text(
        label, width / 2, height / 2, 20 if height > 40 else 15, theme.INK if strong else theme.TEXT, 600
    )
    return picture(width, height, bright if strong else _backing(box, hovered), text)


def _switch(on: bool) -> list[Part]:
    track = f'<rect x="122" y="9" width="35" height="18" rx="9" fill="{theme.GOLD if on else theme.LINE}"/>'
    knob = f'<circle cx="{148 if on else 131}" cy="18" r="6.5" fill="{theme.INK if on else theme.QUIET}"/>'
    return [Text("Attack region", 13, 18, 15, weight=600, align=LEFT), track + knob]


def _speaker(muted: bool) -> list[Part]:
    waves = "M26 14 34 22M34 14 26 22" if muted else "M25 14Q28 18 25 22M29 11Q35 18 29 25"
    line = f'stroke="{theme.DANGER if muted else theme.TEXT}" stroke-width="2" stroke-linecap="round"'
    return [icon("speaker", 21, 18, 22, theme.TEXT), f'<path d="{waves}" fill="none" {line}/>']


def _slider(volume: float) -> list[Part]:
    length = BUTTONS["volume"].width - 2 * SLIDER_INSET
    tracks = [
        f'<rect x="{SLIDER_INSET}" y="16" width="{part * length}" height="4" rx="2" fill="{colour}"/>'
        for part, colour in ((1, theme.LINE), (volume, theme.GOLD))
    ]
    return [*tracks, f'<circle cx="{SLIDER_INSET + volume * length}" cy="18" r="7" fill="{theme.TEXT}"/>']
