"""New games."""

from game import Lexicon
from game.table.starting import paper_game, rematch
from game.table.table import Table


def test_a_rematch_by_link_is_the_same_game_on_both_devices():
    game = paper_game(Lexicon.bundled()).game
    blue, red = (rematch(Table(game, seat)) for seat in (0, 1))
    assert blue.game == red.game
    assert blue.game.setup.id != game.setup.id
    assert (blue.seat, red.seat, blue.game.to_act) == (0, 1, 1)
    assert rematch(Table(game)).key != rematch(Table(game)).key
