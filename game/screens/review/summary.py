"""The dialog that sums a review up: each player's figures, and every mistake."""

from collections.abc import Callable, Sequence

from game.screens.forms import Button, Figures, Form, Group, Item, Note
from game.screens.review import commentary
from game.screens.wording.names import name
from game.study.review import Review
from game.text import say, sentences

_ALWAYS = ("found", "refuted", "missed", "gave away", "wrong claim", "let through")


class Summary(Form):
    """A tap on a mistake goes to it."""

    style = "summary"

    def __init__(self, review: Review, mistakes: Sequence[int], go: Callable[[int], None]) -> None:
        super().__init__()
        self._review, self._mistakes, self._go = review, mistakes, go

    def title(self) -> str:
        return say("Summary")

    def body(self) -> list[Item]:
        game = self._review.start
        method = sentences(
            say("Accuracy is the share of a player’s moves that held no mistake."),
            say("Only everyday words counted.") if game.setup.everyday else "",
            say("A square counts as missed once for each player."),
        )
        figures = Figures("figures", ["", name(game, 0), name(game, 1)], self._rows(), by_seat=True)
        items: list[Item] = [figures, Note("method", method)]
        if self._mistakes:
            lines = [self._line(move) for move in self._mistakes]
            items.append(Group("mistakes", "mistakes", lines, say("Mistakes"), str(len(lines))))
        return items

    def _rows(self) -> list[list[str | int]]:
        """The rows about bluffs are for games that allow them."""
        review, game = self._review, self._review.start
        tallies = review.tally(0), review.tally(1)
        accuracy = [commentary.percentage(review.accuracy(seat)) for seat in (0, 1)]
        rows: list[list[str | int]] = [[say("Accuracy"), *accuracy]]
        for kind, label in commentary.ROWS.items():
            if kind in _ALWAYS or game.rules.bluffing:
                rows.append([label(), *[tally[kind] for tally in tallies]])
        if any(game.setup.head_start):
            rows.append([say("Head start"), *game.setup.head_start])
        return rows

    def _line(self, move: int) -> Item:
        moment = self._review.moments[move - 1]
        faults = [
            say(
                "{mistake}: {squares}",
                mistake=commentary.title(note),
                squares=commentary.named(note.squares),
            )
            for note in moment.notes
            if note.fault
        ]
        when = say("Move {number} · {name}", number=move, name=name(moment.game, moment.seat))
        return Button(f"move-{move}", when, self.closing(self._go, move), note=" · ".join(faults))
