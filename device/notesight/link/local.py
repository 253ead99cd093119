"""The line protocol over a local socket, which only the daemon's user and group may open."""

import json
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from notesight.errors import NoteSightError
from notesight.link import protocol
from notesight.settings import home
from notesight.storage.files import opened_folder

REPLY_LIMIT_S = 30


class NotRunningError(NoteSightError):
    pass


def socket_path() -> Path:
    return Path(os.environ.get("NOTESIGHT_SOCKET") or home() / "socket")


@contextmanager
def _address() -> Iterator[str]:
    """A short name for the socket: an address holds only 107 bytes."""
    with opened_folder(socket_path().parent) as folder:
        yield f"/proc/self/fd/{folder}/{socket_path().name}"


@contextmanager
def listening() -> Iterator[socket.socket]:
    socket_path().parent.mkdir(parents=True, exist_ok=True)
    with suppress(NotRunningError), Client():
        raise NoteSightError(f"another daemon has {socket_path()}")
    # The name must stay good, since asyncio looks it up.
    with socket.socket(socket.AF_UNIX) as server, _address() as address:
        socket_path().unlink(missing_ok=True)
        server.bind(address)
        socket_path().chmod(0o660)  # before it listens, so nobody gets in early
        server.listen()
        try:
            yield server
        finally:
            with suppress(OSError):
                socket_path().unlink()


class Client:
    def __init__(self, limit_s: float = REPLY_LIMIT_S) -> None:
        self._limit_s = limit_s

    def __enter__(self) -> "Client":
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(self._limit_s)
            try:
                with _address() as address:
                    connection.connect(address)
            except PermissionError:
                raise NoteSightError(f"only the daemon's group may open {socket_path()}: use sudo") from None
            except OSError:
                raise NotRunningError("the daemon is not running") from None
            self._stream = connection.makefile("rwb")
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._stream.close()

    def send(self, message: dict[str, Any]) -> None:
        self._stream.write(protocol.encode(message))
        self._stream.flush()

    def receive(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._stream.readline()))
        except (OSError, ValueError):
            raise NoteSightError("the daemon did not answer") from None

    def greet(self) -> dict[str, Any]:
        """The daemon's state. Announcements follow."""
        self.send({"type": "hello"})
        while (state := self.receive())["type"] != "state":
            pass
        return state

    def ask(self, message: dict[str, Any]) -> dict[str, Any]:
        self.send(message)
        while (reply := self.receive())["type"] not in ("result", "error"):
            pass
        return reply
