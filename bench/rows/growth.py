"""How time and memory grow with the board and the word list, in CPython.

The target of each row is how much the job itself grew: the stretches of board on which a word may
lie, or the number of words or games.
"""

import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from time import process_time

from bench.games import random_game, tenfold_words
from bench.harness import Row, in_turns
from bench.rig import Rig
from game import Board, Bot, Game, Lexicon, Rules
from game.storage.backup.restoring import restoring
from game.storage.games.library import GAMES
from game.storage.games.saved import Saved
from game.storage.stores import MemoryStorage
from game.table.table import Table
from game.work import finish

STEPS = ((12, 6), (20, 12))  # a side, and the one that it is held against
WARM_UP_GAMES = 3


def level_five(side: int, seed: int, lexicon: Lexicon) -> float:
    """The mean over a whole game against itself."""
    game, began = Game(Board.blank(side, side), lexicon), process_time()
    while not game.over:
        game = game.play(Bot(5, seed * 2 + game.to_act).choose(game))
    return (process_time() - began) / len(game.moves)


def stretches(side: int) -> int:
    return 2 * side * sum(side - length + 1 for length in range(Rules().min_word, side + 1))


def measure(rig: Rig) -> Iterator[Row]:
    words = list(Lexicon.bundled()), list(set(tenfold_words()))
    small, large = Lexicon.from_words(words[0]), Lexicon.from_words(words[1])
    more_words = round(len(large) / len(small), 1)
    against = f"{len(large):,} words against {len(small):,}"

    for side, smaller in STEPS:
        times = in_turns(rig.rounds, _timer(side, small), _timer(smaller, small))
        more_board = round(stretches(side) / stretches(smaller), 1)
        yield Row(f"a level 5 move, side {side} against {smaller}", "ms", *times, more_board)
    times = in_turns(rig.rounds, _timer(12, large), _timer(12, small))
    yield Row(f"a level 5 move, {against}", "ms", *times, at_most=more_words)

    # Both in one order, as a dictionary is: a shuffled list takes longer than a sorted one.
    files = ["\n".join(sorted(each)).encode() for each in words]
    larger, smaller_file = (partial(_seconds, Lexicon.from_bytes, data) for data in files[::-1])
    times = in_turns(min(rig.rounds, 3), larger, smaller_file)
    yield Row(f"reading a list, {against}", "s", *times, at_most=more_words)

    times = in_turns(min(rig.rounds, 5), _restore(2000), _restore(200))
    yield Row("restoring, 2,000 games against 200", "s", *times, at_most=10)

    used = {side: _megabytes(side, small) for side in (6, 12, 20)}
    for side, smaller in STEPS:
        more_board = round(stretches(side) / stretches(smaller), 1)
        yield Row(
            f"memory, side {side} against {smaller}",
            "MB",
            [used[side]],
            [used[smaller]],
            more_board,
        )
    yield Row(f"memory, {against}", "MB", [_megabytes(12, large)], [used[12]], more_words)


def _restore(games: int) -> Callable[[], float]:
    """Times the restoring of so many finished games onto an empty device."""
    game = random_game(6, 0, Lexicon.bundled())
    text, keys = Saved.of(Table(game), 0).text(), [f"{number:012x}" for number in range(games)]
    texts = {GAMES + key: text.replace(game.setup.id, key) for key in keys}
    return partial(_seconds, lambda: finish(restoring(MemoryStorage(), texts)))


def _seconds(job: Callable[..., object], *arguments: object) -> float:
    began = process_time()
    job(*arguments)
    return process_time() - began


def _timer(side: int, lexicon: Lexicon) -> Callable[[], float]:
    """Each call times the next unseen game, on a copy of the index whose memos are its own."""
    seeds, own = count(), Lexicon.unpack(lexicon.pack())
    for _ in range(WARM_UP_GAMES):
        level_five(side, next(seeds), own)
    return lambda: level_five(side, next(seeds), own) * 1000


def _megabytes(side: int, lexicon: Lexicon) -> float:
    """The most that a fresh index, its bitsets and its memos take through one game."""
    packed = lexicon.pack()
    tracemalloc.start()
    random_game(side, 0, Lexicon.unpack(packed))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6
