import json

from tests.support.commands import run_script
from tilehall.games.skirmish.presentation.silhouettes import silhouettes

# In the pixels of their pictures, which are 160 wide.


def test_the_stored_silhouettes_are_those_of_the_pictures(tmp_path):
    done = run_script("silhouettes", traced := tmp_path / "silhouettes.json")
    assert done.returncode == 0, done.stderr
    assert silhouettes() == json.loads(traced.read_text()), "run: python -m scripts.silhouettes"
