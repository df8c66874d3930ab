"""The errors whose message is written for a player. Any other error is a bug, and shows as one."""


class PlayerError(Exception):
    """Something could not be done. The message says why, in the page's language."""


class Refused(PlayerError, ValueError):
    """What the player gave or asked for cannot be used."""


class Unavailable(PlayerError, OSError):
    """The network or the device would not give something. Trying again may work."""
