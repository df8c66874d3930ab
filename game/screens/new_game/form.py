"""The New game dialog."""

from collections.abc import Callable
from functools import partial

from game.errors import Refused
from game.online.ticket import new_secret
from game.rules.presets import CLASSIC, FAMILY, PRESETS, SHORT, SPRINT, Preset
from game.screens.forms import Button, Form, Item, Note, Option, pick
from game.screens.new_game.chosen_game import chosen_table
from game.screens.new_game.custom import custom
from game.screens.new_game.draft import GameDraft
from game.screens.new_game.list_presets import FEW_WORDS, can_join, playable
from game.screens.new_game.who_plays import who_plays
from game.screens.routes import Go, ToDialog
from game.screens.shell.session import Session
from game.screens.stage.words_in_view import IN_VIEW
from game.screens.tasks import in_slices
from game.screens.wording.list_name import travels
from game.table.table import Table
from game.text import later, say, say_count, say_in
from game.words.languages import language_of
from game.words.lexicon import Lexicon

# The minutes allow 12 seconds for each turn of a usual game.
_CARDS = {
    SPRINT: (later("Sprint"), later("Some letters are dealt. First to {points} points wins."), 5),
    SHORT: (later("Short"), later("Start from a blank board, and play until it is full."), 10),
    CLASSIC: (
        later("Classic"),
        later("The paper game. As in a word search, PLANET counts even in PLANETX."),
        30,
    ),
    FAMILY: (later("Family"), later("Only everyday words, from three letters."), 5),
}


class NewGame(Form):
    """The choices, as they were left last time, and what Start does."""

    style = "new-game"

    def __init__(
        self,
        session: Session,
        languages: list[str],
        go: Go,
        *,
        has_relays: bool = False,
        public: bool = False,
        way: ToDialog = ToDialog.NEW_GAME,
    ) -> None:
        """With relays, a game on two devices is played online, and not by link."""
        super().__init__()
        self._session, self._go = session, go
        self._starting = False
        self._draft = draft = GameDraft(session.storage, session.settings, languages)
        draft.has_relays, draft.public_relays = has_relays, public
        if way is ToDialog.PLAY_ONLINE:
            draft.choose(opponent="link")
            draft.choose_preset(SPRINT)
        elif way is ToDialog.TWO_PLAYERS:
            draft.choose(opponent="person")
            draft.even_out()
            draft.choose_preset(SHORT)
            if any(e.identity == draft.word_list and e.size <= FEW_WORDS for e in draft.lists):
                draft.word_list = draft.word_list if draft.choices.together else ""
                draft.choose(word_list=draft.word_list)  # so that the list leaves Short as it is
        elif not session.table.watched:
            draft.go_on_from(session.table.game.setup)
        if draft.word_list:
            self.run("", self._load_list)

    def change(self, change: Callable[..., object], *value: object) -> None:
        """A start that still waits for its words was for the choices as they stood."""
        if self._starting:
            self._starting = False
            self.give_up()
        super().change(change, *value)

    def title(self) -> str:
        return say("New game")

    def body(self) -> list[Item]:
        draft = self._draft
        presets = [(preset, _card(preset)) for preset in (draft.list_preset, *PRESETS) if preset]
        label = say_in("which kind", "Game")
        game = pick("preset", label, presets, draft.preset, draft.choose_preset, "presets")
        # A list has a say in the game, so it is chosen first.
        about_list = [*self._way_with_list(), *self._remarks()]
        return [*who_plays(draft, self._words()), *about_list, game, custom(draft)]

    def footer(self) -> list[Item]:
        return [
            Button("cancel", say("Cancel"), self.close),
            Button("start", say("Start"), self._begin, "primary"),
        ]

    def _words(self) -> list[Item]:
        draft = self._draft
        items: list[Item] = []
        if draft.lists:
            lists = [("", say("Built in")), *draft.lists]
            items.append(pick("list", say("Word list"), lists, draft.word_list, self._choose_list))
        if not draft.alone and len(draft.languages) > 1:
            names = [(code, language_of(code).name) for code in draft.languages]
            choose = partial(setattr, draft, "language")
            label = say("Language of the words")
            items.append(pick("language", label, names, draft.language, choose))
        return items

    def _way_with_list(self) -> list[Item]:
        draft = self._draft
        if draft.own and can_join(draft.own):
            in_view = say("with its words in view") if len(draft.own) <= IN_VIEW else ""
            ways = [
                (False, Option(say("Alone"), in_view)),
                (True, Option(say("Together"), say("with the built-in words"))),
            ]
            join = partial(self._take_list, draft.word_list, draft.own)
            return [pick("together", say("Play this list"), ways, draft.together, join, "cards")]
        return []

    def _remarks(self) -> list[Item]:
        draft = self._draft
        remarks: list[Item] = []
        if obstacle := draft.obstacle():
            remarks.append(Note("obstacle", obstacle, "problem"))
        elif draft.own and (draft.list_preset or draft.together):
            unused = len(draft.own) - playable(draft.own, draft.choices.shape)
            text = say_count(
                "{count} word is too long or too short for this game.",
                "{count} words are too long or too short for this game.",
                unused,
            )
            remarks += [Note("unused", text)] if unused else []
        apart = draft.word_list and draft.choices.opponent == "link"
        if apart and not (draft.online and travels(draft.word_list)):
            remarks.append(Note("send-list", say("Your friend needs this word list too.")))
        return remarks

    def _choose_list(self, identity: str) -> None:
        self._take_list(identity, None, self._draft.choices.together)
        self.run("", self._load_list)

    def _take_list(self, identity: str, own: Lexicon | None, together: bool) -> None:
        self._draft.take_list(identity, own, together=together)
        self.report("")

    async def _load_list(self) -> None:
        draft = self._draft
        if draft.word_list and draft.own is None:
            own = await self._session.lists.lexicon(draft.word_list)
            if draft.choices.word_list == draft.word_list:
                draft.own = own  # the remembered board was chosen for it
            else:
                draft.take_list(draft.word_list, own, together=draft.choices.together)

    def _begin(self) -> None:
        self._starting = True
        self.run(say("Loading…"), self._start)

    async def _start(self) -> None:
        draft, session = self._draft, self._session
        await self._load_list()
        if obstacle := draft.obstacle():
            raise Refused(obstacle)
        lexicon = draft.own
        if lexicon is None or draft.together:
            bundled = await session.lists.bundled(draft.language)
            lexicon = await in_slices(bundled.joining(lexicon)) if lexicon else bundled
        secret = new_secret() if draft.online else ""
        sit = partial(
            self._sit, await chosen_table(draft.as_played, lexicon, session.storage, secret)
        )
        live = session.table.game
        if session.storage.saving or live.previous is None or live.over:
            sit()
            return
        detail = say("It could not be saved, so it will be lost when this page is closed.")
        self.ask(say("Leave the game in progress?"), detail, say("Start new game"), sit)

    def _sit(self, table: Table) -> None:
        draft, session = self._draft, self._session
        draft.remember(session.storage)
        session.settings_store.change(word_list=draft.word_list, word_language=draft.language)
        self.close()
        session.sit(table)
        if draft.online:
            self._go(ToDialog.INVITATION)


def _card(preset: Preset) -> Option:
    board = f"{preset.board.width} × {preset.board.height}"
    if preset not in _CARDS:
        return Option(say("For this list"), say("A board and a shortest word that suit it."), board)
    name, line, minutes = _CARDS[preset]
    time = say("about {minutes} min", minutes=minutes)
    return Option(name(), line(points=preset.target), f"{board} · {time}")
