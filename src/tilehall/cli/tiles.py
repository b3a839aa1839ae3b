"""The `tilehall tiles` commands, which render a scene and export the atlas."""

from typing import Annotated

import typer

from tilehall.cli.console import STDIN, json_file, print_json, say, write_bytes
from tilehall.core.errors import BadInput
from tilehall.core.files import os_cause

app = typer.Typer(help="Use the tile renderer.", no_args_is_help=True, rich_markup_mode=None)

# The floor tiles are black, so the background must be lighter.
_BACKGROUND = 0x46557A


@app.command()
def render(
    scene: Annotated[str, typer.Argument(help="A scene's JSON file, or - for standard input.")],
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE.png", help="Draw it at 1280x720 instead.")
    ] = None,
    manifest: Annotated[
        str | None, typer.Option("--atlas", metavar="MANIFEST", help="Your own atlas, in place of ours.")
    ] = None,
) -> None:
    """Print a scene's quads in drawing order, or draw them with OpenGL."""
    from tilehall.tiles import Atlas, Perspective, offscreen, vertices
    from tilehall.tiles.scene import quads_of, read_scene
    from tilehall.tiles.textures import png_of

    if output not in (None, STDIN) and not str(output).lower().endswith(".png"):
        raise BadInput(f"{output}: a picture is PNG, so its name should end in .png")
    with json_file(scene) as data:
        layers = read_scene(data)
    own_atlas = None if manifest is None else Atlas.load(manifest)
    quads = vertices(layers, own_atlas)
    if output is None:
        print_json({"quads": quads_of(layers)})
        return
    with offscreen(own_atlas) as renderer:
        write_bytes(output, png_of(renderer.picture(quads, Perspective(), _BACKGROUND)))
    say(f"drew {len(quads)} quads to {output}")


@app.command()
def atlas(folder: Annotated[str, typer.Argument(help="Where to put them.")]) -> None:
    """Write our atlas's texture and manifest, to start your own from."""
    from tilehall.tiles import default_atlas

    try:
        print_json({"manifest": str(default_atlas().save(folder))})
    except OSError as error:
        raise BadInput(f"{folder}: {os_cause(error, 'it cannot be written')}") from None
