import os
import subprocess
import sys

import pytest

NO_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
}


def refusal(*arguments, environment=NO_DISPLAY, first="pass"):
    script = f"import sys; {first}; from tilehall.cli.main import run; run()"
    command = [sys.executable, "-c", script, "skirmish", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


def test_an_unknown_bot_is_refused_by_name_before_any_window():
    said = refusal("--bot", "grandmaster")
    assert all(word in said for word in ("grandmaster", "easy", "none"))


def test_an_unknown_faction_is_refused_by_name_before_any_window():
    said = refusal("--faction", "pirates")
    assert all(word in said for word in ("pirates", "wardens", "embers"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--deck", "pirates"], "--deck: there is no deck 'pirates'"),
        (["--opponent-deck", "sk1.wardens.123"], "--opponent-deck: the code is damaged"),
        (["--pack", "absent.yaml"], "pack 'absent.yaml': no such file"),
    ],
)
def test_a_bad_deck_or_pack_is_refused_with_its_cause_before_any_window(arguments, cause):
    assert cause in refusal(*arguments)


@pytest.mark.parametrize(("module", "package"), [("pygame", "pygame-ce"), ("moderngl", "moderngl")])
def test_a_missing_package_is_named_with_how_to_install_it(module, package):
    said = refusal(first=f"sys.modules[{module!r}] = None")
    assert f"needs {package}" in said
    assert "[desktop]" in said


@pytest.mark.parametrize("drivers", ["x11", "x11,offscreen", "dummy"])
def test_no_display_is_refused_even_if_sdl_would_draw_unseen(drivers):
    assert "no display" in refusal(environment={**NO_DISPLAY, "SDL_VIDEODRIVER": drivers})


def test_an_old_opengl_is_refused_with_advice(screen):
    said = refusal(environment={**screen.environment, "MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert "OpenGL 3.3" in said
    assert "graphics driver" in said
