"""Seeded property tests: the indexed rules against the slow twin."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game import Board, Game, IllegalMove, Lexicon, Rules, legal_letters
from game.rules.fitting import has_proof, proving
from game.rules.moves import parse_move
from game.rules.proof import nearest, placements, room
from game.words.index import indexing
from game.work import finish
from tests.unit import twin

# Few letters make words collide often, so that every clause of the rules is met.
LETTERS = "ABÉT"


def random_word(random):
    return "".join(random.choices(LETTERS, k=random.randint(2, 7)))


def random_position(random, *, largest):
    words = sorted({random_word(random) for _ in range(random.choice([8, 30, 90]))})
    width, height = random.randint(4, largest), random.randint(4, largest)
    marks = "." * random.choice([3, 8, 20]) + "#" + LETTERS
    rows = ["".join(random.choices(marks, k=width)) for _ in range(height)]
    min_word = random.randint(2, min(6, max(width, height)))
    return rows, words, Rules(min_word, random.random() < 0.5, random.random() < 0.5)


@pytest.mark.parametrize("seed", range(60))
def test_letters_and_proofs(seed):
    random = Random(seed)
    rows, words, rules = random_position(random, largest=9)
    board, lexicon = Board.parse("\n".join(rows)), Lexicon.from_words(words)
    for square in board.blanks():
        expected = list(twin.proofs(rows, square.row, square.column, words, rules))
        assert legal_letters(board, str(square), lexicon, rules) == {own for own, _ in expected}
        proved = {own for own in LETTERS if has_proof(board, square, lexicon, rules, own)}
        assert proved == {own for own, _ in expected}
        best = finish(proving(board, square, lexicon, rules))
        assert str(best) in [proof for _, proof in expected] if expected else best is None

        word = random.choice(words)
        wanted = {own for own, proof in expected if proof.split()[0] == word}
        assert (
            bool(nearest(word, board, square, rules).why) != bool(wanted)
            or len(word) < rules.min_word
        )
        found = sorted(map(str, placements(word, board, square, rules)))
        assert found == sorted({proof for _, proof in expected if proof.split()[0] == word})


@pytest.mark.parametrize("seed", range(20))
def test_room_is_where_words_of_one_letter_could_lie(seed):
    rows, _, rules = random_position(Random(seed), largest=7)
    plain = ["".join("A" if mark.isalpha() else mark for mark in row) for row in rows]
    board, words = Board.parse("\n".join(rows)), ["A" * length for length in range(2, 8)]
    for square in board.blanks():
        proofs = twin.proofs(plain, square.row, square.column, words, rules)
        covered = {at for _, proof in proofs for at in parse_move(f"refute {proof}").proof.letters}
        assert room(board, square, rules) == covered


def test_one_lexicon_serves_many_boards_and_options():
    """The memos must not carry an answer from one question to another."""
    random = Random(1)
    words = sorted({random_word(random) for _ in range(40)})
    lexicon = Lexicon.from_words(words)
    for _ in range(150):
        rows, _, rules = random_position(random, largest=5)
        board = Board.parse("\n".join(rows))
        for square in board.blanks():
            expected = {
                own for own, _ in twin.proofs(rows, square.row, square.column, words, rules)
            }
            assert legal_letters(board, square, lexicon, rules) == expected


def random_move(random, slow):
    square = twin.name(random.randrange(len(slow.grid)), random.randrange(len(slow.grid[0])))
    asked = slow.claimed or slow.doubted
    sound = sorted(slow.proofs(asked)) if asked else []
    proof = f"{random_word(random)} {square} {random.choice(['across', 'down'])}"
    if sound and random.random() < 0.7:
        proof = random.choice(sound)
    moves = {
        f"write {square} {random.choice(LETTERS + 'Z')}": 40,
        f"claim {square}": 10,
        f"refute {proof}": 12,
        f"prove {proof}": 12,
        f"allow {random_word(random)}": 2,
        "accept": 5,
        "doubt": 12,
        "concede": 5,
        "pass": 20 if slow.refused is not None else 4,
        "decline": 30 if slow.last in ("pass", "allow", "concede") else 2,
        "resign": 0.1,
        "forfeit": 0.1,
        "timeout": 0.1,
    }
    return random.choices(list(moves), list(moves.values()))[0]


def test_whole_games():
    played, endings = Counter(), set()
    for seed in range(150):
        random = Random(seed)
        rows, words, rules = random_position(random, largest=5)
        ranks = {word: random.choice([10, 35, 40, 70]) for word in words}
        head_start, everyday = (random.choice([0, 0, 3]), random.choice([0, 0, 20])), seed % 3 == 0
        counting = [word for word in words if ranks[word] <= 35 or not everyday]
        target = max(head_start) + random.randint(1, 5) if seed % 5 == 0 else None
        slow = twin.TwinGame(rows, counting, rules, head_start, target)
        slow.alphabet.update("".join(words))
        lexicon = Lexicon(finish(indexing(ranks.items())))
        game = Game(Board.parse("\n".join(rows)), lexicon, rules, head_start, target)
        game = Game.start(replace(game.setup, everyday=everyday), lexicon)
        while not slow.over:
            move = random_move(random, slow)
            if slow.play(move):
                game = game.play(move)
                played[move.split()[0]] += 1
            else:
                with pytest.raises(IllegalMove):
                    game.play(move)
            assert game.board.rows == tuple(map("".join, slow.grid)), (seed, move)
            assert (list(game.scores), game.to_act) == (slow.scores, slow.to_act), (seed, move)
            assert game.over == slow.over, (seed, move)
        assert game.outcome.winner == slow.winner, seed
        endings.add(game.outcome.reason)
    assert len(played) == 13
    assert endings == {"full board", "two passes", "target", "resignation", "time"}
