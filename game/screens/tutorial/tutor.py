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
from game.storage.bookmarks import set_bookmark
from game.storage.stores import Fields, Storage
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
        self._start(number)

    def enter(self) -> None:
        self.background(self._wide.load())  # long before the first challenge

    def _start(self, number: int) -> None:
        self._number = number if number in range(len(LESSONS)) else 0
        self._lesson = LESSONS[self._number](self._boards, self._lexicon, self._wide)

    def select(self, square: Square) -> None:
        if self._lesson.passed is None:
            self._lesson.select(square)

    def letter(self, letter: str) -> None:
        if self._lesson.passed is None:
            self._lesson.letter(letter)

    def typed(self, text: str) -> None:
        self._lesson.typed(text)

    def submit(self) -> None:
        if self._lesson.passed is None:
            self._lesson.submit()

    def escape(self) -> None:
        if self._lesson.passed is None:
            self._lesson.escape()

    def place(self) -> Fields:
        place = {"screen": "tutorial", "language": self._lexicon.language, "lesson": self._number}
        finished = self._lesson.passed and self._number == len(LESSONS) - 1
        return place | ({"finished": True} if finished else {})

    def remember(self, storage: Storage) -> None:
        set_bookmark(storage, "tutorial", {} if "finished" in self.place() else self.place())

    def scene(self) -> Scene:
        if self._lesson.passed is None:
            scene = self._lesson.scene()
        else:
            scene = self._lesson.verdict()._replace(answers=self._ways_on())
        if self._number:  # the device may have gone to another learner
            again = Action(say("First lesson"), partial(self._start, 0), icon="first")
            scene = scene._replace(actions={"undo": again, **scene.actions})
        title = say("Tutorial, {number} of {last}", number=self._number + 1, last=len(LESSONS))
        return scene._replace(ink=0, title=title)

    def _ways_on(self) -> tuple[Action, ...]:
        if not self._lesson.passed:
            return (Action(say("Try again"), partial(self._start, self._number), primary=True),)
        if (following := self._number + 1) < len(LESSONS):
            return (Action(say("Next"), partial(self._start, following), primary=True),)
        return (
            Action(say("Two players"), ToDialog.TWO_PLAYERS, note=say("on this device")),
            Action(say("Daily puzzle"), ToScreen.DAILY, note=say("a few minutes")),
            Action(say("Play the computer"), ToScreen.COMPUTER_GAME, True),
        )
