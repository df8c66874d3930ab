"""A game's setup in a link. `get_setup` reads what `put_setup` wrote, in the same order."""

from game.rules.board import BLANK, CLAIMED, MAX_SIDE, Board
from game.rules.options import Rules
from game.rules.record_options import OPTIONS
from game.rules.setup import MAX_INITIALS, MAX_NAME, Player, Setup
from game.storage.link.digits import Reader, Writer

_TOKEN = "0123456789abcdef-ghijklmnopqrstuvwxyz"
_HEX = 17  # most ids and identities need only the first characters of _TOKEN
SIDES = MAX_SIDE + 1  # the possibilities for a side or a word's length, counting zero
_LONGEST_OPTION = 100


def put_setup(out: Writer, setup: Setup, alphabet: str) -> None:
    """Write a setup."""
    board, rules = setup.board, setup.rules
    for token in (setup.id, setup.word_list):
        places = [_TOKEN.index(character) for character in token.lower()]
        out.number(len(places))
        out.choice(wide := max(places) >= _HEX, 2)
        for place in places:
            out.choice(place, len(_TOKEN) if wide else _HEX)
    for player in setup.players:
        out.text(player.name)
        out.text(player.initials)
        out.number(round((player.level or 0) * 10))
        out.choice(player.matched, 2)
        out.number(2 * abs(player.seed) + (player.seed < 0))
    for flag in (setup.first, setup.hinted, setup.assisted, rules.whole_words, rules.bluffing):
        out.choice(flag, 2)
    for size in (rules.min_word, board.width, board.height):
        out.choice(size, SIDES)
    marks = "".join(board.rows)
    out.choice(filled := bool(marks.strip(BLANK)), 2)
    for mark in marks if filled else "":
        out.choice((BLANK + CLAIMED + alphabet).index(mark), len(alphabet) + 2)
    # An option travels as its value in the record, so a new one needs no edit here.
    for option in OPTIONS:
        out.choice(used := option.is_used(setup), 2)
        if used:
            out.text(option.write(getattr(setup, option.field)))


def get_setup(source: Reader, alphabet: str, version: int) -> Setup:
    """Read a setup. Raises ValueError for one that no game can have."""

    def token() -> str:
        length, wide = source.number(), source.choice(2)
        return "".join(
            [_TOKEN[source.choice(len(_TOKEN) if wide else _HEX)] for _ in range(length)]
        )

    def player() -> Player:
        name, initials, level = source.text(MAX_NAME), source.text(MAX_INITIALS), source.number()
        matched = version > 1 and source.choice(2) == 1
        seed, negative = divmod(source.number(), 2)
        strength = level / 10 if version > 1 else level
        return Player(name, initials, strength or None, -seed if negative else seed, matched)

    game_id, word_list, players = token(), token(), (player(), player())
    first, hinted, assisted, whole_words, bluffing = (source.choice(2) == 1 for _ in range(5))
    min_word, width, height = (source.choice(SIDES) for _ in range(3))
    board = Board.blank(width, height)
    if source.choice(2):
        marks = BLANK + CLAIMED + alphabet
        board = Board(
            tuple("".join([marks[source.choice(len(marks))] for _ in row]) for row in board.rows)
        )
    rules = Rules(min_word, whole_words, bluffing)
    setup = Setup(game_id, board, rules, word_list, players, int(first), hinted, assisted)
    for option in OPTIONS:
        if option.since <= version and source.choice(2):
            setup = option.applied(setup, source.text(_LONGEST_OPTION))
    return setup
