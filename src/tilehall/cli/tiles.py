"""The `tilehall tiles` commands, which render a scene and export the atlas."""

from typing import Annotated

import typer

from tilehall.cli.console import STDIN, json_file, print_json, say, write_bytes
from tilehall.core.errors import BadInput
from tilehall.core.files import os_cause
from tilehall.core.quoting import quote, suggest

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
    names: Annotated[
        list[str] | None,
        typer.Option(
            "--name", metavar="OURS=YOURS", help="Use your atlas's frame as one of ours. Repeat it."
        ),
    ] = None,
    fill: Annotated[
        bool, typer.Option("--fill", help="Use our frames for those that your atlas lacks.")
    ] = False,
    software: Annotated[bool, typer.Option("--software", help="Draw without OpenGL.")] = False,
) -> None:
    """Print a scene's quads in drawing order, or draw them."""
    from tilehall.tiles import Atlas, NoOpenGL, default_atlas, offscreen, vertices
    from tilehall.tiles.scene import quads_of, read_scene
    from tilehall.tiles.software import picture
    from tilehall.tiles.textures import png_of

    if output not in (None, STDIN) and not str(output).lower().endswith(".png"):
        raise BadInput(f"{output}: a picture is PNG, so its name should end in .png")
    if manifest is None and (names or fill):
        raise BadInput("--name and --fill need an --atlas")
    with json_file(scene) as data:
        layers, view = read_scene(data)
    mapping = dict(map(_name, names or []))
    if unknown := [name for name in mapping if name not in default_atlas().frames]:
        advice = suggest(unknown[0], default_atlas().frames)
        raise BadInput(f"--name: Tilehall has no frame {quote(unknown[0])}; {advice}")
    art = default_atlas() if manifest is None else Atlas.load(manifest, names=mapping)
    art = art.filled_from(default_atlas()) if fill else art
    quads = vertices(layers, art, view=view)
    if output is None:
        print_json({"quads": quads_of(layers)})
        return
    if software:
        pixels = picture(quads, view, _BACKGROUND, art)
    else:
        try:
            with offscreen(art) as renderer:
                pixels = renderer.picture(quads, view, _BACKGROUND)
        except NoOpenGL as error:
            raise NoOpenGL(f"{error}; or add --software") from None
    write_bytes(output, png_of(pixels))
    say(f"drew {len(quads)} quads to {output}")


def _name(option: str) -> tuple[str, str]:
    ours, _, yours = option.partition("=")
    if not (ours and yours):
        raise BadInput(f"--name: write it as in tile_hover=cursor.png, not {quote(option)}")
    return ours, yours


@app.command()
def atlas(folder: Annotated[str, typer.Argument(help="Where to put them.")]) -> None:
    """Write our atlas's texture and manifest, to start your own from."""
    from tilehall.tiles import default_atlas

    try:
        print_json({"manifest": str(default_atlas().save(folder))})
    except OSError as error:
        raise BadInput(f"{folder}: {os_cause(error, 'it cannot be written')}") from None
