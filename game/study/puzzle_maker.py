"""Makes Find and Refute puzzles: hides words in a grid, then opens squares that no word reaches.

Nothing here may change the board that a seed gives. `setting` is public, and the days that older
releases stored hold their claims and no board.
"""

from typing import NamedTuple
from unicodedata import normalize

from game.dice import Dice
from game.errors import Refused
from game.rules.blocked_words import shows_blocked_word
from game.rules.board import BLANK, CLAIMED, DIRECTIONS, Board, Square
from game.rules.empty_squares import finding_empty, has_room
from game.rules.fitting import has_proof, patterns, proving
from game.rules.options import DEFAULT_RULES
from game.rules.proof import Proof
from game.study.puzzles import Difficulty, Kind, Puzzle
from game.text import say
from game.words.languages import ENGLISH
from game.words.letter_counts import counting_letters
from game.words.lexicon import Lexicon
from game.words.vocabulary import removing_blocked, up_to_size
from game.work import Work


class Recipe(NamedTuple):
    """What makes a puzzle of one difficulty."""

    side: int
    empty: int  # squares to find
    walls: int
    words: int  # hidden in the grid
    lengths: tuple[int, ...]  # of those words
    gaps: int  # in each
    size: int  # every square that is not empty has a proof this common
    vowels: int  # beside an empty square, ideally: the more, the more it looks fillable
    shortest: int  # no common word for the bait is shorter
    missing: int  # nor has fewer letters to imagine


RECIPES: dict[Difficulty, Recipe] = {
    # side, empty, walls, words, lengths, gaps, size, vowels, shortest, missing
    "easy":   Recipe(5, 2, 0, 4, (4, 5), 1, 10, 0, 4, 1),
    "medium": Recipe(6, 3, 1, 4, (5, 6), 2, 20, 1, 5, 2),
    "hard":   Recipe(7, 4, 2, 5, (6, 7), 2, 20, 2, 6, 2),
}  # fmt: skip
# An answer is of size 20 at most, since size 35 holds the likes of ZOMBI and GEED. But a player
# may well see such a word, so a bait has no easy word of that size either.
_SEEN = 35

_ENGLISH_FILLER = "EEEEEEAAAAIIIOOOUUTTTTTNNNNSSSRRRRHHLLLDDDCCMMPPGGBFWYVK"
_TRIES_A_WORD = 12
_MAX_DRAFTS = 10_000  # a hard puzzle takes about a hundred; a list too small must not hang


def setting(kind: Kind, difficulty: Difficulty, seed: str, lexicon: Lexicon) -> Work[Puzzle]:
    """The puzzle for a seed. The same seed and word list give the same puzzle on any device."""
    recipe, dice = RECIPES[difficulty], Dice(f"{kind} {difficulty} {seed}")
    lexicon = lexicon.frozen
    offerable = yield from removing_blocked(lexicon, frozen=True)
    words = up_to_size(offerable, recipe.size)
    filler = yield from _filler(lexicon)
    for _ in range(_MAX_DRAFTS):
        board = yield from _drafting(recipe, dice, words, lexicon, filler)
        if board is None or shows_blocked_word(board, None, lexicon.language, frozen=True):
            continue
        empty = yield from finding_empty(board, lexicon, DEFAULT_RULES)
        if len(empty) != recipe.empty:
            continue
        # Both kinds need a square that looks empty and is not: as a trap, or as the claim.
        others = dice.shuffled(square for square in board.blanks() if square not in empty)
        bait = yield from _finding_bait(board, others, up_to_size(offerable, _SEEN), recipe)
        proofs = (yield from _solving(board, empty, words)) if bait else {}
        if proofs and _answers_are_polite(board, proofs, lexicon.language):
            claimed = bait if kind == "refute" else None
            return Puzzle(kind, difficulty, seed, board, empty, proofs, claimed)
    raise Refused(say("This word list has too few common words."))


def _filler(lexicon: Lexicon) -> Work[str]:
    """About a hundred letters to draw from, each as often as the list's words use it."""
    if lexicon.language == ENGLISH:
        return _ENGLISH_FILLER
    counts = yield from counting_letters(lexicon)
    total = sum(counts.values()) or 1
    return "".join([letter * round(100 * count / total) for letter, count in counts.items()])


