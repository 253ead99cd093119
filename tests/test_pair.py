"""`notesight pair` at a terminal, against the real daemon. tests/guest does the same with real BlueZ."""

import asyncio
import functools
import os
import subprocess
import sys
import threading

import pytest

from notesight.daemon.radio import Radio
from notesight.link import local
from notesight.link.server import LOCAL
from rig import until


@pytest.mark.parametrize(("typed", "admitted"), [(b"Yes\n", True), (b"\n", False)])
def test_only_a_typed_yes_lets_the_phone_in(start, typed, admitted):
    rig, verdicts, tasks = start(), [], []
    pairing, prompted = rig.daemon.conversation.pairing, threading.Event()
    serving = threading.Event()

    async def phone(listener):
        radio = Radio(rig.daemon)
        rig.daemon.chores.clear()  # which would read BlueZ's state
        radio.bluetooth_works(True)
        server = await asyncio.start_unix_server(functools.partial(rig.daemon.link_server.serve, LOCAL), sock=listener)
        serving.set()
        while not prompted.is_set():
            await asyncio.sleep(0.01)
        verdicts.append(await radio.admits("Pixel", 123456))
        radio.paired() if verdicts[0] else rig.daemon.act(pairing.close)
        server.close()

    keys, terminal = os.openpty()
    with local.listening() as listener, open(keys, "wb", 0) as keyboard, open(terminal) as stdin:
        rig.daemon.post(lambda: tasks.append(asyncio.create_task(phone(listener))))
        assert serving.wait(30)
        command = [sys.executable, "-m", "notesight", "pair"]
        with subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, text=True) as pair:
            assert any("type yes here" in line for line in pair.stdout)
            prompted.set()
            assert any("a phone named Pixel wants to pair" in line for line in pair.stdout)
            keyboard.write(typed)
            last = pair.stdout.read().splitlines()[-1]
        until(tasks[0].done)
    assert (verdicts, pair.returncode) == ([admitted], int(not admitted))
    assert last == ("the phone is paired" if admitted else "pairing is closed")
