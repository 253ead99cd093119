"""Files in memory, for libraries and programs that want a file."""

import ctypes
import os


def memory_file(name: str) -> int:
    """The descriptor of a file that is on no disk. conda-forge's Python lacks `os.memfd_create`."""
    descriptor: int = ctypes.CDLL(None, use_errno=True).memfd_create(name.encode(), 1)  # closed on exec
    if descriptor < 0:
        raise OSError(code := ctypes.get_errno(), os.strerror(code))
    return descriptor
