"""The link to a trap. docs/records.md describes it."""

import re
import zlib

from game.errors import Refused, TooNew
from game.rules.board import BLANK, CLAIMED, Board
from game.rules.errors import IllegalMove
from game.rules.options import Rules
from game.rules.proof import placements
from game.storage.link.digits import Reader, Writer, to_digits
from game.study.sent_traps import Trap
from game.text import say
from game.words.languages import languages

MARK = "#trap="
VERSION = 1

_CHECK = 5  # characters
_LONGEST_CODE = 12  # of a language
_COMMON = BLANK + CLAIMED + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"  # any other mark goes by its number
_LINK = re.compile(r"(?:#|%23)(?i:trap)(?:=|%3[Dd])([0-9A-Za-z]{0,4000})")


def trap_link(trap: Trap) -> str:
    """The part of an address, from the #. Its length is the same for any answer in A to Z."""
    out, board = Writer(), trap.board
    out.text(trap.language)
    for number in (trap.rules.min_word, trap.rules.whole_words, board.width, board.height):
        out.number(number)
    out.choice(board.squares.index(trap.square), len(board.squares))
    for mark in trap.answer.ljust(max(board.width, board.height), BLANK) + "".join(board.rows):
        out.choice(_COMMON.find(mark) + 1, len(_COMMON) + 1)
        if mark not in _COMMON:
            out.number(ord(mark))
    return f"{MARK}{VERSION}{_checksum(str(out))}{out}"


def find_trap(text: str) -> Trap | None:
    """The trap that a text links to, if any. Raises Refused, which says what is wrong with it."""
    if not (found := _LINK.search(text)):
        return None
    version, check, body = found[1][:1], found[1][1 : 1 + _CHECK], found[1][1 + _CHECK :]
    newer = say("This link needs a newer release of Empty Squares.")
    if version.isdigit() and int(version) > VERSION:
        raise TooNew(newer)
    if version != str(VERSION) or check != _checksum(body):
        raise Refused(say("This link was cut off or changed on its way."))
    try:
        trap = _read(Reader(body))
    except (ValueError, OverflowError, IllegalMove):
        raise Refused(say("This link is damaged.")) from None
    if trap.language not in languages():
        raise TooNew(newer)
    return trap


def _read(source: Reader) -> Trap:
    def marks(count: int) -> str:
        chosen = (source.choice(len(_COMMON) + 1) for _ in range(count))
        return "".join([_COMMON[n - 1] if n else chr(source.number()) for n in chosen])

    language, rules = source.text(_LONGEST_CODE), Rules(source.number(), bool(source.number()))
    blank = Board.blank(source.number(), source.number())
    square = blank.squares[source.choice(len(blank.squares))]
    answer = marks(max(blank.width, blank.height)).rstrip(BLANK)
    board = Board.parse("\n".join([marks(blank.width) for _ in blank.rows]))
    if square not in board.blanks() or rules.min_word > max(board.width, board.height):
        raise ValueError("there is no question")
    if answer != CLAIMED and not (answer.isalpha() and placements(answer, board, square, rules)):
        raise ValueError("the answer is no word")
    return Trap(language, rules, board, square, answer)


def _checksum(body: str) -> str:
    return to_digits(zlib.crc32(body.encode()), _CHECK)
