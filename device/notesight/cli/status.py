"""Say how the running daemon is. The wearer hears nothing of it."""

import argparse

from notesight import __version__
from notesight.link.local import Client


def configure(parser: argparse.ArgumentParser) -> None:
    """It has no options."""


def main(options: argparse.Namespace) -> int:
    with Client() as daemon:
        say = daemon.ask({"text": "status", "quiet": True})["say"]
        state = daemon.greet()
    print(f"NoteSight {__version__} is running. Mode: {state['mode']}. Notes counted: {state['count']}")
    print(say)
    return 0
