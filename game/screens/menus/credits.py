"""The dialog that shows whose work the game holds, and under which licences."""

import re
from collections.abc import Awaitable, Callable

from game.screens.forms import Form, Group, Item, Note
from game.text import later, say

_TITLES = (
    later("Third-party notices"),
    later("Notices for the word lists"),
    later("Notice for the French list"),
    later("Notice for the German list"),
    later("Notice for the Spanish list"),
)


class Credits(Form):
    """Each notice is folded under its title. The notices' texts are not translated."""

    style = "credits"

    def __init__(self, fetch: Callable[[], Awaitable[str]]) -> None:
        """``fetch`` gives the text of notices.txt, or raises Unavailable."""
        super().__init__()
        self._notices: dict[str, str] = {}

        async def read() -> None:
            parts = re.split(r"(?m)^===== (.+) =====$", await fetch())
            self._notices = dict(zip(parts[1::2], parts[2::2], strict=True))

        self.run(say("Loading…"), read)

    def title(self) -> str:
        return say("Credits and licences")

    def body(self) -> list[Item]:
        thanks = say(
            "Empty Squares is free software. It is built on other people’s open word lists,"
            " dictionary, typeface and programs, whose makers and terms are named here."
        )
        folds = [
            Group(
                title,
                "folded",
                [Note(f"{title}:", text.strip(), "lines")],
                _said(title),
                language="en",
            )
            for title, text in self._notices.items()
        ]
        return [Note("thanks", thanks, ""), *folds]


def _said(title: str) -> str:
    """A notice's title in the page's language, unless it is a name."""
    if title.startswith("Licence: "):
        return say("Licence: {name}", name=title.removeprefix("Licence: "))
    return next((known() for known in _TITLES if known.source == title), title)
