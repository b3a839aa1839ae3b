"""Carries a user's bot to machines that do not have its files."""

import site
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import ModuleType

from tilehall.core.errors import BadInput
from tilehall.core.text import os_cause, read_file
from tilehall.core.validation import quote


def imported_with(module: ModuleType) -> dict[str, Path]:
    """Its file or package and those beside it that it has imported, or nothing if it is installed."""
    root = _root_of(module)
    installed = map(Path, [*site.getsitepackages(), site.getusersitepackages()])
    if root is None or root in installed:
        return {}
    found: dict[str, Path] = {}
    for name, other in list(sys.modules.items()):
        if name.partition(".")[0] != "tilehall" and _root_of(other) == root:
            file = Path(str(other.__file__))
            # A whole package, as it may import more or read data later.
            found |= _inside(file.parent if file.name == "__init__.py" else file, root)
    return found


def _root_of(module: ModuleType) -> Path | None:
    """The entry of Python's path under which it was found."""
    names = getattr(module, "__dict__", {})
    if not (file := names.get("__file__")):
        return None
    depth = len(package.split(".")) if (package := names.get("__package__")) else 0
    return next(iter(Path(file).parents[depth:]), None)


def _inside(path: Path, root: Path) -> dict[str, Path]:
    files = [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]
    named = ((file.relative_to(root), file) for file in files)
    return {
        name.as_posix(): file
        for name, file in named
        if not any(part == "__pycache__" or part.startswith(".") for part in name.parts[:-1])
    }


def named_files(paths: Iterable[str | Path]) -> dict[str, Path]:
    """Those under the current folder keep their place in it, and others go to the top."""
    found: dict[str, Path] = {}
    for given in paths:
        try:
            if not Path(given).exists():
                raise BadInput(f"upload: there is no file or folder {quote(str(given))}")
            path = Path(given).resolve()
            found |= _inside(path, Path.cwd() if path.is_relative_to(Path.cwd()) else path.parent)
        except OSError as error:
            raise BadInput(f"upload: {quote(str(given))}: {os_cause(error)}") from None
    return found


def pack(files: Mapping[str, Path]) -> dict[str, bytes]:
    packed = {}
    for name, path in files.items():
        try:
            packed[name] = read_file(str(path))
        except BadInput as error:
            raise BadInput(f"upload: {path}: {error}") from None
    return packed


def unpack(files: Mapping[str, bytes], folder: Path) -> None:
    folder.mkdir()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
