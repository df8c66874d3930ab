"""Makes the daily and practice puzzles.

The board is a lattice of seven lines, like a half-solved crossword. Each line shows part of a word
and has one open square. For an empty square the word is made up, so that it reads like the others.
"""

from collections.abc import Iterator
from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from game.dice import Dice
from game.errors import Refused
from game.rules.blocked_words import shows_blocked_word
from game.rules.board import BLANK, CLAIMED, Square
from game.rules.counting_words import EVERYDAY
from game.rules.fitting import end_of_a_word
from game.rules.lines import spans, touches
from game.rules.presets import SHORT
from game.study.puzzles import Difficulty, Puzzle
from game.text import say
from game.words.child_words import for_children
from game.words.lexicon import Lexicon
from game.words.vocabulary import removing_blocked, up_to_size
from game.work import Work

# A ladder takes a short word that a long one can better. A trap looks empty, and takes a long word.
Role: TypeAlias = Literal["empty", "trap", "ladder"]
Shapes: TypeAlias = tuple[tuple[int, int], ...]  # a word's length, and how many letters of it show


class Recipe(NamedTuple):
    """What makes a puzzle of one difficulty."""

    traps: int
    shapes: Shapes  # of the traps and the empty squares alike, so that no shape tells them apart
    ladder_shapes: Shapes


class _Layout(NamedTuple):
    start: int  # of the word in its line
    pattern: str  # what the line has there already
    free: list[int]  # the places that may show a letter of the word
    wanted: int  # how many of those do


RECIPES: dict[Difficulty, Recipe] = {
    "easy": Recipe(1, ((8, 5),), ((7, 4), (8, 4))),
    "medium": Recipe(2, ((8, 5), (7, 4)), ((7, 3), (8, 4))),
    "hard": Recipe(3, ((8, 4), (7, 4)), ((7, 3), (8, 3))),
}
OPEN_SQUARES = 7
LONG_WORD = 7  # letters. No shorter everyday word fits a trap

_WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_SIDE = SHORT.board.width
_LONGEST_RUN = 3  # of letters in a trap's line: more would give its word away
_ODD_PAIR = 200  # two letters look odd where at most one word in this many has them
# How many everyday words may fit. With more, a ladder is too vague to bring any to mind.
_MOST_WORDS = {"trap": 2, "ladder": 25}
# No two lines are neighbours, so letters meet only where a line means them to.
_LATTICES = ((0, 2, 4, 6), (1, 3, 5, 7), (0, 2, 4, 7), (0, 2, 5, 7), (0, 3, 5, 7))
_TRIES_A_LINE = 60
_MAX_DRAFTS = 500  # a few are usual; a list too small must not hang


def difficulty_on(day: date) -> Difficulty:
    """The week starts easy and ends hard."""
    return _WEEK[day.weekday()]


def making_daily(day: date, lexicon: Lexicon, wide: Lexicon) -> Work[Puzzle]:
    """The puzzle of a date."""
    return making_puzzle(difficulty_on(day), day.isoformat(), lexicon, wide)


def making_puzzle(
    difficulty: Difficulty, seed: str, lexicon: Lexicon, wide: Lexicon
) -> Work[Puzzle]:
    """The puzzle for a seed, the same on any device. ``wide`` has the language's wide words."""
    recipe, dice = RECIPES[difficulty], Dice(f"fill {difficulty} {seed}")
    maker = _Maker(
        recipe, dice, for_children((yield from removing_blocked(lexicon))), lexicon, wide
    )
    empty = dice.pick((2, 3))
    counts: dict[Role, int] = {"empty": empty, "trap": recipe.traps}
    counts["ladder"] = OPEN_SQUARES - empty - recipe.traps
    # Those that are hardest to make come first, while the lines have few marks to agree with.
    roles = [role for role, count in counts.items() for _ in range(count)]
    for _ in range(_MAX_DRAFTS):
        if puzzle := (yield from maker.drafting(roles)):
            return puzzle
    raise Refused(say("This word list has too few common words."))


