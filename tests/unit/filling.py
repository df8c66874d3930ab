"""Fills in a form by its labels, as its view would."""

from game.screens.forms import Button, Entry, FileButton, Group, Note, Pick, PickedFile, Toggle
from tests.unit.harness import run


def flat(items):
    for item in items:
        yield item
        if isinstance(item, Group):
            yield from flat(item.items)


class Filling:
    """A form that is open on a harness `Page`."""

    def __init__(self, page, make):
        async def opened():
            return make()

        self.page, self.form = page, run(opened())
        page.wait()

    def items(self, kind=tuple):
        items = list(flat([*self.form.body(), *self.form.footer()]))
        assert len({item.key for item in items}) == len(items)
        return [item for item in items if isinstance(item, kind)]

    def labels(self):
        return [item.label for item in self.items() if getattr(item, "label", "")]

    def __getitem__(self, label):
        found = [
            item
            for item in self.items()
            if label == (getattr(item, "spoken", "") or getattr(item, "label", None))
        ]
        assert len(found) == 1, f"{label} among {self.labels()}"
        return found[0]

    @property
    def text(self):
        return "\n".join(note.text for note in self.items(Note))

    def change(self, change, *value):
        self.form.change(change, *value)
        self.page.wait()

    def options(self, label):
        return [option.label for option in self[label].options.values()]

    def chosen(self, label):
        return self.options(label)[self[label].value] if self[label].value >= 0 else None

    def set(self, label, value):
        item = self[label]
        assert isinstance(item, Pick | Toggle | Entry)
        self.change(
            item.change, self.options(label).index(value) if isinstance(item, Pick) else value
        )

    def press(self, *labels):
        for label in labels:
            assert isinstance(self[label], Button)
            self.change(self[label].change)

    def agree(self):
        self.change(self.form.question.agree)

    def give(self, data, name="words.txt", size=None):
        async def read(limit):
            return [data[:limit]]

        (button,) = self.items(FileButton)
        self.change(button.change, PickedFile(name, size or len(data), read))


def games_in(my_games):
    """The button of each game in My games, the unfinished first."""
    return [item for item in my_games.items() if item.key.startswith("resume-")]
