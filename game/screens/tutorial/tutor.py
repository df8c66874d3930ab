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


def _buttons(scene: Scene) -> dict[str, Action]:
    """Each button under a name that is the same in every language."""
    answers = [(str(number), answer) for number, answer in enumerate(scene.answers)]
    return dict([*answers, *scene.actions.items()])


class Tutorial(Screen):
    """Hands input to a lesson until that has its verdict, then offers the way on."""

    def __init__(
        self, boards: LessonBoards, lexicon: Lexicon, fetch: FetchWide, place: Fields
    ) -> None:
        super().__init__()
        self._boards, self._lexicon = boards, lexicon
        self._wide = WideWords(Game(boards.claiming, lexicon), fetch)
        self.way_back: Action | None = None  # if set, the only way on after the last lesson
        self._start(place.get("lesson", 0))
        if place.get("language") == lexicon.language:  # another has other boards
            for step in place.get("steps", ()):
                self._do(*step)

    def enter(self) -> None:
        self.background(self._wide.load())  # long before the first challenge

    def _start(self, number: int) -> None:
        self._number = number if number in range(len(LESSONS)) else 0
        self._lesson = LESSONS[self._number](self._boards, self._lexicon, self._wide)
        self._steps: list[list[str]] = []  # the lesson's inputs, which bring it back as it was left

    def _do(self, kind: str, text: str = "") -> None:
        lesson = self._lesson
        if lesson.passed is not None:
            return
        if kind == "typed" and self._steps and self._steps[-1][0] == kind:
            self._steps.pop()
        self._steps.append([kind, text])
        match kind:
            case "select" if (square := Square.parse(text)) in lesson.game.board:
                lesson.select(square)
            case "letter" | "typed":
                getattr(lesson, kind)(text)
            case "submit" | "escape":
                getattr(lesson, kind)()
            case "press" if callable(does := _buttons(lesson.scene())[text].does):
                does()

    def select(self, square: Square) -> None:
        self._do("select", str(square))

    def letter(self, letter: str) -> None:
        self._do("letter", letter)

    def typed(self, text: str) -> None:
        self._do("typed", text)

    def submit(self) -> None:
        self._do("submit")

    def escape(self) -> None:
        self._do("escape")

    def game_to_share(self) -> Game:
        return self.scene().game

    def place(self) -> Fields:
        place = {"screen": "tutorial", "language": self._lexicon.language, "lesson": self._number}
        return place | ({"steps": list(self._steps)} if self._steps else {})

    def remember(self, storage: Storage) -> None:
        finished = self._lesson.passed and self._number == len(LESSONS) - 1
        set_bookmark(storage, "tutorial", {} if finished else self.place())

    def scene(self) -> Scene:
        if self._lesson.passed is None:
            scene = self._lesson.scene()
            noted = {
                name: button._replace(does=partial(self._do, "press", name))
                for name, button in _buttons(scene).items()
            }
            answers = tuple(noted[str(number)] for number in range(len(scene.answers)))
            scene = scene._replace(answers=answers, actions={s: noted[s] for s in scene.actions})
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
        if self.way_back:
            return (self.way_back,)
        return (
            Action(say("Two players"), ToDialog.TWO_PLAYERS, note=say("on this device")),
            Action(say("Daily puzzle"), ToScreen.DAILY, note=say("a few minutes")),
            Action(say("Play the computer"), ToScreen.COMPUTER_GAME, True),
        )
