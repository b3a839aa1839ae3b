"""A seeded drawing surface that collects SVG, painted from back to front."""

import random
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from art.colour import fade, mix
from art.geometry import Point, steps

# Stretched noise shifts a reflection sideways in bands, as low waves do.
RIPPLE = (
    '<filter id="ripple" color-interpolation-filters="sRGB">'
    '<feTurbulence type="fractalNoise" baseFrequency=".004 .07" numOctaves="1"/>'
    '<feDisplacementMap in="SourceGraphic" scale="46" xChannelSelector="R" yChannelSelector="G"/>'
    '<feGaussianBlur stdDeviation="7 1.2"/><feColorMatrix type="saturate" values="1.5"/></filter>'
)


class Canvas:
    def __init__(self, width: int, height: int, seed: int) -> None:
        self.width, self.height = width, height
        self.random = random.Random(seed)
        self.between = self.random.uniform
        self.pick = self.random.choice
        self._decks: dict[tuple[str, ...], list[str]] = {}
        self._parts: list[str] = []
        self._definitions: dict[tuple[str, str], str] = {}
        self._hazes: list[tuple[str, float]] = []

    def svg(self) -> str:
        shared = "".join(
            f'<{tag} id="{name}" {body}</{tag}>' for (tag, body), name in self._definitions.items()
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" '
            f'stroke-linecap="round" stroke-linejoin="round"><defs>{RIPPLE}{shared}</defs>'
            f"{''.join(self._parts)}</svg>"
        )

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick_evenly(self, colours: list[str]) -> str:
        """Picks every colour once before repeating any, so that neighbours seldom match."""
        deck = self._decks.setdefault(tuple(colours), [])
        if not deck:
            deck += self.random.sample(colours, len(colours))
        return deck.pop()

    def reseed(self, seed: int) -> None:
        """Restarts the generator, so that changing an earlier part does not change this one."""
        self.random.seed(seed)

    def jitter(self, amount: float) -> float:
        """A random number between `-amount` and `amount`."""
        return self.between(-amount, amount)

    def scatter(self, left: float, top: float, right: float, bottom: float, gap: float) -> list[Point]:
        """Points about `gap` apart, with neither rows nor holes, ordered from back to front."""
        found: list[Point] = []
        for _ in range(int(6 * (right - left) * (bottom - top) / gap**2) + 1):
            x, y = self.between(left, right), self.between(top, bottom)
            if all((x - a) ** 2 + (y - b) ** 2 > gap**2 for a, b in found):
                found.append((x, y))
        return sorted(found, key=lambda point: point[1])

    def fill(self, path: str, paint: str, opacity: float = 1) -> None:
        self._parts.append(f'<path d="{path}" {self._paint("fill", paint, opacity)}/>')

    def line(self, path: str, paint: str, width: float, opacity: float = 1) -> None:
        stroke = self._paint("stroke", paint, opacity)
        self._parts.append(f'<path d="{path}" fill="none" stroke-width="{width:.2f}" {stroke}/>')

    def rect(self, x: float, y: float, width: float, height: float, paint: str, opacity: float = 1) -> None:
        self.fill(f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}Z", paint, opacity)

    def oval(self, x: float, y: float, rx: float, ry: float, paint: str, opacity: float = 1) -> None:
        fill = self._paint("fill", paint, opacity)
        self._parts.append(f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}" {fill}/>')

    def dot(self, x: float, y: float, radius: float, paint: str, opacity: float = 1) -> None:
        self.oval(x, y, radius, radius, paint, opacity)

    def glow(
        self, x: float, y: float, radius: float, colour: str, strength: float, squash: float = 1
    ) -> None:
        stops = self._stops([fade(colour, (1 - t) ** 1.8) for t in steps(0, 1, 7)])
        self.oval(x, y, radius, radius * squash, self._define("radialGradient", f">{stops}"), strength)

    def down(self, *colours: str) -> str:
        """A paint that runs through the colours from a shape's top to its bottom."""
        return self._define("linearGradient", f'x2="0" y2="1">{self._stops(list(colours))}')

    def across(self, *colours: str) -> str:
        """A paint that runs through the colours from a shape's left to its right."""
        return self._define("linearGradient", f">{self._stops(list(colours))}")

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False, squash: float = 1
    ) -> AbstractContextManager[None]:
        """Move the origin, so that a motif can be drawn in its own coordinates."""
        size = f"{-scale if flip else scale:.3f} {scale * squash:.3f}"
        return self._group(f'transform="translate({x:.1f} {y:.1f})rotate({turn:.1f})scale({size})"')

    def inside(self, path: str) -> AbstractContextManager[None]:
        clip = self._define("clipPath", f'><path d="{path}"/>')
        return self._group(f'clip-path="{clip}"')

    @contextmanager
    def haze(self, colour: str, amount: float) -> Iterator[None]:
        """Mixes every colour with `colour`, so that what is drawn looks distant."""
        self._hazes.append((colour, amount))
        yield
        self._hazes.pop()

    @contextmanager
    def reflected(self, waterline: float, opacity: float) -> Iterator[None]:
        """Mirror what is drawn in the water beneath it."""
        start = len(self._parts)
        yield
        drawn = self._parts[start:]
        del self._parts[start:]
        water = f"M0 {waterline}H{self.width}V{self.height}H0Z"
        depth = self.down("#ffffff", "#ffffff80", "#ffffff00")
        mask = self._define("mask", f'><path d="{water}" fill="{depth}"/>')
        with (
            self._group(f'mask="{mask}"'),
            self._group(f'filter="url(#ripple)" opacity="{opacity}"'),
            self.at(0, 2 * waterline, squash=-1),
        ):
            self._parts += drawn
        self._parts += drawn

    @contextmanager
    def _group(self, attributes: str) -> Iterator[None]:
        self._parts.append(f"<g {attributes}>")
        yield
        self._parts.append("</g>")

    def _define(self, tag: str, body: str) -> str:
        return f"url(#{self._definitions.setdefault((tag, body), f'd{len(self._definitions)}')})"

    def _hazed(self, paint: str) -> str:
        if paint.startswith("#"):
            for colour, amount in reversed(self._hazes):
                paint = mix(paint, colour, amount)
        return paint

    def _paint(self, role: str, paint: str, opacity: float) -> str:
        return f'{role}="{self._hazed(paint)}"' + (f' {role}-opacity="{opacity:.2f}"' if opacity < 1 else "")

    def _stops(self, colours: list[str]) -> str:
        placed = zip(steps(0, 1, len(colours)), colours, strict=True)
        return "".join(f'<stop offset="{t:.3f}" stop-color="{self._hazed(colour)}"/>' for t, colour in placed)
