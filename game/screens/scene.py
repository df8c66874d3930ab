"""What the page shows, with no DOM in it. A screen describes a `Scene`, and the stage draws it."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from game.rules.board import Square
from game.rules.game import Game
from game.rules.proof import Proof
from game.rules.state import Seat
from game.screens.question import Question
from game.screens.routes import Route

# The last of the keys, and then the bottom row from left to right. A button keeps its slot, so
# nothing moves under a finger.
Slot: TypeAlias = Literal["key", "undo", "redo", "hint", "third", "second", "first"]


class Action(NamedTuple):
    """A button, which opens a route or calls its screen. An icon shows in place of the label."""

    label: str
    does: Route | Callable[[], object]
    primary: bool = False
    disabled: str = ""  # why it cannot be pressed now
    icon: str = ""
    note: str = ""  # small print under a large button
    repeatable: bool = False  # each half of a double tap counts, as in stepping through a review


class Flag(NamedTuple):
    """A mark of attention on a square. The kind is its ``data-flag``, which the styles draw."""

    kind: str
    spoken: str


class OpenSquare(NamedTuple):
    """A square that a puzzle asks about. The state is its ``data-open``, which the styles draw."""

    state: str
    letter: str  # of its answer
    spoken: str


class WordField(NamedTuple):
    """The field for a typed word."""

    label: str
    text: str  # in capitals
    selections: int = 0  # a word that was refused or filled in is selected, for the next to replace


class Moment(NamedTuple):
    """Something that has just happened, to mark once with a motion and a sound."""

    kind: Literal["claim", "challenge", "end", "low time"]
    seat: Seat | None  # who gains by it, or is short of time. None is a draw
    square: Square | None = None  # where the points fly from
    points: int = 0


class Clocks(NamedTuple):
    """The time that each player has left."""

    seconds: tuple[int, int]
    low: tuple[bool, bool]
    running: Seat | None
    pause: Action | None  # Pause, or None while the clock is not running


class Presence(NamedTuple):
    """Where the other player of an online game is."""

    seat: Seat
    kind: Literal["here", "away", "unreachable"]
    text: str


class Panel:
    """Data for a view of its own in the deck. Each kind is a frozen dataclass."""


class Miniature(NamedTuple):
    """A small picture of a board."""

    width: int
    height: int
    marks: tuple[tuple[Square, str, Seat | None], ...]


class Card(NamedTuple):
    """A button of Home. Its picture is a board, a face or else its action's icon."""

    key: str
    action: Action
    board: Miniature | None = None
    face: str = ""
    week: tuple[bool, ...] = ()  # whether each of the last seven daily puzzles was solved


class Front(NamedTuple):
    """What Home shows."""

    cards: tuple[Card, ...]
    ways: tuple[Card, ...]
    leading: str  # a card's key

    def actions(self) -> dict[str, Action]:
        return {card.key: card.action for card in self.cards + self.ways}


class Scene(NamedTuple):
    """Everything on the stage. Any text may hold a `Word`, which is tapped for its meaning."""

    game: Game
    headline: str
    detail: str = ""
    problem: bool = False  # the detail is a refusal
    reason: str = ""  # why a button is disabled, if the detail is about something else
    offer: Action | None = None  # a small button beside the detail
    word_field: WordField | None = None  # it takes the headline's place
    question: Question | None = None

    selected: Square | None = None
    flags: Mapping[Square, Flag] = {}  # the last is kept in sight, if no square is selected
    open: Mapping[Square, OpenSquare] = {}
    room: frozenset[Square] = frozenset()  # shaded: where a word could lie
    proof: Proof | None = None  # drawn through the grid. It may run off the board
    rings: tuple[Proof, ...] = ()  # the words that lie complete, at the end of a game
    tentative: bool = False  # that word is only being tried
    writable: frozenset[Square] | None = None  # a tap writes its letter there. The rest are faint
    notes: Mapping[Square, str] = {}  # the letters of the player's words in mind
    hidden: bool = False  # the board is covered, while the clock is paused

    # The deck shows a panel with any large buttons under it, or else the letter keys.
    panel: Panel | None = None
    answers: tuple[Action, ...] = ()
    letters: str = ""  # the keys to show, if not the whole alphabet
    keys_live: bool = False
    actions: Mapping[Slot, Action] = {}
    ways_in: bool = False  # on a first visit: Two players, Play the computer and the rest show

    title: str = ""  # for a screen other than play: shown with a way back to the game
    home: Front | None = None  # it takes the place of all the rest
    scores: bool = True
    clocks: Clocks | None = None
    presence: Presence | None = None
    caption: str = ""  # the last move
    remark: str = ""  # what the computer says about it
    moment: Moment | None = None  # marked when it is another object than the last scene's
    ink: Seat | None = None  # the controls' colour, if not that of the player to act
    facing: Seat | None = None  # who has the controls, when the players sit face to face
    awake: bool = False  # a game is under way, so the device should not sleep
    spoken: str = ""  # read out when it changes; the headline and detail if empty
