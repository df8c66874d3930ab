"""With bluffing on: when the computer doubts a letter, and when it writes one with no proof."""

from game.players.attention import squares_by_interest, times_played
from game.players.ideas import imagining
from game.players.lookahead import Plan
from game.players.mind import Mind
from game.rules.blocked_words import spells_blocked_word
from game.rules.board import BLANK
from game.rules.empty_squares import doubt_would_lose
from game.rules.fitting import proving
from game.rules.moves import Concede, Prove, Write
from game.work import Work

_BLUFFS = 8  # percent of turns, when it has a safe honest letter and was never caught
_BLUFFS_CORNERED = 50  # and when it has none
_SQUARES_TRIED = 4
_INNOCENT_LETTERS = "EARIOTNSLD"  # nobody looks twice at these


def doubting(mind: Mind) -> Work[bool]:
    """Whether it doubts the opponent's letter: it knows no word for it, and trusts itself."""
    game = mind.game
    last = game.state.doubtable
    if last is None:
        return False
    letter = game.board[last.square]
    if (yield from proving(game.board, last.square, mind.known.words, game.rules, letter)):
        return False
    if mind.traits.plans:
        return not doubt_would_lose(game)
    nerve = mind.traits.notices_near * 2 // (2 + times_played(mind, Prove, own=False))
    return mind.chance(nerve, "doubt", mind.turn)


def bluffing(mind: Mind, honest: Plan | None) -> Work[Write | None]:
    """Now and then, a likely-looking letter that it has no word for and that gives nothing away."""
    game, board = mind.game, mind.game.board
    if not _dares(mind, honest):
        return None
    letters = [letter for letter in _INNOCENT_LETTERS if letter in game.word_list.alphabet]
    letters = letters or list(game.word_list.alphabet[: len(_INNOCENT_LETTERS)])
    for square in squares_by_interest(mind)[:_SQUARES_TRIED]:
        fitting = [idea.letter for idea in (yield from imagining(mind, square))]
        for letter in letters:
            if letter not in fitting and not spells_blocked_word(board, square, letter):
                after = board.with_mark(square, letter)
                if not (yield from mind.spoken.scanner.finding_in_line(after, square)):
                    return Write(square, letter)
    return None


def _dares(mind: Mind, honest: Plan | None) -> bool:
    game = mind.game
    # The last letter must fit, and to concede after the opponent's pass would end the game.
    if not game.rules.bluffing or game.state.passes or str(game.board).count(BLANK) == 1:
        return False
    # Being caught costs 2. A planner stakes only a lead that can bear it, or a game it is losing.
    if mind.traits.plans and 0 <= mind.lead <= 2:
        return False
    urge = _BLUFFS if honest and not honest.gift else _BLUFFS_CORNERED
    return mind.chance(urge >> times_played(mind, Concede, own=True), "bluff", mind.turn)
