"""With bluffing on: when the computer doubts a letter, and when it writes one with no proof."""

from game.players.attention import squares_by_interest, times_played
from game.players.candidates import finding_candidates, ranking_letters
from game.players.letter_choice import Plan
from game.players.situation import Situation
from game.rules.blocked_words import spells_blocked_word
from game.rules.board import BLANK
from game.rules.empty_squares import doubt_would_lose
from game.rules.fitting import proving
from game.rules.moves import Concede, Prove, Write
from game.rules.state import DOUBT_POINTS, PROOF_POINTS
from game.words.vocabulary import EVERY_WORD
from game.work import Work

_BLUFFS = 8  # percent of turns, when it has a safe honest letter and was never caught
_BLUFFS_CORNERED = 50  # and when it has none
_SQUARES_TRIED = 4
_INNOCENT_LETTERS = 10  # nobody looks twice at the commonest letters


def doubting(now: Situation) -> Work[bool]:
    """Whether it doubts the opponent's letter: it knows no word for it, and trusts itself."""
    game = now.game
    last = game.state.doubtable
    if last is None:
        return False
    letter = game.board[last.square]
    if (yield from proving(game.board, last.square, now.seen.words, game.rules, letter)):
        return False
    if now.skill.sure >= EVERY_WORD:
        return not doubt_would_lose(game)
    if now.would_lose(PROOF_POINTS):
        return False
    nerve = now.skill.notices_near * 2 // (2 + times_played(now, Prove, own=False))
    return now.chance(nerve, "doubt", now.turn)


def bluffing(now: Situation, honest: Plan | None) -> Work[Write | None]:
    """Now and then, a likely-looking letter that it has no word for and that gives nothing away."""
    game, board = now.game, now.game.board
    if not _dares(now, honest):
        return None
    language = game.word_list.language
    letters = (yield from ranking_letters(game.word_list))[:_INNOCENT_LETTERS]
    for square in squares_by_interest(now)[:_SQUARES_TRIED]:
        fitting = [candidate.letter for candidate in (yield from finding_candidates(now, square))]
        for letter in letters:
            if letter not in fitting and not spells_blocked_word(board, square, letter, language):
                after = board.with_mark(square, letter)
                if not (yield from now.spoken.finding_in_line(after, square)):
                    return Write(square, letter)
    return None


def _dares(now: Situation, honest: Plan | None) -> bool:
    game = now.game
    # The last letter must fit, and to concede after the opponent's pass would end the game.
    if not game.rules.bluffing or game.state.passes or str(game.board).count(BLANK) == 1:
        return False
    # A planner bluffs only with a lead that can bear being caught, or in a game that it is losing.
    if now.would_lose(DOUBT_POINTS) or (now.plans and 0 <= now.lead <= DOUBT_POINTS):
        return False
    urge = _BLUFFS if honest and not honest.gift else _BLUFFS_CORNERED
    return now.chance(urge >> times_played(now, Concede, own=True), "bluff", now.turn)
