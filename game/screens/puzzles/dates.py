"""The player's calendar, and dates as the page's language says them."""

from datetime import date, datetime

from game.text import say, say_in


def now() -> datetime:
    """The time on the device's own clock and calendar."""
    return datetime.now().astimezone()


def today() -> date:
    """The date on the player's own calendar."""
    return now().date()


def date_name(day: date) -> str:
    """A date as it is said: 7 March."""
    if day.day == 1:  # some languages have a form of its own for the first
        return say_in("the first of a month", "1 {month}", month=_month(day))
    return say_in("date", "{day} {month}", day=day.day, month=_month(day))


def month_name(day: date) -> str:
    """A month of a year: March 2027."""
    return say_in("calendar heading", "{month} {year}", month=_month(day), year=day.year)


def weekdays() -> list[str]:
    """From Monday to Sunday."""
    return [
        *(say("Monday"), say("Tuesday"), say("Wednesday"), say("Thursday"), say("Friday")),
        *(say("Saturday"), say("Sunday")),
    ]


def _month(day: date) -> str:
    return (
        *(say("January"), say("February"), say("March"), say("April"), say_in("month", "May")),
        *(say("June"), say("July"), say("August"), say("September"), say("October")),
        *(say("November"), say("December")),
    )[day.month - 1]