class _Maker:
    def __init__(
        self, recipe: Recipe, dice: Dice, child: Lexicon, lexicon: Lexicon, wide: Lexicon
    ) -> None:
        self._recipe, self._dice, self._child = recipe, dice, child
        self._everyday, self._every_list = up_to_size(lexicon, EVERYDAY), (lexicon, wide)
        self._matches: dict[str, list[int]] = {}  # the child's words that match each pattern

    def drafting(self, roles: list[Role]) -> Work[Puzzle | None]:
        """Write the lines one by one. None, if those written leave no way to write the next."""
        board, best, used = SHORT.board, dict[Square, str](), set[str]()
        lines, written, left = self._lines(), set[Square](), list(roles)
        for line in lines:
            # An open square is off the other lines, so its word can only run along its own.
            crossed = {square for other in lines if other != line for square in other}
            places = [place for place, square in enumerate(line) if square not in crossed]
            fixed = {place: board[at] for place, at in enumerate(line) if at in written}
            for role in dict.fromkeys(left):
                if found := (yield from self._writing(role, fixed, places, used)):
                    break
            else:
                return None
            marks, place, answer = found
            best[line[place]] = answer
            for square, mark in zip(line, marks, strict=True):
                board = board.with_mark(square, mark)
            left.remove(role)
            written.update(line)
            used.update(_words(marks, place, self._everyday))
        puzzle = Puzzle(board, SHORT.rules, {at: best[at] for at in board.squares if at in best})
        drawn = [puzzle.proof(at, word).letters for at, word in best.items() if word != CLAIMED]
        rude = any(shows_blocked_word(board, pencil, self._child.language) for pencil in drawn)
        return None if rude else puzzle

    def _lines(self) -> list[list[Square]]:
        """Four lines one way and three the other, in any order."""
        rows, columns = self._dice.pick(_LATTICES), self._dice.pick(_LATTICES)
        lines = [[Square(column, row) for column in range(_SIDE)] for row in rows]
        lines += [[Square(column, row) for row in range(_SIDE)] for column in columns]
        return self._dice.shuffled(lines)[:OPEN_SQUARES]

    def _writing(
        self, role: Role, fixed: dict[int, str], places: list[int], used: set[str]
    ) -> Work[tuple[str, int, str] | None]:
        """A line with the marks that are fixed, the place of its open square, and the answer."""
        dice, known = self._dice, "".join([fixed.get(place, BLANK) for place in range(_SIDE)])
        layouts = list(self._layouts(role, known, fixed))
        for _ in range(_TRIES_A_LINE if layouts else 0):
            yield
            start, pattern, free, wanted = dice.pick(layouts)
            if not (word := self._made_up(pattern) if role == "empty" else self._word(pattern)):
                continue
            # The letters gather round one place, since runs read as parts of words.
            middle = start + dice.below(len(word))
            distance = {at: abs(at - middle) + dice.below(3) for at in free}
            shown = sorted(free, key=distance.__getitem__)[:wanted]
            line = "".join([word[at - start] if at in shown else known[at] for at in range(_SIDE)])
            if role != "ladder" and max(map(len, line.split(BLANK))) > _LONGEST_RUN:
                continue
            if role == "trap" and not self._looks_odd(line[start : start + len(word)]):
                continue
            beside = [at for at in places if line[at] == BLANK and touches(line, at)]
            for place in dice.shuffled(beside):
                if self._suits(role, word, line, place, used):
                    return line, place, CLAIMED if role == "empty" else word
        return None

    def _layouts(self, role: Role, known: str, fixed: dict[int, str]) -> Iterator[_Layout]:
        """The ways to lay a word over all the letters that a line has already."""
        recipe = self._recipe
        for length, count in recipe.ladder_shapes if role == "ladder" else recipe.shapes:
            for start in range(_SIDE - length + 1):
                pattern = known[start : start + length]
                # A word is harder to see without its first letter, so only a ladder adds that.
                first = start if role == "ladder" else start + 1
                free = [at for at in range(first, start + length) if at not in fixed]
                wanted = count - (length - pattern.count(BLANK))
                covers = pattern.strip(BLANK) == known.strip(BLANK)
                if covers and 0 <= wanted <= len(free) and self._word(pattern):
                    yield _Layout(start, pattern, free, wanted)

    def _word(self, pattern: str) -> str:
        """Any word fit for a child that matches the pattern, or ""."""
        if not (shelf := self._child.shelves.get(len(pattern))):
            return ""
        if pattern not in self._matches:
            self._matches[pattern] = list(shelf.numbers(shelf.matching(pattern)))
        found = self._matches[pattern]
        return shelf.word(self._dice.pick(found)) if found else ""

    def _made_up(self, pattern: str) -> str:
        """The start of one word and the end of another, joined at two letters that they share."""
        joint = 2 + self._dice.below(len(pattern) - 5)
        head = self._word(pattern[: joint + 2].ljust(len(pattern), BLANK))
        tail = head and self._word(BLANK * joint + head[joint : joint + 2] + pattern[joint + 2 :])
        return tail and head[:joint] + tail[joint:]

    def _looks_odd(self, pattern: str) -> bool:
        """Whether a pattern shows two letters side by side that few words have in that place."""
        shelf, size = self._child.shelves[len(pattern)], len(pattern)
        pairs = [(BLANK * at + pattern[at : at + 2]).ljust(size, BLANK) for at in range(size - 1)]
        few = shelf.members.bit_count() // _ODD_PAIR
        return any(
            shelf.matching(pair).bit_count() <= few
            for pair in pairs
            if pair.count(BLANK) == size - 2
        )

    def _suits(self, role: Role, word: str, line: str, place: int, used: set[str]) -> bool:
        """Whether the place has this role, the word is a best answer, and no answer is used."""
        if role == "ladder":
            # From KNOWS to KNOWING is too small a step.
            short = _words(line, place, self._child, len(word) - 2)
            if all(own[:4] in word for own in short):
                return False
        elif role == "empty":
            # TYPICAL beside the square would only ask whether the list has TYPICALS.
            return word not in self._everyday and not any(
                end_of_a_word(line, place, words, SHORT.rules) for words in self._every_list
            )
        answers = set()
        for answer in _words(line, place, self._everyday):
            answers.add(answer)
            too_short = role == "trap" and len(answer) < LONG_WORD
            if too_short or len(answer) > len(word) or len(answers) > _MOST_WORDS[role]:
                return False
        return word in answers and used.isdisjoint(answers)


def _words(line: str, place: int, lexicon: Lexicon, longest: int = _SIDE) -> Iterator[str]:
    """The words, up to a length, that fit a blank place in a line."""
    for start, end in spans(line, place, SHORT.rules):
        if end - start <= longest:
            yield from (word for _, word in lexicon.matching(line[start:end]))
