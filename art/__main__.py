"""Rasterise the pictures with Chromium and write them into the package's gallery."""

import argparse
import io
import shutil
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

PICTURES = ("harbour", "balloons", "reef", "garden", "lanterns")
GALLERY = Path(__file__).resolve().parent.parent / "src/tilehall/pictures/gallery"
MAX_BYTES = 600_000
THUMB_SIDE = 480
OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
)


def rasterise(browser: Browser, svg: str) -> Image.Image:
    with browser.new_page(viewport={"width": 2400, "height": 2400}) as page:
        page.set_content(f'<body style="margin:0">{svg}</body>')
        png = page.locator("svg").screenshot(timeout=120_000)
    return Image.open(io.BytesIO(png)).convert("RGB")


def encode(image: Image.Image) -> bytes:
    """The best WebP that fits the budget, which keeps the wheel small."""
    for quality in range(90, 50, -4):
        buffer = io.BytesIO()
        image.save(buffer, "WEBP", quality=quality, method=5)
        if buffer.tell() <= MAX_BYTES:
            return buffer.getvalue()
    raise ValueError(f"The picture is too detailed to fit in {MAX_BYTES} bytes.")


def publish(name: str, image: Image.Image) -> None:
    thumb = image.copy()
    thumb.thumbnail((THUMB_SIDE, THUMB_SIDE), Image.Resampling.LANCZOS)
    for filename, version in ((f"{name}.webp", image), (f"{name}.thumb.webp", thumb)):
        size = (GALLERY / filename).write_bytes(encode(version))
        print(f"{filename}: {size // 1000} kB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help=f"any of {', '.join(PICTURES)} (default: all)")
    names = parser.parse_args().ids or PICTURES
    if unknown := [name for name in names if name not in PICTURES]:
        parser.error(f"no picture called {', '.join(unknown)}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        for name in names:
            draw: Callable[[], str] = import_module(f"art.{name}").draw
            publish(name, rasterise(browser, draw()))


if __name__ == "__main__":
    main()
