"""A game as readable text. docs/records.md describes the format."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from game.rules.board import BLANK, Board
from game.rules.game import Game
from game.rules.moves import Move, parse_move
from game.rules.options import Rules
from game.rules.setup import MAX_INITIALS, MAX_NAME, Player, Setup
from game.words.letters import upper, visible
from game.work import Work, finish

TITLE = "Empty Squares record"
VERSION = 1
MAX_RECORD = 2**20

_MAX_TOKEN = 40
_MOVES_A_STEP = 50
_NOTES = ("hinted", "assisted")

# Lower case turns the pair into "ı i" on a Turkish device and into this on any other. So the pair
# tells a reader which capital an i stands for.
_TURKISH_PAIR = "I İ"
_PAIR_LOWERED_PLAINLY = _TURKISH_PAIR.lower()

T = TypeVar("T")


def write_record(setup: Setup, moves: Iterable[Move | str]) -> str:
    """The record of a game."""
    board, rules = setup.board, setup.rules
    head = [f"{TITLE} {VERSION}", f"id: {setup.id}"]
    for number, player in enumerate(setup.players, 1):
        head += [f"player {number}: {player.name}", f"initials {number}: {player.initials}"]
        if player.level is not None or player.seed:
            head.append(f"computer {number}: level {player.level or 0} seed {player.seed}")
    head += [
        f"first: {setup.first + 1}",
        f"shortest word: {rules.min_word}",
        f"whole words: {'on' if rules.whole_words else 'off'}",
        f"bluffing: {'on' if rules.bluffing else 'off'}",
        f"word list: {setup.word_list}",
    ]
    if notes := [note for note in _NOTES if getattr(setup, note)]:
        head.append(f"notes: {' '.join(notes)}")
    body = [f"board: {board.width} by {board.height}"]
    if "".join(board.rows).strip(BLANK):
        # Spaced and labelled, or a chat app would make an ellipsis of ... and a heading of #.
        body += [f"row {number}: {' '.join(row)}" for number, row in enumerate(board.rows, 1)]
    text = "\n".join([*body, "moves:", *map(str, moves), ""])
    if "İ" in text:
        head.append(f"turkish capitals: {_TURKISH_PAIR}")
    return "\n".join([*head, text])


def read_record(text: str, start: Callable[[Setup], Game]) -> Game:
    """The game in a record, from the game that ``start`` makes of its setup."""
    record = parse_record(text)
    return finish(record.replaying(start(record.setup)))


class Record(NamedTuple):
    """A record whose head has been read. Its moves wait for the word list that the head names."""

    setup: Setup
    lines: list[tuple[int, str]]  # each move's line number and text
    turkish: bool

    def replaying(self, game: Game) -> Work[Game]:
        """Play the moves as they were ruled. Raises ValueError that names a bad line."""
        for count, (number, line) in enumerate(self.lines, 1):
            try:
                game = game.replay(self._move(line))
            except ValueError as error:
                raise ValueError(f"line {number}: {error}") from None
            if count % _MOVES_A_STEP == 0:
                yield
        return game

    def _move(self, line: str) -> Move:
        if not line.isascii():
            verb, *rest = visible(line).split(maxsplit=1)
            line = " ".join([_keyword(verb), *rest])
        return parse_move(line, self._upper)

    def _upper(self, text: str) -> str:
        return upper(text[:100], turkish=self.turkish)


def is_record(text: str) -> bool:
    """Whether a text has a record's title near its start, and so is meant as one."""
    return TITLE.lower() in _keyword(text.lstrip()[:200])


def parse_record(text: str) -> Record:
    """Read a record's head. Raises ValueError that names a bad line."""
    if not isinstance(text, str):
        raise TypeError(f"a record is text, not {type(text).__name__}")
    if len(text) > MAX_RECORD or len(text.encode(errors="replace")) > MAX_RECORD:
        raise ValueError("line 1: a record is 1 MB at most, and this text is longer")
    lines = _filled_lines(text)
    number, title = next(lines, (1, ""))
    name, _, version = _keyword(title).rpartition(" ")
    if name != TITLE.lower() or not version.isdecimal() or int(version[:9]) < 1:
        raise ValueError(f"line {number}: a record starts with “{TITLE} {VERSION}”")
    if int(version[:9]) > VERSION:
        raise ValueError(f"line {number}: this record needs a newer release of Empty Squares")
    head = _Head(lines, number)
    turkish = head.read("turkish capitals", str, _PAIR_LOWERED_PLAINLY) != _PAIR_LOWERED_PLAINLY
    setup = _setup(head, turkish)
    head.check_all_read()
    return Record(setup, list(lines), turkish)


