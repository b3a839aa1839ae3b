import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.support.paths import ROOT

EXTRAS = ("moderngl", "pygame", "pyglet", "psycopg", "distributed", "pettingzoo", "gymnasium")
"""The modules that only Tilehall's extras install."""
EXAMPLE_GAME = ROOT / "examples" / "bridges"


def install_example_game(folder: Path) -> Path:
    """Builds its wheel and unpacks it, which is all that pip would do. The folder then goes on the path."""
    [wheel] = WheelBuilder(str(EXAMPLE_GAME)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    Path(wheel).unlink()
    return folder
