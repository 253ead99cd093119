"""Spoken commands: the microphone, telling speech from silence, and Vosk."""
