"""Shows a scene's question as a dialog."""

from collections.abc import Callable

from game.screens.scene import Action, Question
from game.ui.kit.dialog import Dialog, ask


class QuestionView:
    """The dialog stays for as long as scenes ask the same thing."""

    def __init__(self, press: Callable[[Action], None]) -> None:
        self._press = press
        self._asked: Question | None = None
        self._dialog: Dialog | None = None

    def draw(self, question: Question | None) -> None:
        """Ask, go on asking, or stop."""
        if question and question is self._asked:
            return
        self._asked = None  # so that closing the old dialog answers nothing
        if self._dialog:
            self._dialog.close()
        self._asked, self._dialog = question, None
        if question:
            self._dialog = ask(
                question.title,
                question.detail,
                question.yes.label,
                lambda: self._answer(agreed=True),
                no=question.no.label,
                refused=lambda: self._answer(agreed=False),
                facing=question.facing,
            )

    def _answer(self, *, agreed: bool) -> None:
        question, self._asked = self._asked, None
        if question:
            self._press(question.yes if agreed else question.no)