class _Head:
    """The ``name: value`` lines before the moves."""

    def __init__(self, lines: Iterator[tuple[int, str]], title_number: int) -> None:
        self._fields: dict[str, tuple[int, str]] = {}
        self._end = title_number
        for number, line in lines:
            self._end = number
            name, colon, value = line.partition(":")
            name, value = _keyword(name), " ".join(value.split())
            if not colon:
                raise ValueError(f"line {number}: expected “name: value” or “moves:”")
            if name in self._fields:
                raise ValueError(f"line {number}: “{name[:40]}” is given twice")
            if name == "moves":
                if visible(value):
                    raise ValueError(f"line {number}: each move needs a line of its own")
                return
            self._fields[name] = number, value
        raise ValueError(f"line {self._end}: the record is cut off here, before “moves:”")

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def read(self, name: str, convert: Callable[[str], T], default: T | None = None) -> T:
        if name not in self._fields:
            if default is None:
                raise ValueError(f"line {self._end}: a “{name}:” line is missing before the moves")
            return default
        number, value = self._fields.pop(name)
        try:
            return convert(value)
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None

    def check_all_read(self) -> None:
        for name, (number, _) in self._fields.items():
            raise ValueError(f"line {number}: “{name[:40]}” is not part of a record")


def _setup(head: _Head, turkish: bool) -> Setup:
    game_id, word_list = head.read("id", _token), head.read("word list", _token)
    players = _player(head, 1), _player(head, 2)
    first = head.read("first", lambda value: _choice(value, "1", "2"))
    whole_words, bluffing = (
        head.read(name, lambda value: _choice(value, "off", "on") == 1)
        for name in ("whole words", "bluffing")
    )
    hinted, assisted = head.read("notes", _notes, (False, False))
    board = _board(head, turkish)

    def with_shortest(value: str) -> Setup:
        rules = Rules(_integer(value), whole_words, bluffing)
        return Setup(game_id, board, rules, word_list, players, first, hinted, assisted)

    return head.read("shortest word", with_shortest)


def _notes(value: str) -> tuple[bool, bool]:
    given = {_choice(note, *_NOTES) for note in set(value.split())}
    return 0 in given, 1 in given


def _player(head: _Head, number: int) -> Player:
    named = head.read(f"player {number}", lambda name: Player(_fitted(name, MAX_NAME), "?"))
    person = head.read(
        f"initials {number}", lambda text: replace(named, initials=_fitted(text, MAX_INITIALS))
    )

    def computer(value: str) -> Player:
        match _keyword(value).split():
            case ["level", level, "seed", seed]:
                return replace(person, level=_integer(level) or None, seed=_integer(seed))
        raise ValueError("put the computer like “level 3 seed 7”")

    return head.read(f"computer {number}", computer, person)


def _board(head: _Head, turkish: bool) -> Board:
    def blank(value: str) -> Board:
        width, _, height = _keyword(value).partition(" by ")
        if not height:
            raise ValueError("put the board's size like “12 by 12”")
        return Board.blank(_integer(width), _integer(height))

    def row(value: str) -> str:
        marks = "".join(upper(visible(value[:200]), turkish=turkish).split())
        if len(marks) != board.width or not all(mark.isalpha() or mark in ".#" for mark in marks):
            raise ValueError(f"a row is {board.width} squares, each a letter, . or #")
        return marks

    board = head.read("board", blank)
    if "row 1" not in head:
        return board
    return Board(tuple(head.read(f"row {number + 1}", row) for number in range(board.height)))


def _filled_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        if line and visible(line).strip():
            yield number, line


def _keyword(text: str) -> str:
    """A word of the format itself, whichever language's case rules were applied to it."""
    return " ".join(visible(text).replace("İ", "i").replace("ı", "i").lower().split())


def _token(value: str) -> str:
    token = _keyword(value)
    if not (len(token) <= _MAX_TOKEN and token.isascii() and token.replace("-", "").isalnum()):
        raise ValueError(f"“{value[:40]}” must be 1 to {_MAX_TOKEN} letters, digits and hyphens")
    return token


def _integer(value: str) -> int:
    digits = _keyword(value)
    if not (len(digits) <= _MAX_TOKEN and digits.removeprefix("-").isdecimal()):
        raise ValueError(f"“{value[:40]}” is not a whole number")
    return int(digits)


def _choice(value: str, *choices: str) -> int:
    if _keyword(value) not in choices:
        raise ValueError(f"expected {' or '.join(choices)}, not “{value[:40]}”")
    return choices.index(_keyword(value))


def _fitted(text: str, limit: int) -> str:
    """A change of case can lengthen a name (ß to SS). That must not cost the game."""
    return text[:limit].strip() if len(text) <= 3 * limit else text
