"""Words -> sound, through pyttsx3 and espeak-ng."""

import functools
import json
import os
import select
import signal
import subprocess
import sys
import wave
from contextlib import suppress

from notesight.errors import NoteSightError
from notesight.storage.memory import memory_file

SAMPLE_RATE = 22050  # of 16-bit mono, as espeak-ng renders it
TIME_LIMIT_S, STARTING_LIMIT_S = 3.0, 15.0
CACHED_PHRASES = 96


class Synthesiser:
    """pyttsx3 runs in a process of its own: it is not thread-safe, it prints, and it cannot be interrupted.

    The sound comes back through a file that exists only in memory. Use from one thread at a time.
    """

    def __init__(self) -> None:
        self._memory = memory_file("speech")
        self._path = f"/proc/self/fd/{self._memory}"
        self._process: subprocess.Popen[bytes] | None = None
        self.render = functools.lru_cache(CACHED_PHRASES)(self._render)

    def _render(self, text: str, language: str, words_per_minute: int) -> bytes:
        limit_s = TIME_LIMIT_S
        if self._process is None or self._process.poll() is not None:
            self._stop()
            limit_s = STARTING_LIMIT_S
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "notesight.hardware.espeak", self._path],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                pass_fds=[self._memory],
                start_new_session=True,
            )
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        try:
            os.ftruncate(self._memory, 0)  # so that a failure can never replay the amount before
            requests.write(json.dumps([text, language, words_per_minute]).encode() + b"\n")
            if not select.select([answers], [], [], limit_s)[0] or not answers.readline():
                raise EOFError
            with wave.open(self._path) as sound:
                if not sound.getnframes():
                    raise EOFError
                return sound.readframes(sound.getnframes())
        except (OSError, EOFError, wave.Error) as error:
            self._stop()
            raise NoteSightError("speech failed: check that espeak-ng is installed") from error

    def _stop(self) -> None:
        if self._process:
            with self._process, suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process = None

    def close(self) -> None:
        self._stop()
        os.close(self._memory)
