"""The computer's fast search for empty squares, against the referee."""

from random import Random

import pytest

from game import Board, Lexicon, Rules, legal_letters
from game.players.scanner import Scanner
from game.rules.board import CLAIMED
from game.words.vocabulary import up_to_size
from game.work import finish

WORDS = up_to_size(Lexicon.bundled(), 35)


def empty(board, rules):
    return [square for square in board.blanks() if not legal_letters(board, square, WORDS, rules)]


@pytest.mark.parametrize("seed", range(60))
def test_the_scanner_agrees_with_the_referee(seed):
    random = Random(seed)
    rules = Rules(min_word=random.randint(2, 6), whole_words=random.random() < 0.5)
    width, height = random.randint(4, 9), random.randint(4, 9)
    marks = "EEATISNRLQX#" + "." * random.randint(4, 30)
    board = Board.parse("\n".join("".join(random.choices(marks, k=width)) for _ in range(height)))
    scanner, before = Scanner(WORDS, rules), empty(board, rules)
    assert finish(scanner.finding_empty(board)) == before

    square = random.choice(board.blanks())
    after = board.with_mark(square, random.choice("EQS#"))
    found, now = set(finish(scanner.finding_in_line(after, square))), set(empty(after, rules))
    assert now - set(before) <= found <= now

    claimed, points = board, 0
    while squares := empty(claimed, rules):
        points += len(squares)
        for square in squares:
            claimed = claimed.with_mark(square, CLAIMED)
    assert finish(scanner.claiming(board, before))[1] == points
