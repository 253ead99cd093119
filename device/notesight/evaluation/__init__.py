"""Measuring the engines on labelled pictures."""
