"""Makes a database file that appears only once it is whole."""

import glob
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tilehall.core.files import flush_folder
from tilehall.server.store.sqlite import beside


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yields an empty file in a hidden folder, and moves it to `path` if the block succeeds."""
    prefix = f".{path.name}.partial-"
    # A command that was killed outright has left its folder.
    for abandoned in path.parent.glob(f"{glob.escape(prefix)}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    with TemporaryDirectory(dir=path.parent, prefix=prefix) as folder:
        # The file is private, because it holds people's photos.
        (partial := Path(folder, "partial")).touch(0o600)
        yield partial
        # SQLite would apply an earlier database's log or journal to the new file.
        for suffix in ("-wal", "-shm", "-journal"):
            beside(path, suffix).unlink(missing_ok=True)
        flush_folder(path.parent)
        partial.replace(path)
    flush_folder(path.parent)
