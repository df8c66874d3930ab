"""Learn from your mistakes: each comes back as a puzzle until it is solved."""

from functools import partial

from game.errors import Refused, Unavailable
from game.rules.game import Game
from game.rules.record import parse_record
from game.screens.puzzles.refute import Refuting
from game.screens.puzzles.screen import Frame, PuzzleScreen
from game.screens.puzzles.search import Searching
from game.screens.puzzles.wording import waiting_line
from game.screens.routes import ToDialog, ToMistake
from game.screens.scene import Action, Scene
from game.screens.stage.wide_words import WideWords
from game.screens.tasks import in_slices
from game.storage.lists.own_lists import OwnLists
from game.storage.mistakes import Mistake, Mistakes
from game.storage.stores import Storage
from game.study.hints import area_of
from game.study.mistake_puzzles import Oversight, making_again
from game.text import say


class Overlooked(Searching):
    """A real board is large, so the parts that hold the missed squares are shaded."""

    def task(self) -> str:
        return say("You missed this in a game. Look in the shaded area, then Claim.")

    def position(self) -> Scene:
        scene, board = super().position(), self.puzzle.board
        if scene.room or self.over:
            return scene
        return scene._replace(room=frozenset().union(*(area_of(board, at) for at in self._left())))


async def next_mistake(storage: Storage, lists: OwnLists, after: str = "") -> PuzzleScreen:
    """The puzzle of the next mistake after the one with this id. Raises PlayerError if none."""
    waiting = Mistakes(storage).waiting()
    start = next((number for number, one in enumerate(waiting, 1) if one.id == after), 0)
    lack: Exception = Refused(waiting_line(0))
    for mistake in waiting[start:] + waiting[:start]:
        try:
            if screen := await set_again(mistake, storage, lists):
                return screen
        except Unavailable as error:  # its list may come back, so it goes on waiting
            lack = error
    raise lack


async def set_again(mistake: Mistake, storage: Storage, lists: OwnLists) -> PuzzleScreen | None:
    """A mistake's puzzle. A mistake that is damaged, or none by today's words, is forgotten."""
    mistakes, puzzle = Mistakes(storage), None
    try:
        record = parse_record(mistake.record)
        game = await in_slices(Game.replaying(record, await lists.for_setup(record.setup)))
    except Refused:
        pass
    else:
        oversight = Oversight(mistake.kind, mistake.squares, game)
        puzzle = await in_slices(making_again(oversight))
    if puzzle is None:
        mistakes.drop(mistake)
        return None

    def ways_on() -> tuple[Action, ...]:
        more, left = Action(say("More puzzles"), ToDialog.PUZZLES), mistakes.waiting()
        if not left:
            return (more._replace(primary=True, note=say("every mistake is solved")),)
        label = say("Try again") if left == [mistake] else say("Next puzzle")
        return more, Action(label, ToMistake(mistake.id), True, note=waiting_line(len(left)))

    place = {"screen": "mistake", "mistake": mistake.entry}
    frame = Frame(_title, ways_on, place, partial(mistakes.solve, mistake))
    if not puzzle.claimed:
        return Overlooked(puzzle, game, frame)
    wide = WideWords(game, lists.wide)
    if wide.missing:
        await wide.load()
    return Refuting(puzzle, game, frame, wide.words)


def _title() -> str:
    return say("Learn from your mistakes")