def _drafting(
    recipe: Recipe, dice: Dice, words: Lexicon, lexicon: Lexicon, filler: str
) -> Work[Board | None]:
    """A full grid but for the gaps in its words, and some squares that are empty for now."""
    board = Board.blank(recipe.side, recipe.side)
    hidden: list[Proof] = []
    for _ in range(recipe.words * _TRIES_A_WORD):
        if proof := _word_for(board, recipe, dice, words):
            hidden.append(proof)
            for square, letter in proof.letters.items():
                board = board.with_mark(square, letter)
        yield
        if len(hidden) == recipe.words:
            break
    else:
        return None

    spare = dice.shuffled(board.blanks())
    for number, square in enumerate(spare):
        board = board.with_mark(square, CLAIMED if number < recipe.walls else dice.pick(filler))
    for proof in hidden:
        for _ in range(recipe.gaps):
            if apart := [square for square in proof.letters if _stands_apart(board, square)]:
                board = board.with_mark(dice.pick(apart), BLANK)

    wanted = recipe.empty
    letters = spare[recipe.walls :]
    for square in sorted(letters, key=lambda at: abs(_vowels_beside(board, at) - recipe.vowels)):
        if (
            wanted
            and _stands_apart(board, square)
            and has_room(board, square, DEFAULT_RULES)  # a lack of room is too plain
            and not has_proof(board, square, lexicon, DEFAULT_RULES)
        ):
            board, wanted = board.with_mark(square, BLANK), wanted - 1
        yield
    return None if wanted else board


def _word_for(board: Board, recipe: Recipe, dice: Dice, words: Lexicon) -> Proof | None:
    """Any word that can lie on a stretch chosen by chance, and is mostly new to the board."""
    length, direction = dice.pick(recipe.lengths), dice.pick(DIRECTIONS)
    number, offset = dice.below(recipe.side), dice.below(recipe.side - length + 1)
    across = direction == "across"
    pattern = (board.rows if across else board.columns)[number][offset : offset + length]
    shelf = words.shelves.get(length)
    if not shelf or 2 * pattern.count(BLANK) <= length or not (found := shelf.matching(pattern)):
        return None
    start = Square(offset, number) if across else Square(number, offset)
    return Proof(shelf.word(dice.bit(found)), start, direction)


def _solving(board: Board, empty: tuple[Square, ...], words: Lexicon) -> Work[dict[Square, Proof]]:
    """A proof for every other blank, or none at all. Right claims become walls, and break none."""
    for square in empty:
        board = board.with_mark(square, CLAIMED)
    proofs = {}
    for square in board.blanks():
        if not (proof := (yield from proving(board, square, words, DEFAULT_RULES))):
            return {}
        proofs[square] = proof
    return proofs


def _answers_are_polite(board: Board, proofs: dict[Square, Proof], language: str) -> bool:
    """Whether no blocked word shows with any one answer drawn in, or with every gap filled."""
    filled = {square: proof.letters[square] for square, proof in proofs.items()}
    drawings = [filled, *(proof.letters for proof in proofs.values())]
    return not any(shows_blocked_word(board, pencil, language, frozen=True) for pencil in drawings)


def _finding_bait(
    board: Board, squares: list[Square], words: Lexicon, recipe: Recipe
) -> Work[Square | None]:
    """The first square with no common word that is easier to see than the recipe asks."""
    for square in squares:
        if not any(
            len(pattern) in words.shelves and words.shelves[len(pattern)].matching(pattern)
            for pattern, _, _ in patterns(board, square, DEFAULT_RULES)
            if len(pattern) < recipe.shortest or pattern.count(BLANK) < recipe.missing
        ):
            return square
        yield
    return None


def _stands_apart(board: Board, square: Square) -> bool:
    """Whether it and its neighbours all hold a mark. Almost any word fits a cluster of blanks."""
    column, row = square
    across = board.rows[row][max(column - 1, 0) : column + 2]
    return BLANK not in across and BLANK not in board.columns[column][max(row - 1, 0) : row + 2]


def _vowels_beside(board: Board, square: Square) -> int:
    column, row = square
    across, down = board.rows[row], board.columns[column]
    beside = across[:column][-1:] + across[column + 1 :][:1] + down[:row][-1:] + down[row + 1 :][:1]
    return sum(map(normalize("NFD", beside).count, "AEIOU"))
