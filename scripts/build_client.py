"""The build hook that puts the browser client into every wheel, sdist and editable install."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        from_sdist = (root / "PKG-INFO").exists()
        if from_sdist and (root / "src/tilehall/server/client/index.html").exists():
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("building Tilehall from source needs Node.js 20.19 or newer, with npm")
        for command in (["ci", "--include=dev", "--no-audit", "--no-fund"], ["run", "build"]):
            subprocess.run([npm, *command], cwd=root / "web", check=True)
