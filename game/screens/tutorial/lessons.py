"""The lessons on the rules: writing, claiming, challenging and winning."""

from game.rules.game import Game
from game.rules.moves import Accept, Allow, Claim, Refute
from game.rules.proof import Proof, letters_next_to
from game.rules.state import CHALLENGE_POINTS
from game.screens.scene import Action, Scene, Slot
from game.screens.stage.flags import hinted
from game.screens.stage.room import with_room, word_question
from game.screens.stage.word_entry import WordEntry
from game.screens.tutorial.lesson import Lesson
from game.screens.wording.narration import result
from game.study.lesson_boards import EMPTY
from game.study.reasons import is_empty, why_empty
from game.text import Word, say, sentences


class Writing(Lesson):
    """Any letter that fits, anywhere."""

    def start(self) -> Game:
        return self.game_on(self.boards.writing.board)

    def task(self) -> Scene:
        square, (word, suggested, _) = self.blank(), self.boards.writing.proof
        if square is None:
            detail = say(
                "You take turns to write letters. You score by finding squares where no letter"
                " fits. Tap the marked square."
            )
        elif square == suggested:
            detail = say(
                "Now tap a letter that could be part of a word: {letter} for {word}.",
                letter=word[0],
                word=Word(word),
            )
        else:
            detail = say("Now tap a letter that could be part of a word, across or down.")
        flags = {} if square else {suggested: hinted()}
        return Scene(self.game, say("Write a letter"), detail, flags=flags, keys_live=bool(square))

    def letter(self, letter: str) -> None:
        if (after := self.written(letter)) and (square := self.selected):
            example = self.boards.writing.proof
            as_told = (square, letter) == (example.start, example.word[0])
            self._shown = example if as_told else self.proof(square, letter)
            self.game, self._letter, self.passed = after, letter, True

    def verdict(self) -> Scene:
        proof = self._shown
        example = say("{word} could lie there.", word=Word(proof.word)) if proof else ""
        rule = say(
            "You write only one letter. The word stays in your head, and has four letters or more."
        )
        headline = say("{letter} fits", letter=self._letter)
        return Scene(self.game, headline, sentences(example, rule), proof=proof)


class Claiming(Lesson):
    """One of three blanks is empty."""

    def start(self) -> Game:
        return self.game_on(self.boards.claiming)

    def task(self) -> Scene:
        detail = say(
            "No letter fits one of the three gaps, so it must stay empty. Tap it, then Claim."
        )
        return self._asking(say("Claim a square"), detail)

    def _asking(self, headline: str, detail: str) -> Scene:
        reason = "" if self.blank() else say("Tap a square that has nothing in it.")
        actions: dict[Slot, Action] = {
            "hint": self.hint_action(),
            "first": Action(say("Claim"), self._claim, primary=True, disabled=reason),
        }
        scene = Scene(self.game, headline, detail, reason=reason, actions=actions)
        if not self.hinted:
            return scene
        detail = is_empty(self.game.board, EMPTY, self.game.rules)
        return scene._replace(detail=detail, flags={EMPTY: hinted()})

    def letter(self, letter: str) -> None:
        self.refusal = say("No letter this time. Tap the square that must stay empty, then Claim.")

    def _claim(self) -> None:
        if (square := self.blank()) is None:
            return
        claimed, self.refusal = self.game.play(Claim(square)), ""
        if proof := self.proof(square):
            self.game, self.passed = claimed.play(Refute(proof)), False
        else:
            self._accepted(claimed.play(Accept()))

    def _accepted(self, game: Game) -> None:
        self.game, self.passed = game, True

    def verdict(self) -> Scene:
        game = self.game
        if isinstance(move := game.last_move, Refute):
            word = Word(move.proof.word)
            detail = say(
                "The coach shows {word} and scores {points}. You lose the point.",
                word=word,
                points=CHALLENGE_POINTS,
            )
            headline = say("A word fits {square}", square=self.selected)
            return Scene(game, headline, detail, proof=move.proof)
        why, rule = why_empty(game.board, EMPTY, game.rules), say("No word may cross a claim.")
        return Scene(game, say("A point to you"), sentences(why, rule))


