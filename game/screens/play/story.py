"""The story of a finished board: its words, the words in mind, the traps and the best find."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import Claim, Refute
from game.rules.proof import Proof
from game.rules.state import Seat
from game.screens.scene import Panel, Scene
from game.screens.wording.names import about
from game.study.board_words import finding_bait, finding_complete
from game.table.notes import Note
from game.table.praise import own_challenge, trap_letter
from game.table.table import Table
from game.text import Word, later, sentences
from game.words.bundles import WIDE
from game.words.vocabulary import blocked_words
from game.work import Work

_SIZE_A_LETTER = 20  # this much rarer is as good as a letter longer


class Line(NamedTuple):
    """Some words under a label, each in the ink of the player whose word it was."""

    label: Callable[[], str]  # worded when it is shown, since the language may change
    words: tuple[tuple[Word, Seat | None], ...]


@dataclass(frozen=True)
class Story(Panel):
    """The best find, the lines under it, and the word in mind for each letter."""

    best: Line | None
    lines: tuple[Line, ...]
    rings: tuple[Proof, ...]
    notes: dict[Square, Note]

    def added_to(self, scene: Scene) -> Scene:
        """The scene of the game's end, with this story on its board and in its deck."""
        scene = scene._replace(rings=self.rings, panel=self if self.best or self.lines else None)
        if scene.selected not in self.notes:
            return scene
        seat, _, square, proof = self.notes[scene.selected]
        said = about(
            scene.game,
            seat,
            later("You wrote {letter} on {square}, thinking of {word}"),
            later("{name} wrote {letter} on {square}, thinking of {word}"),
            letter=proof.letters[square],
            square=square,
            word=Word(proof.word),
        )
        return scene._replace(detail=sentences(said), proof=proof, spoken=said)


def telling(table: Table) -> Work[Story]:
    """The story of a table's finished game."""
    game, history = table.game, table.game.history
    rings = yield from finding_complete(game)
    worked = []
    for after in history:
        if isinstance(after.last_move, Refute) and trap_letter(table, after):
            worked.append((after.last_move.proof.word, after.to_act))
        yield
    claimed = {move.square for move in game.moves if isinstance(move, Claim)}
    notes, unsprung = table.words_in_mind, []
    for seat, move, square, proof in notes:
        bait = yield from finding_bait(history[move], square, proof)
        if bait and claimed.isdisjoint(bait) and (proof.word, seat) not in worked:
            unsprung.append((proof.word, seat))
    lines = [
        _line(later("Traps that worked"), worked),
        _line(later("Traps never sprung"), unsprung),
    ]
    for seat in (0, 1):
        label = partial(about, game, seat, later("You had in mind"), later("{name} had in mind"))
        own = [(note.proof.word, seat) for note in notes if note.seat == seat]
        lines.append(_line(label, [word for word in own if word not in worked + unsprung]))
    lines.append(_line(later("On the board"), [(ring.word, None) for ring in rings]))
    filled = tuple(line for line in lines if line.words)
    return Story(_best_find(table), filled, rings, {note.square: note for note in notes})


def _line(label: Callable[[], str], words: Collection[tuple[str, Seat | None]]) -> Line:
    longest_first = sorted(dict.fromkeys(words), key=lambda entry: -len(entry[0]))
    return Line(label, tuple((Word(word), seat) for word, seat in longest_first))


def _best_find(table: Table) -> Line | None:
    """A person's word comes before the computer's."""
    game, people = table.game, [n for n in (0, 1) if not table.game.setup.players[n].level]
    if not (moves := best_challenges(table, people) or best_challenges(table, (0, 1))):
        return None
    after = game.history[moves[0]]
    assert isinstance(after.last_move, Refute)
    labels = later("Best find, by you"), later("Best find, by {name}")
    return _line(
        partial(about, game, after.to_act, *labels), [(after.last_move.proof.word, after.to_act)]
    )


def best_challenges(table: Table, seats: Collection[Seat]) -> list[int]:
    """The numbers of the moves by which these players won a challenge unaided, proudest first."""
    game, prides = table.game, {}
    for number, after in enumerate(game.history):
        move = after.last_move
        if isinstance(move, Refute) and after.to_act in seats and own_challenge(table, after):
            prides[number] = _pride(game, move.proof.word)
    return sorted(prides, key=prides.__getitem__, reverse=True)


def _pride(game: Game, word: str) -> float:
    """Length counts most, then rarity. An S on the end of another word is no feat."""
    words = game.word_list
    if word in blocked_words(words.language):
        return 0
    # A word that is not listed is a rare one, unless the computer had to put up with it.
    size, _ = next(words.matching(word), (0 if game.setup.assisted else WIDE, word))
    return len(word) - (word.endswith("S") and word[:-1] in words) + size / _SIZE_A_LETTER
