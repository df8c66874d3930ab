"""The errors whose message is written for a player. Any other error is a bug, and shows as one."""

from game.changes import Changes

newer_met = Changes()  # something of a later release's has come, so the page offers its update


class PlayerError(Exception):
    """Something could not be done. The message says why, in the page's language."""


class Refused(PlayerError, ValueError):
    """What the player gave or asked for cannot be used."""


class TooNew(Refused):
    """A later release made it. Whoever shows or swallows the error, the update is offered."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        newer_met.announce()


class Unavailable(PlayerError, OSError):
    """The network or the device would not give something. Trying again may work."""
