"""The dialog that says what a word means."""

from game.screens.forms import Drawing, Form, Item, Note
from game.text import say
from game.words.meanings import Entry, FetchFile, fetch_entries


class Meaning(Form):
    """Opens at once, and fills when the word's part of the dictionary has come."""

    style = "meaning"

    def __init__(self, word: str, fetch: FetchFile) -> None:
        super().__init__()
        self._word, self._fetch = word, fetch
        self._entries: list[Entry] | None = None
        self.run(say("Looking it up…"), self._look_up)

    def title(self) -> str:
        return self._word

    def body(self) -> list[Item]:
        if self._entries is None:
            return []
        if not self._entries:
            none = say(
                "{word} counts, but this dictionary has no entry for it. It lacks the small words"
                " of grammar, and many rare ones.",
                word=self._word,
            )
            return [Note("none", none)]
        items: list[Item] = []
        for number, entry in enumerate(self._entries):
            heading = entry.part_name
            if entry.stem != self._word:
                heading = say("{part}, from {stem}", part=heading, stem=entry.stem)
            items.append(Note(f"part-{number}", heading, "title"))
            items.append(Drawing(f"senses-{number}", "senses", entry.senses))
        credit = say("English meanings from WordNet 3.1, by Princeton University.")
        return [*items, Note("credit", credit)]

    async def _look_up(self) -> None:
        self._entries = await fetch_entries(self._word, self._fetch)
