"""The player's own calendar."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Literal, NamedTuple, TypeAlias

# As "7 March", "Sunday 7 March", "March 2027" and "Sun".
DateForm: TypeAlias = Literal["day", "full", "month", "weekday"]


class Dates(NamedTuple):
    """How the player's language and region write dates. The browser knows that."""

    write: Callable[[date, DateForm], str]
    first_weekday: int  # 0 is Monday, as in `date.weekday`


def now() -> datetime:
    """The time on the device's own clock and calendar."""
    return datetime.now().astimezone()


def today() -> date:
    """The date on the device's own calendar."""
    return now().date()
