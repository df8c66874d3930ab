"""The words that are fit for the game to show a child."""

from functools import cache

from game.resources import resource
from game.words.bundles import file_name, lines
from game.words.letters import LONGEST_WORD
from game.words.lexicon import Lexicon
from game.words.shelf import Shelf, WordSet


def for_children(lexicon: Lexicon) -> Lexicon:
    """The lexicon's words that its language's ``child.txt`` lists. This is cheap.

    Imported words stay too, since an adult chose them. Call `removing_blocked` first.
    """
    if not lexicon.language:
        return lexicon
    listed = child_sets(lexicon.language)

    def fit(shelf: Shelf) -> WordSet:
        return listed.get(len(shelf.positions), 0) << shelf.imported | (1 << shelf.imported) - 1

    return lexicon.narrowed(fit)


@cache
def child_sets(code: str) -> dict[int, WordSet]:
    """By length, the words of a language's ``child.txt``. The build stores them as bits."""
    if (bits := resource(file_name(code, "child.bits"))).exists():
        return {length: int(words, 16) for length, words in enumerate(bits.read_text().split())}
    shelves, found = Lexicon.bundled(code).shelves, dict.fromkeys(range(LONGEST_WORD + 1), 0)
    for word in lines(code, "child.txt"):
        found[len(word)] |= shelves[len(word)].matching(word)
    return found
