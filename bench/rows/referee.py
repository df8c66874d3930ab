"""`legal_letters` for every blank of unseen boards, against cached regular expressions."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from time import process_time

from bench.games import random_game, stages
from bench.harness import Row, in_turns
from bench.rig import Rig
from game import Board, Lexicon, Rules, legal_letters
from game.rules.board import Square
from game.rules.lines import lines_through, spans

GAMES_A_ROUND = 3
Referee = Callable[[Board, str], frozenset[str]]
Search = Callable[[str], str]  # from a pattern to its words, joined


def in_one_text(words: list[str]) -> Search:
    """The fastest way found: search all the words of the length as one text."""
    text = "".join(f"\n{word}" for word in words)
    return lambda pattern: "".join(re.findall(f"\n({pattern})", text))


def regex_referee(lexicon: Lexicon, rules: Rules) -> Referee:
    """One search for each pattern, and never the same search twice."""
    searches = {length: in_one_text(list(words)) for length, words in groupby(lexicon, len)}

    @cache
    def letters_by_position(pattern: str) -> list[frozenset[str]]:
        found = searches[len(pattern)](pattern)
        return [frozenset(found[at :: len(pattern)]) for at in range(len(pattern))]

    def referee(board: Board, name: str) -> frozenset[str]:
        letters: set[str] = set()
        for _, line, index in lines_through(board, Square.parse(name)):
            for start, end in spans(line, index, rules):
                letters |= letters_by_position(line[start:end])[index - start]
        return frozenset(letters)

    return referee


def measure(rig: Rig) -> Iterator[Row]:
    yield Row("`legal_letters` for every blank", "ms", *_race(rig))


def _race(rig: Rig) -> tuple[list[float], list[float]]:
    rules, lexicon = Rules(), Lexicon.unpack(Lexicon.bundled().pack())
    rounds = [
        [
            (game.board, [str(square) for square in game.board.blanks()])
            for seed in range(number * GAMES_A_ROUND, (number + 1) * GAMES_A_ROUND)
            for game in stages(random_game(12, seed))
        ]
        for number in range(rig.rounds + 1)
    ]

    def timer(referee: Referee, answers: list[frozenset[str]]) -> Callable[[], float]:
        waiting = iter(rounds)

        def milliseconds_a_board() -> float:
            boards, began = next(waiting), process_time()
            answers.extend([referee(board, name) for board, names in boards for name in names])
            return (process_time() - began) * 1000 / len(boards)

        milliseconds_a_board()  # each side warms up on the same boards, which are not counted
        return milliseconds_a_board

    ours: list[frozenset[str]] = []
    theirs: list[frozenset[str]] = []
    times = in_turns(
        rig.rounds,
        timer(lambda board, name: legal_letters(board, name, lexicon, rules), ours),
        timer(regex_referee(lexicon, rules), theirs),
    )
    if ours != theirs:
        raise RuntimeError("The two referees disagree.")
    return times
