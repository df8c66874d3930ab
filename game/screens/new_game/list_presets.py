"""Which board and shortest word suit a list that a player brought."""

from game.rules.board import Board
from game.rules.options import MIN_WORDS, Rules
from game.rules.presets import SHORT, Preset
from game.words.lexicon import Lexicon

FEW_WORDS = 1000  # a longer list is a dictionary, and suits the presets
_SMALLEST_SIDE = 5
_ROOMY = 12  # a board grows past this only for a tenth of the words or more


def playable(lexicon: Lexicon, shape: Preset) -> int:
    """How many of the words are long enough to count, and short enough to fit."""
    lengths = range(shape.rules.min_word, max(shape.board.width, shape.board.height) + 1)
    return sum(count for length, count in _lengths(lexicon).items() if length in lengths)


def preset_for_list(lexicon: Lexicon) -> Preset | None:
    """A game that uses nearly all the words, or None for a list that needs no special one."""
    counts, total = _lengths(lexicon), len(lexicon)
    if total > FEW_WORDS and 4 * playable(lexicon, SHORT) > total:
        return None
    most = next(n for n in sorted(counts) if 10 * _up_to(n, counts) >= 9 * total)
    longest = max([most, *[length for length in counts if length <= _ROOMY]])
    # A word that just fits has one place in a line, so short words get a square to spare.
    side = max(_SMALLEST_SIDE, longest + (longest < SHORT.board.width))
    shortest = max(min(MIN_WORDS), min(SHORT.rules.min_word, *counts))
    return Preset("suited", Board.blank(side, side), Rules(shortest, whole_words=True))


def preset_for_joined_list(lexicon: Lexicon) -> Preset | None:
    """Short, stretched to take in a list that joins a bundled one. None if it need not be."""
    alone = preset_for_list(lexicon) or SHORT
    side, shortest = max(alone.board.width, SHORT.board.width), alone.rules.min_word
    if 10 * _up_to(2, _lengths(lexicon)) <= len(lexicon):
        shortest = max(shortest, 3)  # with a whole language's two-letter words, little is empty
    game = Preset("suited", Board.blank(side, side), Rules(shortest, whole_words=True))
    return game if playable(lexicon, game) > playable(lexicon, SHORT) else None


def can_join(lexicon: Lexicon) -> bool:
    """Whether a list is short, and mostly in the alphabet of the bundled languages."""
    latin = sum(letter < "\u0250" or letter == "ẞ" for letter in lexicon.alphabet)
    return len(lexicon) <= FEW_WORDS and 2 * latin > len(lexicon.alphabet)


def _lengths(lexicon: Lexicon) -> dict[int, int]:
    return {length: shelf.members.bit_count() for length, shelf in lexicon.shelves.items()}


def _up_to(longest: int, counts: dict[int, int]) -> int:
    return sum(count for length, count in counts.items() if length <= longest)
