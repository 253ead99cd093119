"""Give a command to the running daemon, as the wearer would, and print its answer."""

import argparse
import json

from notesight.link.local import Client


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help='such as "total"')
    parser.add_argument("--json", action="store_true", help="print the whole reply")


def main(options: argparse.Namespace) -> int:
    with Client() as daemon:
        reply = daemon.ask({"text": " ".join(options.words)})
    print(json.dumps(reply) if options.json else reply["say"])
    return int(reply["type"] == "error")
