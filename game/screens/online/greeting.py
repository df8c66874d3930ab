"""The dialog that meets whoever opens an invitation."""

from functools import partial

from game.rules.game import Game
from game.rules.setup import DEFAULT_PLAYERS, MAX_NAME
from game.screens.forms import Button, Entry, Form, Item, Note, tidied
from game.screens.new_game.who_plays import privacy_line
from game.screens.online.joining import SeatLink
from game.screens.wording.names import name
from game.screens.wording.narration import rules_line
from game.storage.player import current_player, set_player
from game.storage.stores import Storage
from game.text import say
from game.words.languages import languages
from game.words.lexicon import Lexicon


class Greeting(Form):
    """Who invites the reader and to what."""

    style, focus = "saves greeting", "join"

    def __init__(self, link: SeatLink, storage: Storage, public: bool) -> None:
        super().__init__()
        self._link, self._storage = link, storage
        self._start, self._seat = Game.start(link.setup, Lexicon.bundled()), link.seat
        self._name, self._public = current_player(storage), public

    def title(self) -> str:
        if self._start.setup.players[1 - self._seat] in DEFAULT_PLAYERS:
            return say("A friend invites you to play")
        return say("{name} invites you to play", name=name(self._start, 1 - self._seat))

    def body(self) -> list[Item]:
        setup = self._start.setup
        language = languages().get(setup.language)
        pitch = say(
            "Take turns to write letters. Score by spotting squares that no word can reach."
        )
        to_the_host = say(
            "If you sent this invitation, joining would take your friend’s seat. To bring your own"
            " here, choose Share and My other device where you began the game."
        )
        rename = partial(setattr, self, "_name")
        return [
            Note("pitch", pitch, ""),
            Note("rules", rules_line(self._start, language.name if language else ""), ""),
            Entry("name", say("Your name"), self._name, rename, say("optional"), MAX_NAME, "join"),
            Note("relays", privacy_line(public=self._public)),
            Note("host", to_the_host),
        ]

    def footer(self) -> list[Item]:
        join = partial(self.run, say("Joining…"), self._joining, uninterruptible=True)
        return [Button("join", say("Join"), join, "primary")]

    async def _joining(self) -> None:
        own = tidied(self._name)[:MAX_NAME].strip()
        await self._link.open(own)
        set_player(self._storage, own)
        self.close()
