"""The line protocol, and what carries it."""
