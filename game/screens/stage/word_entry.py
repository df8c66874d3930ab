"""A word being typed for a square, and how the board shows it."""

from collections.abc import Container

from game.rules.board import BLANK, Square
from game.rules.errors import IllegalMove, NotInList
from game.rules.game import Game
from game.rules.lines import lines_through, spans
from game.rules.moves import Refute
from game.rules.proof import Placing, Proof, nearest, placements, places
from game.rules.referee import judge, not_everyday, proofs_with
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
        self.unlisted: list[Proof] = []  # the places of a word refused only for the list's lack

    @property
    def word(self) -> str:
        """What is typed, without stray spaces."""
        return self.text.strip()

    def type(self, text: str) -> None:
        """The field now holds this. A refusal was about what it held before."""
        if (text := self._game.lexicon.typed(text)) != self.text:
            self.text, self.refusal, self.unlisted, self.meant = text, "", [], None

    def fill(self, proof: Proof) -> None:
        """Begin with a word in its place."""
        self.type(proof.word)
        self.meant = proof
        self._selections += 1

    @property
    def places(self) -> list[Proof]:
        """Wherever the word has room, likeliest first."""
        rules = self._game.rules
        whole = self.word.isalpha() and len(self.word) >= rules.min_word
        return places(self.word, self._board, self.square, rules) if whole else []

    def shift(self) -> None:
        """Pencil the word in its next place. Across and down take turns, so neither is far off."""
        found = sorted(self.places, key=lambda proof: -sum(proof.start))
        if (now := self.pencilled) in found:
            self.meant = found[(found.index(now) + 1) % len(found)]

    def proofs(self, wide: Container[str] = ()) -> list[Proof]:
        """The word's places, one for each letter that it gives. None, after a refusal.

        A word in ``wide`` is placed like any other, and the caller must allow it before playing it.
        """
        game, board, words = self._game, self._board, self._game.word_list
        try:
            if not self.word:
                raise IllegalMove(say("Type a word first"))
            if self.word in wide:
                found = placements(self.word, board, self.square, game.rules, self.letter)
                if game.setup.everyday and self.word not in game.lexicon:
                    raise not_everyday(self.word)
            else:
                known = game.lexicon if self.word in game.lexicon else words
                found = proofs_with(self.word, board, self.square, known, game.rules, self.letter)
                judge(Refute(found[0]), board, game.lexicon, game.rules, whole=words)
            return [self.meant] if self.meant else found
        except NotInList as error:
            self.refusal, self.unlisted = str(error), found
        except IllegalMove as error:
            self.refusal = str(error)
        lacking = self.word not in words and self.word not in wide and self.word not in game.lexicon
        judged = self.word.isalpha() and len(self.word) >= game.rules.min_word
        self.unknown = bool(self.unlisted) or (lacking and judged)
        if lacking and judged and words.language:
            self.refusal = sentences(self.refusal, _no_names(words.language))
        self._selections += 1
        return []

    @property
    def pencilled(self) -> Proof | None:
        """Where the board shows the word."""
        placing = self._placing()
        if not placing:
            return None
        finished = self.refusal or not (placing.why or len(self.word) < self._game.rules.min_word)
        return placing.proof if finished else self._begun() or placing.proof

    def _placing(self) -> Placing | None:
        if self.meant:
            return Placing(self.meant)
        if not self.word.isalpha():
            return None
        return nearest(self.word, self._board, self.square, self._game.rules, self.letter)

    def added_to(self, scene: Scene) -> Scene:
        """The scene with the field, the room for a word, the word in pencil and any refusal."""
        label = say("Word for {square}", square=self.square)
        scene = with_room(scene, self.square)._replace(
            word_field=WordField(label, self.text, self._selections)
        )
        if self.refusal:
            scene = scene._replace(detail=sentences(self.refusal), problem=True)
        flags, placing = dict(scene.flags), self._placing() if self.refusal else None
        if placing and placing.clash is not None and placing.clash in self._board:
            flags[placing.clash] = Flag("clash", say("the word clashes here"))
        proof = self.pencilled
        return scene._replace(proof=proof, tentative=True, flags=flags) if proof else scene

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
    return say("Names and words with a capital do not count.")
