"""The tournament's arithmetic, its sparring partners, and a short run of its matches."""

from functools import partial
from itertools import pairwise
from statistics import median

import pytest

from bench.matches import Played, match, score, summary
from bench.sparring import PlainPartner, Trapper
from bench.tournament import Passer, main
from game import Board, Bot, Game, Lexicon, Rules, deal, legal_letters
from game.players.opponents import OPPONENTS
from game.rules.counting_words import everyday_words
from game.rules.presets import SHORT, SPRINT

ENGLISH = Lexicon.bundled()


def position(text, *moves, lexicon=ENGLISH):
    game = Game(Board.parse(text.replace("/", "\n")), lexicon, Rules(whole_words=True))
    for move in moves:
        game = game.play(move)
    return game


def test_a_draw_counts_half():
    level, won = position("..../..../..../...."), position(".###/####/####/....", "claim A1")
    games = [Played(won, 0), Played(level, 0), Played(won, 1), Played(won, 0)]
    assert summary(games) == ["2", "1", "1", "62.5%"]


def test_a_game_counts_turns_letters_and_challenges_for_each_seat():
    moves = "write A4 S", "pass", "decline", "write B4 O", "claim D1", "refute TENT A1 across"
    game = position("TEN./####/####/....", *moves, "write C4 U")
    first, second = Played(game, 0), Played(game, 1)
    assert (first.letters, first.caught, first.chances, first.found) == (1, 1, 1, [])
    assert (second.letters, second.caught, second.chances, second.found) == (2, 0, 0, ["TENT"])
    assert (first.turns, second.turns) == (2, 2)


def test_traps_catch_the_computer_far_more_often_than_plain_letters():
    plain, trapped = (match(partial(Bot, 3), p, SPRINT, range(12)) for p in (PlainPartner, Trapper))
    assert sum(game.caught for game in trapped) > 1.5 * sum(game.caught for game in plain) > 0
    assert sum(game.letters for game in plain) > 0.8 * sum(game.turns for game in plain)
    assert sum(game.letters for game in trapped) > 0.55 * sum(game.turns for game in trapped)


@pytest.mark.parametrize("level", [1, 2.5, 3])
def test_the_levels_that_most_people_play_give_a_chance_in_the_median_game(level):
    games = match(partial(Bot, level), partial(Bot, level), SHORT, range(10))
    assert median(game.chances for game in games) >= 1


def test_each_opponent_beats_the_one_before():
    for low, high in pairwise(OPPONENTS):
        assert score(match(partial(Bot, high), partial(Bot, low), SPRINT, range(8))) >= 0.7


def test_the_passer_passes_before_every_letter():
    (played, _) = match(partial(Passer, 2), partial(Bot, 2), SPRINT, range(2))
    written = [g for g in played.game.history[1:] if g.last_move.verb == "write" and g.to_act]
    assert written
    assert all(game.previous.state.declined for game in written)


def test_the_trapper_leaves_a_square_with_fewer_letters_than_the_plain_partner_does():
    def fewest(partner):
        game = Game(deal(7, 7, ENGLISH, SPRINT.rules, 1), ENGLISH, SPRINT.rules)
        board, words = game.play(partner(0).choose(game)).board, everyday_words(ENGLISH)
        return min(len(legal_letters(board, at, words, game.rules)) for at in board.blanks())

    assert 0 < fewest(Trapper) <= 2 < fewest(PlainPartner)


def test_a_sparring_partner_is_fooled_once():
    words = Lexicon.from_words(["nisus", "horse"])
    game, partner = position("NISU./#####/NISU./#####/...../#####/.....", lexicon=words), Trapper(0)
    assert str(partner.choose(game)) == "claim E1"
    game = game.play("claim E1").play("refute NISUS A1 across").play("write A5 H")
    assert partner.choose(game).verb == "write"


def test_the_command_prints_a_table(capsys):
    main(["--table", "passing", "--games", "2"])
    assert capsys.readouterr().out.count("\n| ") == 4


def test_the_command_refuses_an_odd_number_of_games(capsys):
    with pytest.raises(SystemExit):
        main(["--games", "3"])
    assert "must be even" in capsys.readouterr().err
