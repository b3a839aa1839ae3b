"""Reads users' files, and writes them so that a failure leaves none half written."""

import errno
import os
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tilehall.core.errors import BadInput


def os_cause(error: OSError, otherwise: str = "it cannot be read") -> str:
    """The system's words, to follow a file's name."""
    return (error.strerror or otherwise).lower()


def read_file(name: str, most: int = -1) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(os_cause(error)) from None
    except ValueError:
        raise BadInput("this is not a file name") from None


def create_files(files: Mapping[Path, bytes], *, flush: bool = False) -> None:
    """Writes all or none. If one is there already, it raises FileExistsError and replaces nothing.

    With `flush`, it waits until their data is on the disk.
    """
    made = []
    try:
        for path, data in files.items():
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
                if flush:
                    file.flush()
                    os.fsync(file.fileno())
    except BaseException:
        for path in made:
            path.unlink()
        raise


def replace_file(path: Path, data: bytes) -> None:
    """The old file stays whole until the new one is. Links to it by name, and its permissions, are kept."""
    if path.exists() and not path.is_file():
        # A pipe or a device cannot be replaced.
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))
    # A rename would get round a file's being read-only.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    part = path.with_name(f".tilehall-{secrets.token_hex(8)}.part")
    # A rename can reach the disk before the data does, and a power cut would then leave an empty file.
    create_files({part: data}, flush=True)
    try:
        if path.exists():
            shutil.copymode(path, part)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
    flush_folder(path.parent)


def flush_folder(folder: Path) -> None:
    """Puts a rename on the disk. Windows and some file systems cannot, and the file is whole anyway."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
