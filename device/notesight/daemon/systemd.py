"""Talking to systemd, when it started us."""

import os
import socket
from contextlib import suppress

POWER_OFF_STATUS = 90  # on this exit status the unit powers the Pi off, so the daemon needs no such right


def notify(message: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as sender, suppress(OSError):
            sender.sendto(message.encode(), "\0" + address[1:] if address.startswith("@") else address)
