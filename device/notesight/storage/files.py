"""Writing files so that a power cut leaves the old one or the new one, never a part."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def opened_folder(path: Path) -> Iterator[int]:
    descriptor = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps two processes from changing a file of this folder at once."""
    folder.mkdir(parents=True, exist_ok=True)
    with opened_folder(folder) as descriptor:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def remove_drafts(path: Path) -> None:
    """Those that a power cut left. Only for a file that no other process writes."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{path.name}.*"):
            draft.unlink()


def replace_file(path: Path, data: bytes) -> None:
    """On any failure the old file stands. A link is followed, and the file keeps its mode."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:50]}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            if path.exists():
                os.fchmod(file.fileno(), path.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        if draft.exists():
            draft.unlink()
    with opened_folder(path.parent) as descriptor:
        os.fsync(descriptor)
