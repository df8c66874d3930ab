"""New games."""

from game import Lexicon
from game.table.starting import paper_game, rematch
from game.table.table import Table
from tests.unit.played import table_at


def test_a_rematch_by_link_is_the_same_game_on_both_devices():
    game = paper_game(Lexicon.bundled()).game
    blue, red = (rematch(table_at(game, seat), game.history[0]) for seat in (0, 1))
    assert blue.game == red.game
    assert blue.game.setup.id != game.setup.id
    assert (blue.here, red.here, blue.game.to_act) == ([0], [1], 1)
    assert rematch(Table(game), game).key != rematch(Table(game), game).key
