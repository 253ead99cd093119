"""Where sound goes: one long-lived stream to the sound card, or a WAV file."""

import fcntl
import os
import subprocess
import sys
import termios
import time
import wave
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Protocol

from notesight.errors import NoteSightError
from notesight.hardware.speech import SAMPLE_RATE, Synthesiser
from notesight.hardware.tones import silence
from notesight.settings import Settings

REST = silence(100)
AHEAD = len(silence(600))  # half of what a pipe holds
WORKING_AFTER = len(silence(400))  # a player that has taken this much is working
POLL_S = 0.01
STALL_S = 3.0
NO_SOUND = "no sound: check the sound card with `aplay -l`, or use --audio-out FILE.wav"


class Speaker(Protocol):
    live: bool  # whether playing takes time, and so can be cut short

    def play(self, sound: bytes, interrupted: Callable[[], bool]) -> None:
        """16-bit mono. Returns when the last of it is on its way."""

    def rest(self) -> bool:
        """Keep a live output awake for a moment. True once it is known to work."""
        ...

    def close(self) -> None: ...


class SoundCard(Speaker):
    """The stream never stops, since USB and Bluetooth audio swallow the first word after a pause.

    The pipe to the player is kept well filled, so that a busy Pi does not stutter. We hold its reading end too,
    and empty it to start or to cut a sound at once.
    """

    live = True

    def __init__(self, device: str) -> None:
        self._command = ["aplay", "-q", "-D", device, "-t", "raw", "-f", "S16_LE", "-c", "1", "-r", str(SAMPLE_RATE)]
        self._command += ["--buffer-time=60000", "--period-time=20000"]
        self._player: subprocess.Popen[bytes] | None = None
        self._pipe = -1
        self._queued = self._taken = 0  # bytes
        self._moved_s = 0.0

    def _start(self) -> subprocess.Popen[bytes]:
        try:
            player = subprocess.Popen(
                self._command, 0, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True
            )
        except FileNotFoundError:
            raise NoteSightError("no sound: install alsa-utils, or use --audio-out FILE.wav") from None
        assert player.stdin
        self._pipe = os.open(f"/proc/self/fd/{player.stdin.fileno()}", os.O_RDWR | os.O_NONBLOCK)
        self._queued, self._taken, self._moved_s = 0, 0, time.monotonic()
        return player

    def _waiting(self) -> int:
        """How much is in the pipe. A player that has died or stalled is an error."""
        self._player = self._player or self._start()
        before, now = self._queued, time.monotonic()
        self._queued = int.from_bytes(fcntl.ioctl(self._pipe, termios.FIONREAD, bytes(4)), sys.byteorder)
        self._taken += before - self._queued
        if self._queued < before or not before:
            self._moved_s = now
        if self._player.poll() is not None or now - self._moved_s > STALL_S:
            self._stop(0)
            raise NoteSightError(NO_SOUND)
        return self._queued

    def _write(self, sound: bytes) -> None:
        self._queued += os.write(self._pipe, sound)

    def _empty(self) -> None:
        if self._waiting():
            with suppress(BlockingIOError):
                self._queued -= len(os.read(self._pipe, 2 * AHEAD))

    def play(self, sound: bytes, interrupted: Callable[[], bool]) -> None:
        self._empty()  # of silence
        while ((waiting := self._waiting()) or sound) and not interrupted():
            self._write(sound[: AHEAD - waiting])
            sound = sound[AHEAD - waiting :]
            time.sleep(POLL_S)
        self._empty()

    def rest(self) -> bool:
        if self._waiting() < len(REST):
            self._write(REST)
        time.sleep(2 * POLL_S)
        return self._taken > WORKING_AFTER

    def _stop(self, patience_s: float) -> None:
        player, self._player = self._player, None
        if player:
            os.close(self._pipe)
            with suppress(subprocess.TimeoutExpired):
                player.communicate(timeout=patience_s)
            player.kill()
            player.wait()

    def close(self) -> None:
        self._stop(STALL_S)


class Recording(Speaker):
    """Holds every phrase whole, and none of the silence between them."""

    live = False

    def __init__(self, path: Path) -> None:
        self._file = path.open("wb", buffering=0)
        self._recording = wave.Wave_write(self._file)
        self._recording.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))

    def play(self, sound: bytes, interrupted: Callable[[], bool]) -> None:
        try:
            self._recording.writeframes(sound)  # also mends the header, so the file is whole after each phrase
        except OSError as error:
            raise NoteSightError(f"{self._file.name}: {error.strerror}") from error

    def rest(self) -> bool:
        return False

    def close(self) -> None:
        with self._file, suppress(OSError):
            self._recording.close()


def open_speaker(audio_out: Path | None, device: str = "default") -> Speaker:
    return Recording(audio_out) if audio_out else SoundCard(device)


@contextmanager
def speaking(audio_out: Path | None, device: str = "default") -> Iterator[Callable[[str], None]]:
    """For a command that runs once: a function that says an English text, and returns when it has."""
    with closing(open_speaker(audio_out, device)) as speaker, closing(Synthesiser()) as synthesiser:
        yield lambda text: speaker.play(
            silence(100) + synthesiser.render(text, "en", Settings().words_per_minute), bool
        )
