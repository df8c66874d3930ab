"""What a relay's refusals mean, and how long each keeps this page from writing there."""

import re
from collections.abc import Callable, Hashable

from game.online.network import Alarm, Network

_BAN = 900  # seconds


def is_limit(reason: str) -> bool:
    """Whether too much has come from this network address."""
    return reason.startswith("rate-limited")


def is_about_time(reason: str) -> bool:
    """Whether an event's stamp was too far from the relay's clock. NIP-01 has no word for it."""
    return bool(re.search("created.at|creation|future|too (old|late|early)|expired", reason))


def is_ban(reason: str) -> bool:
    """Whether trying again soon would be refused too."""
    final = ("blocked", "restricted", "pow", "auth-required", "invalid", "mute")
    return reason.startswith(final) and not is_about_time(reason)


class Pause(Alarm):
    """A wait that grows with each refusal in a row. Chance keeps a class from trying in step."""

    def __init__(
        self, network: Network, ended: Callable[[], None], first: float = 2, longest: float = 50
    ) -> None:
        super().__init__(network, ended)
        self._first, self._longest = first, longest
        self.count, self.reason = 0, ""

    def begin(self, reason: str = "") -> None:
        if not self.due:
            seconds = _BAN if is_ban(reason) else min(self._first * 2**self.count, self._longest)
            self.set(seconds * (1 - self._network.chance() / 2))
            self.count, self.reason = min(self.count + 1, 10), reason


class Manners:
    """The refusals of one relay. Only a rate limit reaches beyond what was refused."""

    def __init__(self, network: Network, may_go_on: Callable[[], None]) -> None:
        self._network, self._may_go_on = network, may_go_on
        self._pauses: dict[Hashable, Pause] = {}
        self.limit = Pause(network, may_go_on, first=30)
        self.spacing = Pause(network, may_go_on, 30, 30)  # between events that nobody awaits

    def allow(self, what: Hashable) -> bool:
        """Whether this may be sent now."""
        return not (self.limit.due or (what in self._pauses and self._pauses[what].due))

    def refusal(self, what: Hashable) -> str:
        """Why this was last refused, unless the relay has taken it since."""
        return self._pauses[what].reason if what in self._pauses else ""

    def replied(self, what: Hashable, reason: str) -> bool:
        """Note the answer to an event, and say whether it differs from the last."""
        before = self.refusal(what)
        if not reason:
            self._pauses.pop(what, None)
            self.limit.count = 0
        else:
            self._pauses.setdefault(what, Pause(self._network, self._may_go_on)).begin(reason)
        if is_limit(reason):
            self.limit.begin(reason)
        return reason != before

    def clock_changed(self) -> None:
        """What was refused for its stamp may now be taken."""
        for pause in self._pauses.values():
            if not is_ban(pause.reason) or pause.reason.startswith("invalid"):
                pause.ring()
