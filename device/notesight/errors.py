"""The one exception that users meet."""


class NoteSightError(Exception):
    """A fault whose message is one line that names the cause, fit to show or speak as it is."""
