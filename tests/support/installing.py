import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

EXAMPLE_GAME = Path(__file__).parents[2] / "examples" / "bridges"


def install_example_game(folder):
    """Builds its wheel and unpacks it, which is all that pip would do. The folder then goes on the path."""
    [wheel] = WheelBuilder(str(EXAMPLE_GAME)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    Path(wheel).unlink()
    return folder
