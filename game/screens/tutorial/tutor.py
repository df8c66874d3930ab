"""Leads a newcomer through the lessons."""

from functools import partial

from game.rules.board import Square
from game.rules.game import Game
from game.screens.routes import ToDialog, ToScreen
from game.screens.scene import Action, Scene
from game.screens.screen import Screen
from game.screens.stage.wide_words import FetchWide, WideWords
from game.screens.tutorial.lessons import Challenging, Claiming, Ending, Neighbour, Writing
from game.screens.tutorial.tactics import GivingAway, Trap
from game.storage.stores import Fields
from game.study.lesson_boards import LessonBoards
from game.text import say
from game.words.lexicon import Lexicon

LESSONS = (Writing, Claiming, Neighbour, Challenging, GivingAway, Trap, Ending)


class Tutorial(Screen):
    """Hands input to a lesson until that has its verdict, then offers the way on."""

    def __init__(
        self, boards: LessonBoards, lexicon: Lexicon, fetch: FetchWide, number: int
    ) -> None:
        super().__init__()
        self._boards, self._lexicon = boards, lexicon
        self._wide = WideWords(Game(boards.claiming, lexicon), fetch)
        self.way_back: Action | None = None  # if set, the only way on after the last lesson
        self._start(number)

    def enter(self) -> None:
        self.background(self._wide.load())  # long before the first challenge

    def _start(self, number: int) -> None:
        self._number = number if number in range(len(LESSONS)) else 0
        self._lesson = LESSONS[self._number](self._boards, self._lexicon, self._wide)

    @property
    def _listener(self) -> Screen:
        return self._lesson if self._lesson.passed is None else Screen()

    def select(self, square: Square) -> None:
        self._listener.select(square)

    def letter(self, letter: str) -> None:
        self._listener.letter(letter)

    def typed(self, text: str) -> None:
        self._listener.typed(text)

    def submit(self) -> None:
        self._listener.submit()

    def escape(self) -> None:
        self._listener.escape()

    def game_to_share(self) -> Game:
        return self.scene().game

    def place(self) -> Fields:
        return {"screen": "tutorial", "language": self._lexicon.language, "lesson": self._number}

    def scene(self) -> Scene:
        if self._lesson.passed is None:
            scene = self._lesson.scene()
        else:
            scene = self._lesson.verdict()._replace(answers=self._ways_on())
        title = say("Tutorial, {number} of {last}", number=self._number + 1, last=len(LESSONS))
        return scene._replace(ink=0, title=title)

    def _ways_on(self) -> tuple[Action, ...]:
        if not self._lesson.passed:
            return (Action(say("Try again"), partial(self._start, self._number), primary=True),)
        if (following := self._number + 1) < len(LESSONS):
            return (Action(say("Next"), partial(self._start, following), primary=True),)
        if self.way_back:
            return (self.way_back,)
        return (
            Action(say("Two players"), ToDialog.TWO_PLAYERS, note=say("on this device")),
            Action(say("Daily puzzle"), ToScreen.DAILY, note=say("a few minutes")),
            Action(say("Play the computer"), ToScreen.COMPUTER_GAME, True),
        )
