"""Rasterise the pictures with Chromium and write them into the package's gallery."""

import argparse
import io
from collections.abc import Callable
from importlib import import_module

from PIL import Image
from playwright.sync_api import Browser

from tests.support.browser.chromium import launch
from tilehall.pictures.gallery import GALLERY, gallery_file
from tilehall.pictures.picture import THUMBNAIL_SIDE

MAX_BYTES = 600_000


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
    thumb.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE), Image.Resampling.LANCZOS)
    for path, version in ((gallery_file(name), image), (gallery_file(name, thumbnail=True), thumb)):
        print(f"{path.name}: {path.write_bytes(encode(version)) // 1000} kB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help=f"any of {', '.join(GALLERY)} (default: all)")
    names = parser.parse_args().ids or GALLERY
    if unknown := [name for name in names if name not in GALLERY]:
        parser.error(f"no picture called {', '.join(unknown)}")
    with launch() as browser:
        for name in names:
            draw: Callable[[], str] = import_module(f"art.{name}").draw
            publish(name, rasterise(browser, draw()))


if __name__ == "__main__":
    main()
