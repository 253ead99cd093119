"""Puts the parts together. One loop owns the state; the other threads and the links only pass it events."""
