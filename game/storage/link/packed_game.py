"""Packs a game into few characters, by leaving out all that the reader can work out.

Each ``_put`` function has a ``_get`` function that reads the same choices in the same order.
"""

from game.rules.board import BLANK, CLAIMED, DIRECTIONS, Square
from game.rules.game import Game
from game.rules.moves import (
    Accept,
    Allow,
    Claim,
    Concede,
    Decline,
    Doubt,
    Forfeit,
    Move,
    Pass,
    Prove,
    Proving,
    Refute,
    Resign,
    Timeout,
    Write,
)
from game.rules.proof import Proof
from game.rules.record import write_record
from game.rules.state import State, advance, first_state
from game.storage.link.digits import Reader, Writer
from game.storage.link.packed_setup import SIDES, get_setup, put_setup
from game.work import Work

# The two likely kinds of move, by what awaits an answer. Any other kind takes a second choice.
_USUAL: dict[str | None, tuple[type[Move], type[Move]]] = {
    None: (Write, Claim),
    "claim": (Accept, Refute),
    "doubt": (Concede, Prove),
}
_UNUSUAL = (None, Pass, Doubt, Resign, Allow, Timeout, Decline, Forfeit)  # None ends the moves
_UNUSUAL_IN_VERSION = {1: 5, 2: 6, 3: 6}  # how many of them an older link knew
_MOVES_A_STEP = 25


def packing(game: Game, out: Writer) -> Work[None]:
    """Write a game's setup and moves."""
    history, moves = game.history, game.moves
    used = "".join([*game.setup.board.rows, *map(_letters_of, moves)])
    alphabet = "".join(sorted(set(used) - {BLANK, CLAIMED}))
    _put_alphabet(out, alphabet)
    put_setup(out, game.setup, alphabet)
    for count, (before, move) in enumerate(zip(history, [*moves, None], strict=True), 1):
        _put_move(out, move, before.state, alphabet)
        if count % _MOVES_A_STEP == 0:
            yield


def unpacking(source: Reader, version: int) -> Work[str]:
    """The record of the game that `packing` wrote. Raises ValueError if it wrote no such thing."""
    alphabet = _get_alphabet(source)
    setup = get_setup(source, alphabet, version)
    state, moves = first_state(setup), []
    while move := _get_move(source, state, alphabet, version):
        state = advance(state, move, setup)
        moves.append(move)
        if len(moves) % _MOVES_A_STEP == 0:
            yield
    return write_record(setup, moves)


def _letters_of(move: Move) -> str:
    match move:
        case Write(_, letters) | Allow(letters) | Proving(Proof(letters)):
            return letters
    return ""


def _put_alphabet(out: Writer, alphabet: str) -> None:
    out.number(len(alphabet))
    for before, letter in zip(f"@{alphabet}", alphabet, strict=False):
        out.number(ord(letter) - ord(before) - 1)


def _get_alphabet(source: Reader) -> str:
    code, letters = ord("@"), []
    for _ in range(source.number()):
        code += source.number() + 1
        if code > 0x10FFFF or not chr(code).isalpha():
            raise ValueError("its alphabet holds more than letters")
        letters.append(chr(code))
    return "".join(letters)


def _put_move(out: Writer, move: Move | None, state: State, alphabet: str) -> None:
    kind, usual = move and type(move), _USUAL[state.pending and state.pending.kind]
    out.choice(usual.index(kind) if kind in usual else 2, 3)
    if kind not in usual:
        out.choice(_UNUSUAL.index(kind), len(_UNUSUAL))
    letters = _letters_of(move) if move else ""
    match move:
        case Write(square) | Claim(square):
            blanks = state.board.blanks()
            out.choice(blanks.index(square), len(blanks))
        case Allow(word):
            out.choice(len(word), SIDES)
        case Proving(proof):
            letters = _put_place(out, proof, state)
    for letter in letters:
        out.choice(alphabet.index(letter), len(alphabet))


def _get_move(source: Reader, state: State, alphabet: str, version: int) -> Move | None:
    usual, choice = _USUAL[state.pending and state.pending.kind], source.choice(3)
    unusual = _UNUSUAL_IN_VERSION.get(version, len(_UNUSUAL))
    kind = usual[choice] if choice < 2 else _UNUSUAL[source.choice(unusual)]

    def filled(pattern: str) -> str:
        return "".join(
            [m if m.isalpha() else alphabet[source.choice(len(alphabet))] for m in pattern]
        )

    if kind is Write or kind is Claim:
        blanks = state.board.blanks()
        square = blanks[source.choice(len(blanks))]
        return Claim(square) if kind is Claim else Write(square, filled(BLANK))
    if kind is Allow:
        return Allow(filled(BLANK * source.choice(SIDES)))
    if kind is Refute or kind is Prove:
        place = _get_place(source, state)
        proof = place._replace(word=filled(place.word))
        return Refute(proof) if kind is Refute else Prove(proof)
    return kind() if kind else None


def _put_place(out: Writer, proof: Proof, state: State) -> str:
    """Write where a proof lies, and give those of its letters that the board does not show."""
    down = DIRECTIONS.index(proof.direction)
    _, line, index = _line(state, down)
    start = proof.start[down]
    out.choice(down, 2)
    out.choice(start, index + 1)
    out.choice(start + len(proof.word) - index - 1, len(line) - index)
    return "".join(
        [own for own, mark in zip(proof.word, line[start:], strict=False) if own != mark]
    )


def _get_place(source: Reader, state: State) -> Proof:
    """Read where a proof lies. Its word is the marks under it, with the blanks still to fill."""
    down = source.choice(2)
    square, line, index = _line(state, down)
    start = source.choice(index + 1)
    end = index + 1 + source.choice(len(line) - index)
    return Proof(line[start:end], square.step(DIRECTIONS[down], start - index), DIRECTIONS[down])


def _line(state: State, down: int) -> tuple[Square, str, int]:
    """The claimed or doubted square, its row or column, and its place along that line."""
    assert state.pending is not None
    column, row = square = state.pending.square
    return square, state.board.columns[column] if down else state.board.rows[row], square[down]