class Neighbour(Lesson):
    """A word runs through the square, but not through a letter next to it."""

    square_is_given = True

    def start(self) -> Game:
        board, self.selected, _ = self.boards.neighbour
        return self.game_on(board)

    def task(self) -> Scene:
        board, square, proof = self.boards.neighbour
        detail = say(
            "{word} goes through {square}, but not through the {letter} next to it, so it does"
            " not count. No word goes down. Press Claim.",
            word=Word(proof.word),
            square=square,
            letter=letters_next_to(board, square),
        )
        actions: dict[Slot, Action] = {"first": Action(say("Claim"), self._claim, primary=True)}
        headline = say("A word must use a neighbour")
        scene = Scene(self.game, headline, detail, proof=proof, tentative=True, actions=actions)
        return with_room(scene, square, in_question=False)

    def _claim(self) -> None:
        self.game = self.game.play(Claim(self.boards.neighbour.square)).play(Accept())
        self.passed = True

    def verdict(self) -> Scene:
        detail = say(
            "When a square has letters next to it, a word must go through one of them. Tap any"
            " square in a game, and the shading shows where a word may lie."
        )
        return Scene(self.game, say("A point to you"), detail)


class Challenging(Lesson):
    """The coach claims a square that many words fit."""

    square_is_given = True
    _entry: WordEntry | None = None

    def start(self) -> Game:
        board, self.square, self.answer = self.boards.challenging
        return self.game_on(board, first=1).play(Claim(self.square))

    def task(self) -> Scene:
        square = self.square
        if self._entry is None:
            scores = say("show a word, score {points}", points=CHALLENGE_POINTS)
            answers = (
                Action(say("Accept"), self._accept, note=say("the coach keeps the point")),
                Action(say("Challenge"), self._challenge, True, note=scores),
            )
            claim = say("The coach says that {square} must stay empty.", square=square)
            detail = sentences(claim, word_question(self.game, square))
            scene = Scene(self.game, say("Answer a claim"), detail, answers=answers)
            return with_room(scene, square)
        if self.hinted:
            detail = say("Try {word}.", word=Word(self.answer.word))
        else:
            detail = word_question(self.game, square)
        enter = Action(say("Enter"), self.submit, primary=True)
        actions: dict[Slot, Action] = {"hint": self.hint_action(), "first": enter}
        return self._entry.added_to(
            Scene(self.game, say("Show your word"), detail, actions=actions)
        )

    def hint(self) -> None:
        super().hint()
        if self._entry:
            self._entry.refusal = ""

    def letter(self, letter: str) -> None:
        self._challenge()
        self.typed(letter)

    def typed(self, text: str) -> None:
        if self._entry:
            self._entry.type(text)

    def submit(self) -> None:
        if self._entry and (proof := self._entry.submit(self.wide.words)):
            if proof.word not in self.lexicon:
                self.game = self.game.play(Allow(proof.word))
            self.game, self.passed = self.game.play(Refute(proof)), True

    def verdict(self) -> Scene:
        if isinstance(move := self.game.last_move, Refute):
            return self.won(move.proof)
        detail = say("An accepted claim stands, even a wrong one. Think of a word, and challenge.")
        return Scene(self.game, say("The coach got away with it"), detail)

    def won(self, proof: Proof) -> Scene:
        """The verdict on a challenge that succeeded."""
        word = Word(proof.word)
        detail = say("{word} fits. The coach loses the point, and it is your turn.", word=word)
        headline = say("You score {points}", points=CHALLENGE_POINTS)
        return Scene(self.game, headline, detail, proof=proof)

    def _challenge(self) -> None:
        self._entry = WordEntry(self.game, self.square)

    def _accept(self) -> None:
        self.game, self.passed = self.game.play(Accept()), False


class Ending(Claiming):
    """Two blanks, of which one is empty: the order of a turn decides the game."""

    def start(self) -> Game:
        return self.game_on(self.boards.ending)

    def task(self) -> Scene:
        headline = say("Win the game")
        if self.game.previous is None:
            detail = say("Two squares are left. In a turn you claim first, then write. Claim one.")
            return self._asking(headline, detail)
        detail = say("A claim does not end your turn. Now fill the last square with a letter.")
        return Scene(self.game, headline, detail, keys_live=self.blank() is not None)

    def _accepted(self, game: Game) -> None:
        self.game, self.selected = game, game.board.blanks()[0]

    def letter(self, letter: str) -> None:
        if after := self.written(letter):
            self.game = after if after.over else after.play(Claim(EMPTY)).play(Accept())
            self.passed = after.over

    def verdict(self) -> Scene:
        if not self.game.over:  # the wrong square was claimed
            return super().verdict()
        if self.passed:
            detail = say(
                "A game can also end if both agree to stop. Otherwise you must write, even when"
                " every letter gives a square away."
            )
        else:
            detail = say("Your letter ended your turn, and the coach took the point. Claim first.")
        return Scene(self.game, result(self.game)[0], detail)
