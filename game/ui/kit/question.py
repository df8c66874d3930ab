"""Shows a `Question` as a small dialog."""

from collections.abc import Callable

from js import KeyboardEvent

from game.screens.question import Question
from game.text import say
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el


class QuestionView:
    """Keeps the dialog open for as long as it is given the same question."""

    def __init__(self, answer: Callable[[Callable[[], object]], object]) -> None:
        """``answer`` is given the question's `agree` or `refuse`, to call."""
        self._answer = answer
        self._asked: Question | None = None
        self._dialog: Dialog | None = None

    def draw(self, question: Question | None) -> None:
        """Ask, go on asking, or stop."""
        if question is self._asked:
            return
        self._close()
        if question:
            self._asked, self._dialog = question, self._open(question)

    def _close(self) -> None:
        dialog, self._asked, self._dialog = self._dialog, None, None
        if dialog:
            dialog.close()

    def _open(self, question: Question) -> Dialog:
        def answered(call: Callable[[], object]) -> None:
            if self._asked is question:
                self._close()
                self._answer(call)

        def key_pressed(event: KeyboardEvent) -> None:
            if button := {"ArrowLeft": no, "ArrowRight": yes}.get(event.key):
                button.focus()

        dialog = Dialog(question.title, "question")
        no = dialog.button(question.no or say("Cancel"), dialog.close)
        yes = dialog.button(question.yes, lambda: answered(question.agree), "primary")
        dialog.body.append(el("p", question.detail, id=f"{dialog.id}-detail"))
        dialog.body.removeAttribute("tabindex")
        dialog.footer.append(no, yes)
        dialog.node.setAttribute("role", "alertdialog")
        dialog.node.setAttribute("aria-describedby", f"{dialog.id}-detail")
        if question.facing is not None:
            dialog.node.dataset.facing = question.facing
        dialog.closed.listen(lambda: answered(question.refuse))
        dialog.on(dialog.node, "keydown", key_pressed)
        dialog.open(no)  # so that a stray Enter does no harm
        return dialog
