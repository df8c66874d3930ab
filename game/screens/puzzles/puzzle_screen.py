"""The screen of every puzzle."""

from collections.abc import Container, Iterator
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.game import Game
from game.rules.lines import lines_through
from game.rules.proof import room
from game.screens.puzzles.score_card import open_squares, score_card
from game.screens.puzzles.wording import score_line
from game.screens.scene import Action, Moment, Scene, Slot
from game.screens.screen import Screen
from game.screens.stage.from_scene import has_meanings
from game.screens.stage.room import with_room, word_question
from game.screens.stage.word_entry import WordEntry
from game.storage.bookmarks import set_bookmark
from game.storage.stores import Fields, Storage
from game.study.puzzles import RIGHT_CLAIM, Puzzle
from game.study.reasons import word_fits
from game.text import Word, say, say_count, say_in, sentences
from game.words.meanings import FetchFile, first_sense

_LONGEST_MEANING = 100  # characters. A tap on the word shows the rest


class Words(NamedTuple):
    """The words that count in a puzzle, and the way to their meanings."""

    game: Game  # a practice game on the puzzle's board, which may have allowed words
    wide: Container[str]
    fetch: FetchFile


class PuzzleScreen(Screen):
    """The player answers the open squares in any order. The board stays as it was set.

    A subclass says where the puzzle comes from, and where the player goes after it.
    """

    def __init__(self, puzzle: Puzzle, words: Words, origin: Fields) -> None:
        """``origin`` is the part of the `place` that sets the same puzzle again."""
        super().__init__()
        self.puzzle, self._origin = puzzle, origin
        self._game, self._wide, self._fetch = words
        self._selected: Square | None = None
        self._entry: WordEntry | None = None
        self._drafts: dict[str, str] = {}  # what was left typed for other squares, by name
        self._moment: Moment | None = None
        self._meanings: dict[str, str] = {}

    def title(self) -> str:
        """The screen's name."""
        raise NotImplementedError

    def ways_on(self) -> tuple[Action, ...]:
        """The buttons for the end. The last leads."""
        return ()

    def keep(self, puzzle: Puzzle) -> None:
        """Go on with the puzzle as it now stands."""
        self.puzzle = puzzle

    def news(self) -> str:
        """What else to say once the puzzle is finished."""
        return ""

    def select(self, square: Square) -> None:
        if (entry := self._entry) and entry.word:  # it counts if it fits, and waits if it does not
            self.submit()
            if entry.word:
                self._drafts[str(entry.square)] = entry.text
        # No word field yet: it would take the keyboard, and stop the arrow keys on their way.
        self._selected, self._entry = square, None
        best = self._best(square) if square in self.puzzle.best else CLAIMED
        if self.puzzle.finished and best != CLAIMED and has_meanings(self._game.lexicon):
            self.background(self._look_up(best))

    def _best(self, square: Square) -> str:
        """The answer that scores par. If the player found one, it is theirs."""
        puzzle = self.puzzle
        return puzzle.answers[square] if puzzle.grade(square) == "par" else puzzle.best[square]

    def tap(self, square: Square) -> None:
        if self._entry and self._entry.word and square not in self.puzzle.best:
            return  # a slip of the finger, which must not cost the word being typed
        if not (self._entry and square == self._selected):
            self.select(square)
            self._entry = WordEntry(self._game, square) if self.puzzle.takes(square) else None
            self.typed(self._drafts.pop(str(square), ""))

    def letter(self, letter: str) -> None:
        if self._selected:
            self.tap(self._selected)
            self.typed((self._entry.text if self._entry else "") + letter)

    def typed(self, text: str) -> None:
        if self._entry:
            self._entry.type(text)

    def submit(self) -> None:
        entry = self._entry
        if not (entry and entry.submit(self._wide)):
            return
        square, word, before = entry.square, entry.word, self.puzzle.points(entry.square)
        self.keep(self.puzzle.with_answer(square, word))
        entry.type("")
        if self.puzzle.points(square) > before:
            self._moment = Moment("challenge", 0, square)
        if self.puzzle.grade(square) != "below":
            self._entry = None

    def escape(self) -> None:
        self._selected = self._entry = None

    def place(self) -> Fields:
        answers = {str(square): answer for square, answer in self.puzzle.answers.items()}
        typing = [str(self._entry.square), self._entry.text] if self._entry else []
        stands = {"answers": answers, "finished": self.puzzle.finished, "typing": typing}
        return self._origin | stands | ({"drafts": dict(self._drafts)} if self._drafts else {})

    def remember(self, storage: Storage) -> None:
        place = {} if self.puzzle.finished else self.place()
        kind = [self._origin.get(key) for key in ("screen", "language", "difficulty")]
        set_bookmark(storage, " ".join(filter(None, kind)), place)  # one puzzle of each kind waits

    def restore(self, place: Fields) -> None:
        """Go on from a `place`. A damaged one raises what reading it raises."""
        for name, answer in place["answers"].items():
            if answer != CLAIMED:
                self.puzzle.proof(Square.parse(name), answer)  # it raises for one with no place
            self.puzzle = self.puzzle.with_answer(Square.parse(name), answer)
        if place["finished"]:
            self.puzzle = self.puzzle.made_final()
        self._drafts = {name: str(text) for name, text in place.get("drafts", {}).items()}
        match place["typing"]:
            case [str(name), str(text)] if Square.parse(name) in self.puzzle.best:
                self.tap(Square.parse(name))
                self.typed(text)

    def _claim(self) -> None:
        if (square := self._selected) and self.puzzle.takes(square):
            self.keep(self.puzzle.with_answer(square, CLAIMED))
            self._entry = None
            if self.puzzle.points(square):
                self._moment = Moment("claim", 0, square)

    def _left_to_do(self) -> list[Square]:
        """The unanswered squares or, once there are none, those that take a longer word."""
        squares = list(self.puzzle.best)
        after = squares.index(self._selected) + 1 if self._selected in squares else 0
        wanted = "below" if self.puzzle.settled else "open"
        return [s for s in squares[after:] + squares[:after] if self.puzzle.grade(s) == wanted]

    def _finish(self) -> None:
        if self.puzzle.settled:
            self.keep(self.puzzle.made_final())
            self._moment = Moment("end", 0)
            self.escape()

    async def _look_up(self, word: str) -> None:
        sense = await first_sense(word, self._fetch)
        self._meanings[word] = shorten(sense, _LONGEST_MEANING, placeholder="…")

    def scene(self) -> Scene:
        puzzle = self.puzzle
        scene = Scene(
            self._game,
            say("Fill or claim"),
            selected=self._selected,
            open=open_squares(puzzle, self._selected),
            panel=score_card(puzzle, self._selected, self.tap),
            title=self.title(),
            scores=False,
            moment=self._moment,
            ink=0,
        )
        return self._ended(scene) if puzzle.finished else self._under_way(scene)

    def _under_way(self, scene: Scene) -> Scene:
        puzzle, square = self.puzzle, self._selected
        caption = say_count(
            "{settled} of {all} settled · {count} point",
            "{settled} of {all} settled · {count} points",
            puzzle.score,
            settled=len(puzzle.answers),
            all=len(puzzle.best),
        )
        actions = self._actions()
        scene = scene._replace(caption=caption, actions=actions, reason=actions["third"].disabled)
        if square is None or square not in puzzle.best:
            return scene._replace(detail=self._task())
        if square in puzzle.answers:
            scene = self._answered(scene, square)
            if puzzle.settled and not self._entry:
                scene = scene._replace(detail=sentences(scene.detail, self._task()))
        else:
            asking = self._asking(square)
            scene = with_room(scene, square)._replace(detail=asking, panel=None, keys_live=True)
            scene = scene._replace(spoken=sentences(*_spelt_lines(puzzle.board, square), asking))
        if self._entry:
            scene = self._entry.added_to(scene._replace(panel=None, keys_live=True))
        return scene._replace(spoken=scene.detail) if scene.problem else scene

    def _asking(self, square: Square) -> str:
        task = say("Type one, or Claim. A claim is final.")
        return sentences(word_question(self._game, square), task)

    def _task(self) -> str:
        if self.puzzle.settled and self._left_to_do():
            return say("Every square is settled. Look for longer words, or Finish.")
        if self.puzzle.settled:
            return say("Every square is settled.")
        task = say(
            "Each marked square takes a word, or must stay empty. A word scores its length, and a"
            " right claim scores {points}.",
            points=RIGHT_CLAIM,
        )
        if self.puzzle.rules.whole_words:
            return task
        return sentences(task, say("Other letters may touch a word’s ends."))

    def _actions(self) -> dict[Slot, Action]:
        puzzle, square, entry = self.puzzle, self._selected, self._entry
        actions: dict[Slot, Action] = {}
        if left := self._left_to_do():
            actions["second"] = Action(say("Next"), partial(self.tap, left[0]), primary=not entry)
        # Claim and Finish are final, and lie just under the keys.
        typing = entry and entry.word and not entry.refusal
        why_not = say("Enter or erase your word first.") if typing else ""
        if puzzle.settled:  # not in the place of Next, which a player presses without looking
            leads = not (left or entry)
            actions["third"] = Action(say("Finish"), self._finish, leads, disabled=why_not)
        else:
            if square not in puzzle.best or square in puzzle.answers:
                why_not = say("Claim is for an unanswered square.")
            actions["third"] = Action(say("Claim"), self._claim, disabled=why_not)
        if entry:
            actions["first"] = Action(say("Enter"), self.submit, primary=True)
        return actions

    def _answered(self, scene: Scene, square: Square) -> Scene:
        puzzle, answer = self.puzzle, self.puzzle.answers[square]
        grade, points = puzzle.grade(square), puzzle.points(square)
        if grade == "lost":
            proof = puzzle.proof(square, puzzle.best[square])
            lost = say("A word fits {square}", square=square)
            return scene._replace(headline=lost, detail=word_fits(proof), proof=proof)
        if answer == CLAIMED:
            right = say("Right, for {points} points", points=points)
            return self._empty(scene._replace(headline=right), square)
        scored = say("{word} scores {points}", word=Word(answer), points=points)
        if grade == "below":
            verdict = say("A longer everyday word fits. Can you find it?")
        elif grade == "par":
            verdict = say("No everyday word does better here.")
        else:
            verdict = say("That beats every everyday word!")
        scene = scene._replace(proof=puzzle.proof(square, answer))
        if self._entry:  # the field stands in the headline's place
            said = sentences(scored, verdict)
            return scene._replace(detail=said, spoken=said)
        return scene._replace(headline=scored, detail=verdict)

    def _empty(self, scene: Scene, square: Square) -> Scene:
        detail = sentences(say("No word fits."), say("{square} must stay empty.", square=square))
        return scene._replace(
            detail=detail, room=room(self.puzzle.board, square, self.puzzle.rules)
        )

    def _ended(self, scene: Scene) -> Scene:
        puzzle, square = self.puzzle, self._selected
        slots: tuple[Slot, ...] = ("first", "second")
        scene = scene._replace(
            headline=score_line(puzzle),
            caption=say("Tap a square to see its best word."),
            actions=dict(zip(slots, reversed(self.ways_on()), strict=False)),
        )
        if square is None or square not in puzzle.best:
            return _filled_in(scene, puzzle)._replace(
                detail=sentences(_verdict(puzzle), self.news())
            )
        if (best := self._best(square)) == CLAIMED:
            return self._empty(scene, square)
        proof = puzzle.proof(square, best)
        if meaning := self._meanings.get(best):
            detail = say("{word}: {meaning}", word=Word(best), meaning=meaning)
        else:
            detail = word_fits(proof)
        return scene._replace(detail=detail, proof=proof)


