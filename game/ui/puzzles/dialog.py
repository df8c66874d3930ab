"""The Puzzles dialog: the daily one, the player's own mistakes, or practice."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.screens.puzzles.calendar import card
from game.screens.puzzles.choices import waiting_line
from game.screens.puzzles.dates import today
from game.screens.routes import Go, ToPractice, ToScreen
from game.screens.shell.session import Session
from game.storage.daily import Diary
from game.storage.mistakes import Mistakes
from game.text import say
from game.ui.assets import word_languages
from game.ui.kit.dialog import Dialog, ask
from game.ui.kit.dom import Child, el
from game.ui.kit.forms import field, select
from game.ui.puzzles import calendar
from game.ui.puzzles.choice import PuzzleChoice
from game.words.languages import language_of

if TYPE_CHECKING:
    from js import Event, HTMLElement


def show(session: Session, go: Go, last: ToPractice | None = None) -> None:
    """Open the dialog, with the last puzzle's kind and difficulty chosen."""
    dialog, choice = Dialog(say("Puzzles"), "puzzles"), PuzzleChoice(last)
    diary = Diary(session.storage, session.settings.words_in)
    daily = card(diary, today())
    buttons = [
        dialog.button(label, dialog.closing(partial(go, route)), "primary" if primary else "")
        for label, route, primary in daily.ways
    ]
    past = dialog.button(say("Calendar"), dialog.closing(partial(calendar.show, diary, go)))
    week = el("ol.days", *map(calendar.day_item, daily.week), aria_label=say("The last seven days"))
    calendar.open_days(dialog, week, go)
    about = (el("h3", say("Daily puzzle")), el("p.note", daily.about))
    streak = el("p.streak", daily.streak)
    dialog.body.append(el("div.daily", *about, week, streak, el("div.ways-on", past, *buttons)))
    dialog.body.append(_mistakes(dialog, session, go), el("h3", say("Practice")), *choice.nodes)
    dialog.body.append(_language(dialog, session, lambda: show(session, go, choice.value)))
    start = dialog.closing(lambda: go(choice.value))
    dialog.footer.append(dialog.button(say("Start practice"), start))
    dialog.open(buttons[0])


def _language(dialog: Dialog, session: Session, again: Callable[[], None]) -> Child:
    codes = word_languages()
    pick = select([(code, language_of(code).name) for code in codes], session.settings.words_in)

    def chosen(_: Event) -> None:
        session.settings_store.change(word_language=pick.value)
        dialog.closing(again)()  # each language has a diary of its own

    dialog.on(pick, "change", chosen)
    return field(say("Language of the words"), pick) if len(codes) > 1 else ""


def _mistakes(dialog: Dialog, session: Session, go: Go) -> HTMLElement:
    mistakes = Mistakes(session.storage)
    count = len(mistakes.waiting())
    node, note = el("div.own-mistakes"), el("p.note", waiting_line(count))

    def clear() -> None:
        mistakes.reset()
        node.replaceChildren(el("p.note", waiting_line(0)))
        dialog.body.focus()

    question = say("Clear your mistakes?"), say("Reviewing a game brings its mistakes back.")
    learn = dialog.button(
        say("Learn from your mistakes"), dialog.closing(partial(go, ToScreen.MISTAKES))
    )
    reset = dialog.button(say("Clear"), partial(ask, *question, say("Clear"), clear), "quiet")
    node.append(*((learn, note, reset) if count else (note,)))
    return node
