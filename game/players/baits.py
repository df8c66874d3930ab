"""Baits: squares that look empty to an opponent, but have a proof in a rare word."""

from game.players.known_words import Vocabulary, recalling, shown_words
from game.players.scanner import Scanner
from game.players.situation import Situation
from game.rules.board import Board, Square
from game.work import Work

# A bait is worth 1 for each of these SCOWL sizes that has no word for it.
_OPPONENTS = (40, 55, 60)
BEST_BAIT = len(_OPPONENTS)


class Baits:
    """Rates the baits that a letter would add to the board."""

    def __init__(self, now: Situation, opponents: list[Scanner]) -> None:
        self._before = now.game.board
        self._spoken = now.spoken.scanner
        self._opponents = opponents

    def rating(self, after: Board, written: Square) -> Work[int]:
        """The worth of the best new bait: 0 for none, up to BEST_BAIT."""
        best = 0
        plainest, *wider = self._opponents
        for square in (yield from plainest.finding_in_line(after, written)):
            if plainest.is_empty(self._before, square) or self._spoken.is_empty(after, square):
                continue
            worth = 1
            for opponent in wider:
                yield
                worth += opponent.is_empty(after, square)
            best = max(best, worth)
        return best


def preparing_baits(now: Situation) -> Work[Baits]:
    """Baits for opponents of several vocabularies, who remember the words shown as it does."""
    game, shown, opponents = now.game, shown_words(now.game), []
    for size in _OPPONENTS:
        known = yield from recalling(game, game.lexicon, Vocabulary(size, size + 1), shown)
        opponents.append(known.scanner)
    return Baits(now, opponents)
