"""The mode that leads a newcomer through the lessons."""

from functools import partial

from game.rules.board import Square
from game.screens.narration import last_move
from game.screens.scene import Action, Mode, Scene
from game.table.starting import first_computer_game
from game.ui.app import App
from game.ui.learning.lessons import LESSONS
from game.ui.learning.preparing import enter_when_ready
from game.words.lexicon import Lexicon
from game.words.vocabulary import screening


def show(app: App) -> None:
    """Start the tutorial. The game in progress waits."""
    enter_when_ready(app, screening(Lexicon.bundled()), partial(Tutorial, app))


class Tutorial(Mode):
    """Hands input to a lesson until that has its verdict, then offers the way on."""

    def __init__(self, app: App, words: Lexicon) -> None:
        self._app, self._words = app, words
        self._start(0)

    def _start(self, number: int) -> None:
        self._number = number
        self._lesson = LESSONS[number](self._words, self._app.input.enter_word)

    @property
    def _listener(self) -> Mode:
        return Mode() if self._lesson.verdict else self._lesson

    def select(self, square: Square) -> None:
        self._listener.select(square)

    def letter(self, letter: str) -> None:
        self._listener.letter(letter)

    def word(self, word: str) -> None:
        self._listener.word(word)

    def escape(self) -> None:
        self._listener.escape()

    def scene(self) -> Scene:
        verdict = self._lesson.verdict
        scene = verdict._replace(answers=self._ways_on()) if verdict else self._lesson.scene()
        return scene._replace(
            ink=0,
            title=f"Tutorial, {self._number + 1} of {len(LESSONS)}",
            caption=last_move(scene.game) if scene.game.previous else "",
        )

    def _ways_on(self) -> tuple[Action, ...]:
        app, following = self._app, self._number + 1
        if not self._lesson.passed:
            return (Action("Try again", partial(self._start, self._number), primary=True),)
        if following < len(LESSONS):
            return (Action("Next", partial(self._start, following), primary=True),)
        return (
            Action("Play a friend", partial(app.open, "menus.new_game"), note="on this device"),
            Action("Try a puzzle", partial(app.open, "learning.puzzles"), note="a minute or two"),
            Action("Play the computer", self._play, primary=True, note="a quick game"),
        )

    def _play(self) -> None:
        self._app.sit(first_computer_game(Lexicon.bundled()))
