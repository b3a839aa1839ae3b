import json

from tests.support.commands import run_script
from tilehall.games.skirmish.presentation.art.layout import traces


def test_the_stored_silhouettes_are_those_of_the_pictures(tmp_path):
    done = run_script("silhouettes", traced := tmp_path / "silhouettes.json")
    assert done.returncode == 0, done.stderr
    assert traces() == json.loads(traced.read_text()), "run: python -m scripts.silhouettes"
