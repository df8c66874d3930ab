"""A word being typed for a square, and how the board shows it."""

from collections.abc import Container

from game.rules.board import BLANK, Square
from game.rules.errors import IllegalMove
from game.rules.game import Game
from game.rules.lines import lines_through, spans
from game.rules.moves import parse_word
from game.rules.proof import Placing, Proof, check_length, nearest, placements
from game.rules.referee import not_counted
from game.screens.scene import Flag, Scene, WordField
from game.screens.stage.room import with_room
from game.text import say, sentences


class WordEntry:
    """The word that a player types to show that a letter, or one given letter, fits a square."""

    def __init__(self, game: Game, square: Square, letter: str = BLANK) -> None:
        self._game, self.square, self.letter = game, square, letter
        self._board = game.board.with_mark(square, BLANK)
        self._selections = 0
        self.meant: Proof | None = None  # the word's place, once that is settled
        self.unknown = False  # the refusal says that the list lacks the word
        self.text = self.refusal = ""
        self.unlisted = False  # it says nothing else, so the word could be allowed

    @property
    def word(self) -> str:
        """What is typed, without stray spaces."""
        return self.text.strip()

    def type(self, text: str) -> None:
        """The field now holds this. A refusal was about what it held before."""
        if (text := self._game.lexicon.typed(text)) != self.text:
            self.text, self.refusal, self.unlisted, self.meant = text, "", False, None

    def fill(self, proof: Proof) -> None:
        """Begin with a word in its place."""
        self.type(proof.word)
        self.meant = proof
        self._selections += 1

    @property
    def places(self) -> list[Proof]:
        """Wherever the word has room, likeliest first."""
        word, rules = self.word, self._game.rules
        return placements(word, self._board, self.square, rules) if word.isalpha() else []

    def shift(self) -> None:
        """Pencil the word in its next place. Across and down take turns, so neither is far off."""
        found = sorted(self.places, key=lambda proof: -sum(proof.start))
        if (now := self.pencilled) in found:
            self.meant = found[(found.index(now) + 1) % len(found)]

    def submit(self, wide: Container[str] = ()) -> Proof | None:
        """The word where it is pencilled, or else None and a refusal.

        A word in ``wide`` is placed like any other, and the caller must allow it before playing it.
        """
        try:
            return self._judged(wide)
        except IllegalMove as error:
            self.refusal = str(error)
            self._selections += 1
            return None

    def _judged(self, wide: Container[str]) -> Proof:
        game, word, self.unknown = self._game, self.word, False
        if not word:
            raise IllegalMove(say("Type a word first"))
        check_length(parse_word(word), game.rules)
        proof, _, miss = self._placing()
        counts = word in game.lexicon or (word in wide and not game.setup.everyday)
        real = counts or word in game.word_list or word in wide
        if real and miss:
            raise IllegalMove(miss)
        if not counts:
            self.unknown, self.unlisted = True, not miss
            names = "" if real else _no_names(game.word_list.language)
            raise IllegalMove(sentences(not_counted(word, real=real), miss, names))
        return proof

    @property
    def pencilled(self) -> Proof | None:
        """Where the board shows the word."""
        if not self.word.isalpha():
            return None
        placing = self._placing()
        finished = self.refusal or not (placing.why or len(self.word) < self._game.rules.min_word)
        return placing.proof if finished else self._begun() or placing.proof

    def _placing(self) -> Placing:
        if self.meant:
            return Placing(self.meant)
        return nearest(self.word, self._board, self.square, self._game.rules, self.letter)

    def added_to(self, scene: Scene) -> Scene:
        """The scene with the field, the room for a word, the word in pencil and any refusal."""
        label = say("Word for {square}", square=self.square)
        scene = with_room(scene, self.square)._replace(
            word_field=WordField(label, self.text, self._selections)
        )
        if self.refusal:
            scene = scene._replace(detail=sentences(self.refusal), problem=True)
        if not (proof := self.pencilled):
            return scene
        flags = dict(scene.flags)
        if self.refusal and (clash := self._placing().clash) and clash in self._board:
            flags[clash] = Flag("clash", say("the word clashes here"))
        return scene._replace(proof=proof, tentative=True, flags=flags)

    def _begun(self) -> Proof | None:
        """Where the letters so far could begin a word for the square, by the board's shape."""
        seen, likeness = self._board.with_mark(self.square, self.letter), {}
        for direction, line, index in lines_through(self._board, self.square):
            for start, end in spans(line, index, self._game.rules):
                proof = Proof(self.word, self.square.step(direction, start - index), direction)
                if len(self.word) <= end - start:
                    held = [
                        seen[at] == own for at, own in proof.letters.items() if seen[at] != BLANK
                    ]
                    if all(held):
                        likeness[proof] = len(held), start - index
        return max(likeness, key=likeness.__getitem__, default=None)


def _no_names(language: str) -> str:
    if language == "de":  # where every noun has a capital
        return say("Names do not count.")
    return say("Names and words with a capital do not count.") if language else ""
