"""A setup and its moves as readable text. docs/records.md describes the format."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.errors import Refused, TooNew
from game.rules.board import BLANK, Board
from game.rules.errors import expect
from game.rules.moves import Move, parse_move
from game.rules.options import Rules
from game.rules.record_head import (
    Head,
    at_line,
    choice,
    integer,
    keyword,
    on_off,
    switch,
    token,
    unlike,
)
from game.rules.record_options import OPTIONS
from game.rules.setup import MAX_INITIALS, MAX_NAME, Player, Setup
from game.text import say
from game.words.letters import upper, visible

TITLE = "Empty Squares record"
VERSION = 4  # of the link and the saved game too
MAX_RECORD = 2**20

END = "end"  # the last line, from version 4 on. Without it, a cut record would be an earlier game
_FIRST_WITH_END = 4
_NOTES = ("hinted", "assisted")

# Lower case turns the pair into "ı i" on a Turkish device and into this on any other. So the pair
# tells a reader which capital an i stands for.
_TURKISH_PAIR = "I İ"
_PAIR_LOWERED_PLAINLY = _TURKISH_PAIR.lower()


def write_record(setup: Setup, moves: Sequence[Move | str]) -> str:
    board, rules = setup.board, setup.rules
    head = [f"{TITLE} {VERSION}", f"id: {setup.id}"]
    for number, player in enumerate(setup.players, 1):
        head += [f"player {number}: {player.name}", f"initials {number}: {player.initials}"]
        if player.level is not None or player.seed or player.matched:
            matched = " matched" if player.matched else ""
            head.append(f"computer {number}: level {player.level or 0} seed {player.seed}{matched}")
    head += [
        f"first: {setup.first + 1}",
        f"shortest word: {rules.min_word}",
        f"whole words: {on_off(rules.whole_words)}",
        f"bluffing: {on_off(rules.bluffing)}",
        f"word list: {setup.word_list}",
    ]
    for option in OPTIONS:
        if option.is_used(setup):
            head.append(f"{option.name}: {option.write(getattr(setup, option.field))}")
    if notes := [note for note in _NOTES if getattr(setup, note)]:
        head.append(f"notes: {' '.join(notes)}")
    body = [f"board: {board.width} by {board.height}"]
    if "".join(board.rows).strip(BLANK):
        # Spaced and labelled, or a chat app would make an ellipsis of ... and a heading of #.
        body += [f"row {number}: {' '.join(row)}" for number, row in enumerate(board.rows, 1)]
    text = "\n".join([*body, "moves:", *map(str, moves), END, ""])
    if "İ" in text:
        head.append(f"turkish capitals: {_TURKISH_PAIR}")
    return "\n".join([*head, text])


class Record(NamedTuple):
    """A record whose head has been read. `Game.replaying` plays its moves."""

    setup: Setup
    lines: list[tuple[int, str]]  # each move's line number and text
    turkish: bool

    def move(self, line: str) -> Move:
        """The move on one of the lines."""
        if not line.isascii():
            verb, *rest = visible(line).split(maxsplit=1)
            line = " ".join([keyword(verb), *rest])
        return parse_move(line, self._upper)

    def _upper(self, text: str) -> str:
        return upper(text[:100], turkish=self.turkish)


def is_record(text: str) -> bool:
    """Whether a text has a record's title near its start, and so is meant as one."""
    return TITLE.lower() in keyword(text.lstrip()[:200])


def parse_record(text: str) -> Record:
    """Read a record's head. Raises Refused, naming a bad line."""
    expect(text, str, "a record")
    if len(text) > MAX_RECORD or len(text.encode(errors="replace")) > MAX_RECORD:
        raise at_line(1, say("A record is 1 MB at most, and this text is longer"))
    lines = _filled_lines(text)
    number, title = next(lines, (1, ""))
    name, _, version = keyword(title).rpartition(" ")
    if name != TITLE.lower() or not version.isdecimal() or int(version[:9]) < 1:
        raise at_line(number, say("A record starts with “{title}”", title=f"{TITLE} 1"))
    if int(version[:9]) > VERSION:
        raise TooNew(
            str(at_line(number, say("This record needs a newer release of Empty Squares")))
        )
    head = Head(lines, number)
    turkish = head.read("turkish capitals", str, _PAIR_LOWERED_PLAINLY) != _PAIR_LOWERED_PLAINLY
    setup = _setup(head, turkish)
    # An older version is this one without some lines, so the defaults are its migration.
    for option in OPTIONS:
        setup = head.read(option.name, partial(option.applied, setup), setup)
    head.check_all_read()
    moves = list(lines)
    if int(version[:9]) >= _FIRST_WITH_END:
        end = next((at for at, (_, line) in enumerate(moves) if keyword(line) == END), None)
        if end is None:
            cut = say("The record is cut off here, before its last line, “{end}”", end=END)
            raise at_line(len(text.rstrip().splitlines()), cut)
        if moves[end + 1 :]:
            raise at_line(moves[end + 1][0], say("Nothing may follow “{end}”", end=END))
        moves.pop()
    return Record(setup, moves, turkish)


def _setup(head: Head, turkish: bool) -> Setup:
    game_id, word_list = head.read("id", token), head.read("word list", token)
    players = _player(head, 1), _player(head, 2)
    first = head.read("first", lambda value: choice(value, "1", "2"))
    whole_words, bluffing = head.read("whole words", switch), head.read("bluffing", switch)
    hinted, assisted = head.read("notes", _notes, (False, False))
    board = _board(head, turkish)

    def with_shortest(value: str) -> Setup:
        rules = Rules(integer(value), whole_words, bluffing)
        return Setup(game_id, board, rules, word_list, players, first, hinted, assisted)

    return head.read("shortest word", with_shortest)


def _notes(value: str) -> tuple[bool, bool]:
    given = {choice(note, *_NOTES) for note in set(value.split())}
    return 0 in given, 1 in given


def _player(head: Head, number: int) -> Player:
    named = head.read(f"player {number}", lambda name: Player(_shortened(name, MAX_NAME), "?"))
    person = head.read(
        f"initials {number}", lambda text: replace(named, initials=_shortened(text, MAX_INITIALS))
    )

    def computer(value: str) -> Player:
        match keyword(value).split():
            case ["level", level, "seed", seed, *rest] if rest in ([], ["matched"]):
                whole, point, tenth = level.partition(".")
                if not point or (len(tenth) == 1 and tenth.isdecimal()):
                    strength = integer(whole) + int(tenth or 0) / 10
                    return Player(
                        person.name, person.initials, strength or None, integer(seed), bool(rest)
                    )
        raise unlike("level 3 seed 7")

    return head.read(f"computer {number}", computer, person)


def _board(head: Head, turkish: bool) -> Board:
    def blank(value: str) -> Board:
        width, _, height = keyword(value).partition(" by ")
        if not height:
            raise unlike("12 by 12")
        return Board.blank(integer(width), integer(height))

    def row(value: str) -> str:
        marks = "".join(upper(visible(value[:200]), turkish=turkish).split())
        if len(marks) != board.width or not all(mark.isalpha() or mark in ".#" for mark in marks):
            raise Refused(say("A row is {width} squares, each a letter, . or #", width=board.width))
        return marks

    board = head.read("board", blank)
    if "row 1" not in head:
        return board
    return Board(tuple(head.read(f"row {number + 1}", row) for number in range(board.height)))


def _filled_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        if line and visible(line).strip():
            yield number, line


def _shortened(text: str, limit: int) -> str:
    """Cut a name to its limit, if a change of case (ß to SS) could have pushed it over."""
    return text[:limit].strip() if len(text) <= 3 * limit else text