def _spelt_lines(board: Board, square: Square) -> Iterator[str]:
    """Each line that a word for the square may run along, for a player who cannot see it."""
    for _, line, index in lines_through(board, square):
        marks = [say_in("a square with no letter", "gap") if m == BLANK else m for m in line]
        marks[index] = str(square)
        yield say("In line with {square}: {marks}.", square=square, marks=", ".join(marks))


def _filled_in(scene: Scene, puzzle: Puzzle) -> Scene:
    """Each word was found alone, so one that disagrees with the board so far is left out."""
    letters, rings = {at: shown.letter for at, shown in scene.open.items()}, []
    for square, answer in puzzle.answers.items():
        proof = None if answer == CLAIMED else puzzle.proof(square, answer)
        if proof and all(letters.get(at, own) == own for at, own in proof.letters.items()):
            letters |= proof.letters
            rings.append(proof)
    notes = {at: letter for at, letter in letters.items() if at not in scene.open}
    return scene._replace(notes=notes, rings=tuple(rings))


def _verdict(puzzle: Puzzle) -> str:
    if puzzle.score > puzzle.par:
        return say("You beat par!")
    if puzzle.score == puzzle.par:
        return say("You made par!")
    short = puzzle.par - puzzle.score
    return say_count("{count} point short of par.", "{count} points short of par.", short)
