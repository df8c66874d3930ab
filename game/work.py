"""Long work, written so that a page can run it in slices."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# It yields after a counted number of steps, never by the clock, so that every device gets the
# same result.
Work: TypeAlias = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Run work to its end and give its result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
