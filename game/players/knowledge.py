"""The words that one level knows in one game, kept from move to move."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.players.scanner import Scanner
from game.rules.board import MAX_SIDE
from game.rules.game import Game
from game.words.lexicon import Lexicon
from game.words.shelf import Shelf, WordSet
from game.words.vocabulary import common

_KEPT = 8  # a game between two levels needs up to seven


class Knowledge(NamedTuple):
    """Some of a game's words, and a scanner for them."""

    words: Lexicon
    scanner: Scanner


_knowledge: WeakKeyDictionary[Lexicon, dict[object, Knowledge]] = WeakKeyDictionary()


def knowledge(game: Game, source: Lexicon, size: int, stretch: int = MAX_SIDE) -> Knowledge:
    """The common, short words of the source, and those that it saw allowed in this game."""
    kept = _knowledge.setdefault(source, {})
    allowed = game.state.allowed
    key = (size, stretch, game.rules, allowed)
    if key not in kept:
        lengths = [length for length in source.shelves if length >= game.rules.min_word]
        longest = min(lengths, default=0) + stretch
        shelves = common(source, size).shelves

        def choose(shelf: Shelf) -> WordSet:
            length = len(shelf.positions)
            words = shelves[length].members if length <= longest else 0
            for word in allowed:
                if len(word) == length:
                    words |= shelf.matching(word)
            return words

        if len(kept) >= _KEPT:
            kept.clear()
        words = source.keeping(choose)
        kept[key] = Knowledge(words, Scanner(words, game.rules))
    return kept[key]
