"""The words that are fit for the game to show a child."""

from game.words.bundles import marked
from game.words.lexicon import Lexicon
from game.words.shelf import Shelf, WordSet


def for_children(lexicon: Lexicon) -> Lexicon:
    """The lexicon's words that its language's ``child.txt`` lists. This is cheap.

    Imported words stay too, since an adult chose them. Call `removing_blocked` first.
    """
    if not lexicon.language:
        return lexicon
    listed = marked(lexicon.language, "child")

    def fit(shelf: Shelf) -> WordSet:
        return listed.get(len(shelf.positions), 0) << shelf.imported | (1 << shelf.imported) - 1

    return lexicon.narrowed(fit)
