"""Tests the wheel beside the current arcade, with the lowest version of each dependency.

Arguments go to pytest, in place of the tests that are run by default.
"""

import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.installs import build_wheel
from tests.support.paths import ROOT

# The other tools only check the source, and some of them would need newer versions of the dependencies.
TEST_TOOLS = [
    "hatchling",
    "httpx",
    "hypothesis",
    "jsonschema",
    "playwright",
    "pytest-timeout",
    "pytest-xdist",
]
TESTS = ["tests/unit", "tests/integration", "--ignore=tests/integration/network/test_fuzzing.py"]


def lowest_pins() -> tuple[list[str], list[str]]:
    """The extras for users, and each requirement of the package and of those, pinned to its bound."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = {name: needs for name, needs in project["optional-dependencies"].items() if name != "dev"}
    needs = [*project["dependencies"], *(need for group in extras.values() for need in group)]
    return list(extras), [need.replace(">=", "==") for need in needs]


def main() -> None:
    os.environ.pop("PYTHONPATH", None)
    extras, pins = lowest_pins()
    with TemporaryDirectory() as folder:
        wheel = build_wheel(folder)
        venv.create(Path(folder, "lowest"), with_pip=True, symlinks=True)
        python = f"{folder}/lowest/bin/python"
        install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*install, f"{wheel}[{','.join(extras)}]", "arcade", *pins, *TEST_TOOLS], check=True)
        # The tests find `tilehall` only in the environment, because `src` is not on their path.
        test = [
            python,
            "-m",
            "pytest",
            "-q",
            "--numprocesses",
            "2",
            "-m",
            "not long",
            *(sys.argv[1:] or TESTS),
        ]
        subprocess.run(test, cwd=ROOT, check=True)
    print(f"The wheel passes beside arcade, with {', '.join(pin.partition(';')[0] for pin in pins)}")


if __name__ == "__main__":
    main()
