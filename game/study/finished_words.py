"""The words that stand complete on a board."""

from game.rules.board import DIRECTIONS, Square
from game.rules.game import Game
from game.rules.proof import Proof
from game.words.vocabulary import screening
from game.work import Work


def finding_words(game: Game) -> Work[tuple[Proof, ...]]:
    """Each word that the rules would count, but none inside a longer one, and none blocked."""
    board, rules, found = game.board, game.rules, []
    words = yield from screening(game.lexicon)
    for direction, lines in zip(DIRECTIONS, (board.rows, board.columns), strict=True):
        for number, line in enumerate(lines):
            reached = 0
            for start in range(len(line)):
                for end in range(len(line), max(reached, start + rules.min_word - 1), -1):
                    beside = line[:start][-1:] + line[end : end + 1]
                    if rules.whole_words and any(map(str.isalpha, beside)):
                        continue
                    if line[start:end].isalpha() and line[start:end] in words:
                        first = (
                            Square(start, number)
                            if direction == "across"
                            else Square(number, start)
                        )
                        found.append(Proof(line[start:end], first, direction))
                        reached = end
                        break
                yield
    return tuple(found)
