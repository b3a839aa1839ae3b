"""Collects the files of a user's bot, to send them to a cluster's workers."""

import ast
import os
import site
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType

from tilehall.core.errors import BadInput
from tilehall.core.files import os_cause, read_file
from tilehall.core.quoting import quote


def files_imported_by(module: ModuleType) -> dict[str, Path]:
    """The module's file or package and those beside it that it imports, or nothing if it is installed."""
    root = _root_of(module)
    installed = map(Path, [*site.getsitepackages(), site.getusersitepackages()])
    if root is None or root in installed:
        return {}
    found: dict[str, Path] = {}
    for name, other in list(sys.modules.items()):
        if name.partition(".")[0] != "tilehall" and _root_of(other) == root:
            file = Path(str(other.__file__))
            # A package is sent whole, as it may import more or read data later.
            found |= _files_under(file.parent if file.name == "__init__.py" else file, root)
    # An import inside a function has not been run yet.
    unread = list(found.values())
    while unread:
        for name in _imports_in(unread.pop()):
            files = _module_files(name, root)
            unread += [file for place, file in files.items() if place not in found]
            found |= files
    return found


def _imports_in(file: Path) -> Iterator[str]:
    if file.suffix != ".py":
        return
    try:
        tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError):
        # If the bot does import it, that fails in the same way anywhere.
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _module_files(name: str, root: Path) -> dict[str, Path]:
    """The files of the module or package under `root` that a dotted name starts with."""
    path = root
    if name.partition(".")[0] != "tilehall":
        for part in name.split("."):
            path /= part
            if (path / "__init__.py").is_file():
                return _files_under(path, root)
            if (file := path.with_suffix(".py")).is_file():
                return _files_under(file, root)
    return {}


def _root_of(module: ModuleType) -> Path | None:
    """The folder on Python's path under which the module was found."""
    names = getattr(module, "__dict__", {})
    if not (file := names.get("__file__")):
        return None
    depth = len(package.split(".")) if (package := names.get("__package__")) else 0
    return next(iter(Path(file).parents[depth:]), None)


def _files_under(path: Path, root: Path) -> dict[str, Path]:
    """The files at `path`, named relative to `root`. Hidden files inside it, such as `.env`, are left out."""
    files = [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]
    return {
        file.relative_to(root).as_posix(): file
        for file in files
        if not any(part == "__pycache__" or part.startswith(".") for part in file.relative_to(path).parts)
    }


def named_files(paths: Iterable[str | Path]) -> dict[str, Path]:
    """The files that `--upload` names. Only those under the current folder keep their relative path."""
    found: dict[str, Path] = {}
    for given in paths:
        try:
            if not Path(given).exists():
                raise BadInput(f"upload: there is no file or folder {quote(str(given))}")
            # Resolving a link would give the file a name that the bot does not know.
            path = Path(os.path.abspath(given))  # noqa: PTH100
            found |= _files_under(path, Path.cwd() if path.is_relative_to(Path.cwd()) else path.parent)
        except OSError as error:
            raise BadInput(f"upload: {quote(str(given))}: {os_cause(error)}") from None
    return found


def read_files(files: Mapping[str, Path]) -> dict[str, bytes]:
    contents = {}
    for name, path in files.items():
        try:
            contents[name] = read_file(str(path))
        except BadInput as error:
            raise BadInput(f"upload: {path}: {error}") from None
    return contents


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    folder.mkdir()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
