"""The tournament's arithmetic, its simulated people, and a short run of its matches."""

from functools import partial
from statistics import mean, median

import pytest

from bench.matches import Played, match, rating_gap, score, summary
from bench.sparring import SparringPartner, common_words
from bench.tournament import PEOPLE, SMALL, career, main, ratings
from game import Board, Bot, Game, Lexicon
from game.players.ratings import rating_of
from game.rules.presets import FAMILY, SHORT, SPRINT


def test_a_draw_counts_half():
    games = [Played(3, 1), Played(2, 2), Played(0, 4), Played(5, 1)]
    assert summary(games) == ["2", "1", "1", "62.5%", "2.5 to 2.0"]


def test_odds_of_ten_to_one_are_400_points():
    assert round(rating_gap(10_000, 0, 1000)) == 400


def test_each_step_of_the_ladder_adds_its_gap_to_the_rating_below():
    rows = [["1.2", "1", "10000", "0", "1000"], ["1.4", "1.2", "40", "20", "40"]]
    assert ratings(rows) == [rating_of(1), rating_of(1) + 400, rating_of(1) + 400]


@pytest.mark.parametrize("level", [2, 2.5, 3, 3.5])
def test_the_levels_where_adults_play_give_three_chances_a_game(level):
    games = match(partial(Bot, level), partial(Bot, level), SHORT, range(20))
    assert median(game.chances for game in games) >= 3


def test_a_sprint_has_its_first_claim_within_five_turns():
    games = match(partial(Bot, 3), partial(Bot, 3), SPRINT, range(20))
    assert median(game.first_claim for game in games) <= 5


@pytest.mark.parametrize("preset", [SHORT, FAMILY, SPRINT], ids=lambda preset: preset.key)
@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_each_level_beats_the_one_below(level, preset):
    assert score(match(partial(Bot, level), partial(Bot, level - 1), preset, range(8))) > 0.7


def test_the_sparring_partner_stands_between_levels_1_and_5():
    assert score(match(partial(Bot, 5), SparringPartner, SMALL, range(10))) >= 0.95
    assert score(match(SparringPartner, partial(Bot, 1), SMALL, range(10))) >= 0.8


def test_match_me_finds_each_person_a_level_of_their_own():
    weak, strong = (career(PEOPLE[name], range(12))[5:] for name in ("weak", "strong"))
    assert mean(level for level, _ in weak) + 1 < mean(level for level, _ in strong)
    assert 0.25 < score([game for _, game in weak + strong]) < 0.75


def test_the_sparring_partner_knows_about_40_000_words():
    assert 40_000 <= len(common_words()) < 45_000


def test_the_sparring_partner_is_fooled_once():
    board = Board.parse("NISU.\n#####\nNISU.\n#####\n.....")
    words = Lexicon.from_words(["nisus", "horse"])
    game, partner = Game(board, words), SparringPartner(0)
    assert str(partner.choose(game)) == "claim E1"
    game = game.play("claim E1").play("refute NISUS A1 across").play("pass")
    assert partner.choose(game).verb == "write"


def test_the_sparring_partner_passes_when_no_letter_is_safe():
    game = Game(Board.parse("####\n####\n....\n...."), Lexicon.bundled())
    assert str(SparringPartner(0).choose(game)) == "pass"


def test_the_command_prints_a_table(capsys):
    main(["--table", "sparring", "--games", "2"])
    assert capsys.readouterr().out.count("\n| ") == 7


def test_the_command_refuses_an_odd_number_of_games(capsys):
    with pytest.raises(SystemExit):
        main(["--games", "3"])
    assert "must be even" in capsys.readouterr().err
