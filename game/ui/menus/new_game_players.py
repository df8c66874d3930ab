"""The part of the New game dialog that says who plays."""

from game.players.levels import NAMED_LEVELS, level_description, level_name
from game.rules.setup import DEFAULT_PLAYERS, MAX_INITIALS, MAX_NAME, Player, Setup
from game.rules.state import Seat
from game.table.starting import computer, initials_of
from game.ui.kit.dom import Node, el
from game.ui.kit.forms import Choice, field, select, text_input
from game.words.lexicon import Lexicon

_OPPONENTS = [("person", "A friend", "on this device"), ("computer", "The computer", "five levels")]
_USUAL_LEVEL = 2


class PersonFields:
    """A name and initials. Either may be left blank."""

    def __init__(self, seat: Seat, player: Player, lexicon: Lexicon) -> None:
        self._default, self._lexicon = DEFAULT_PLAYERS[seat], lexicon
        named = player != self._default and not player.level
        chosen = named and player.initials != initials_of(player.name, lexicon)
        self._name = text_input(
            player.name if named else "", maxlength=MAX_NAME, placeholder=self._default.name
        )
        self._initials = text_input(
            player.initials if chosen else "",
            maxlength=MAX_INITIALS,
            aria_label=f"Player {seat + 1} initials",
            autocapitalize="characters",
        )
        self.node: Node = el(
            "div.person",
            field(f"Player {seat + 1} name", self._name),
            field("Initials", self._initials),
            data_seat=seat,
        )

    def refresh(self) -> None:
        """Show the initials that the name gives."""
        self._initials.placeholder = initials_of(self.name, self._lexicon)

    @property
    def name(self) -> str:
        """The name as typed, or the ink's."""
        return " ".join(self._name.value.split()) or self._default.name

    def player(self) -> Player:
        """The person described."""
        initials = "".join(self._initials.value.split())
        return Player(self.name, initials or initials_of(self.name, self._lexicon))


class PlayerFields:
    """The opponent, the names and who starts."""

    def __init__(self, setup: Setup, lexicon: Lexicon) -> None:
        level = next((player.level for player in setup.players if player.level), None)
        self._opponent = Choice("Play against", _OPPONENTS, "computer" if level else "person")
        levels = [(str(number), str(number), level_name(number)) for number in NAMED_LEVELS]
        self._level = Choice("Level", levels, str(level or _USUAL_LEVEL))
        self._level_note = el("p.note", aria_live="polite")
        self._level.node.append(self._level_note)
        self._people = [PersonFields(seat, setup.players[seat], lexicon) for seat in (0, 1)]
        self._first = select([(0, ""), (1, "")], 0)
        self.first_node: Node = field("Who starts", self._first)
        people = el("div.people", *(person.node for person in self._people))
        self.nodes = [self._opponent.node, people, self._level.node]

    @property
    def _chosen_level(self) -> int | None:
        return int(self._level.value) if self._opponent.value == "computer" else None

    def refresh(self) -> None:
        """Show only what the chosen opponent needs."""
        level = self._chosen_level
        self._level.node.hidden = level is None
        self._people[1].node.hidden = level is not None
        self._level_note.textContent = level_description(int(self._level.value))
        for seat, person in enumerate(self._people):
            person.refresh()
            self._first.item(seat).textContent = "The computer" if seat and level else person.name

    def players(self) -> tuple[Player, Player]:
        """The two players. Raises ValueError for a name that cannot be used."""
        level = self._chosen_level
        return self._people[0].player(), computer(level) if level else self._people[1].player()

    @property
    def first(self) -> Seat:
        """Who starts."""
        return int(self._first.value)
