"""List the paired phones, or forget one. A running daemon drops a forgotten phone within a second."""

import argparse

from notesight.errors import NoteSightError
from notesight.link import phones


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--forget", metavar="PHONE", help="its name or its address, as listed")


def _shown(address: str, name: str) -> str:
    """A phone chooses its own name."""
    return f"{address}  {name if name.isprintable() else ascii(name)}"


def main(options: argparse.Namespace) -> int:
    if options.forget is None:
        print("\n".join(_shown(*phone) for phone in phones.load().items()) or "No phone is paired")
        return 0
    wanted = options.forget.strip().casefold()
    with phones.changing() as listed:
        found = [address for address in listed if address.casefold() == wanted]
        found = found or [address for address, name in listed.items() if name.casefold() == wanted]
        if len(found) != 1:
            cause = "several phones have that name: give its address" if found else "no such phone"
            raise NoteSightError(f"{cause}. `notesight phones` lists them")
        forgotten = _shown(found[0], listed.pop(found[0]))
    print(f"Forgot {forgotten}")
    return 0
