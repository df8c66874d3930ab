"""The live table, and the device that keeps it."""

import asyncio
from contextlib import suppress

from game import late
from game.changes import Changes
from game.errors import Refused, Unavailable
from game.rules.setup import Setup
from game.screens.shell.notices import OUTDATED, Notices
from game.screens.tasks import in_slices, spawn
from game.screens.wording.list_name import list_is_missing, list_name, own_list, travels
from game.storage.games.library import GAMES, Library, current, set_current
from game.storage.games.loading import GameLoader
from game.storage.lists.own_lists import Fetch, OwnLists, Progress, WordStore
from game.storage.settings import Settings, SettingsStore
from game.storage.stores import RetryingStorage, Storage, set_aside
from game.storage.visit import last_visit, note_visit
from game.table.seats import Status
from game.table.starting import paper_game
from game.table.table import Table
from game.text import language, say, sentences
from game.words.languages import ENGLISH, languages
from game.words.lexicon import Lexicon
from game.work import finish


class Session:
    """Knows which game is the live one, and finds it again on the next visit."""

    table: Table

    def __init__(self, storage: Storage, tab: Storage, words: WordStore, fetch: Fetch) -> None:
        """``tab`` lasts as long as this tab does, so that a reload keeps the tab's own game."""
        self.storage, self.tab = RetryingStorage(storage), RetryingStorage(tab)
        self.library = Library(self.storage)
        self.settings_store = SettingsStore(self.storage)
        self.lists = OwnLists(self.storage, words, in_slices, self._fetch_in_view)
        self.loader = GameLoader(self.library, self.lists)
        self._fetch = fetch
        self.notices = Notices()
        self.changes = Changes()  # of the table or the settings
        self.seated = Changes()  # another table is the live one
        self._key = ""  # the live game's, which changes if it becomes a copy
        self._list_names: dict[tuple[str, ...], str] = {}
        self.settings_store.changes.listen(self._settings_changed)
        self.storage.changes.listen(self._report_storage)
        self._report_storage()

    @property
    def settings(self) -> Settings:
        """The settings in force."""
        return self.settings_store.current

    def list_name(self, setup: Setup) -> str:
        """What a game's word list is called. Every draw asks, so the last answer is kept."""
        key = setup.id, setup.word_list, setup.extra_words, language()
        if key not in self._list_names:
            self._list_names = {key: list_name(self.storage, setup)}
        return self._list_names[key]

    async def start(self) -> None:
        """Find the game in progress. A first visit gets the paper game."""
        self._look_aside()
        table = None
        try:
            if key := self._last_played():
                table = finish(self.library.opening(key, await self.loader.words_for(key)))
                set_current(self.tab, key)
        except Refused as error:
            kept = say("It is kept as it is, under My games.")
            self.notices.warn("damaged", sentences(str(error), kept))
        self._take(table or paper_game(await self.usual_words()))
        if not (table or self.notices.banners):
            self._save()  # so that a second tab joins this game, and not another

    async def usual_words(self) -> Lexicon:
        """The bundled list that was last chosen. If it cannot be had, English, with a notice."""
        try:
            return await self.lists.bundled(self.settings.words_in)
        except Unavailable as error:
            self.notices.notify(sentences(str(error), say("English words are used for now.")))
            return Lexicon.bundled()

    async def _fetch_in_view(self, code: str, progress: Progress | None) -> None:
        """A download shows in a banner, unless it is given somewhere else to report."""

        def show(fraction: float) -> None:
            percent = 20 * int(5 * fraction)  # in few steps, as a screen reader says each
            self.notices.warn("fetching", say("Fetching the words… {percent}%", percent=percent))

        try:
            await self._fetch(code, progress or show)
        except Unavailable as error:
            if code not in languages():
                raise
            if code == self.settings.word_language:  # or all that needs words would fail alike
                self.settings_store.change(word_language="")
            lacking = say("The word list “{name}” is not here yet.", name=languages()[code].name)
            raise Unavailable(sentences(lacking, str(error))) from error
        finally:
            self.notices.warn("fetching", "")

    def _last_played(self) -> str:
        for key in dict.fromkeys([current(self.tab), current(self.storage)]):
            if key and self.library.text(key) is not None:
                return key
        games, faults = finish(self.library.listing())
        return next(iter(games or faults), "")

    def sit(self, table: Table, *, chosen: bool = True) -> None:
        """Make this the live game, save it and show it."""
        if chosen and table.unchosen:
            note_visit(self.storage, begun=table.key)
        left = self.table
        left.stop_clock()
        left.changes.forget(self._table_changed)
        self._take(table)
        self.library.release(left)
        self._save()
        self.notices.warn("link", "")  # one that would not open is no longer news
        self.seated.announce()
        self.changes.announce()

    def _take(self, table: Table) -> None:
        self.table = table = self.library.hold(table)
        self._key, table.device_hints, self._list_names = table.key, self.settings.hints, {}
        table.begun = table.key == last_visit(self.storage).begun
        table.changes.listen(self._table_changed)
        self._report()

    def _save(self) -> None:
        self.library.save(self.table)
        self._point_to_table()

    def _table_changed(self) -> None:
        self._point_to_table()
        self._report()
        self.changes.announce()

    def _point_to_table(self) -> None:
        """This is on the path of every tap."""
        key, self._key = self._key, self.table.key
        set_current(self.storage, self._key)
        set_current(self.tab, self._key)
        if key != self._key:
            self.notices.notify(say("This game changed elsewhere too, so yours goes on as a copy."))

    def _report(self) -> None:
        game, missing = self.table.game, ""
        coming = (remote := self.table.remote) and remote.status is not Status.BY_LINK
        if not (game.has_its_words or game.over) and coming and travels(own_list(game.setup)):
            missing = say("This game’s word list is on its way from your friend.")
        elif not (game.has_its_words or game.over):
            missing = sentences(
                list_is_missing(self.storage, game.setup),
                say("Ask your friend for its file, and add it under Word lists.")
                if self.table.remote
                else say("Add it under Word lists to play on.")
                if self.table.waits_for_words
                else say("Until you add it under Word lists, the built-in list judges new moves."),
            )
        self.notices.warn("word list", missing)

    def _report_storage(self) -> None:
        unsaved = say(
            "Changes are not being saved, because the browser’s storage is blocked or full."
            " You can play on, and keep a game as a link or a file with Share."
            " To make room, delete finished games in My games."
        )
        self.notices.warn("saving", "" if self.storage.saving else unsaved)
        if self.storage.outdated:
            outdated = say("The game has been updated. Reload the page to carry on.")
            self.notices.warn(OUTDATED, outdated)

    def report_journal(self, working: bool) -> None:
        """The journal that makes a save outlast a crash has stopped working, or works again."""
        risk = say("This browser blocks part of its storage, so a crash may lose the last moves.")
        self.notices.warn("journal", risk if self.storage.saving and not working else "")

    def stored_elsewhere(self, key: str | None) -> None:
        """Another tab has written under a key. None stands for any."""
        if key is None or key.startswith(GAMES):
            self.library.stored_elsewhere(key and key.removeprefix(GAMES))
        if key is None or not key.startswith(GAMES):
            self.settings_store.reload()
            self._look_aside()

    def _look_aside(self) -> None:
        async def bring_back() -> None:
            with suppress(Unavailable):  # it stays where it is until the next visit
                await late.loaded()
                from game.storage.backup.restoring import merge_back

                await merge_back(self.storage, self._show_stored)

        if set_aside(self.storage):
            spawn(bring_back())

    def _show_stored(self) -> None:
        self.settings_store.reload()
        self.changes.announce()

    def _settings_changed(self) -> None:
        self.table.device_hints = self.settings.hints
        self.changes.announce()

    async def switch_to(self, key: str) -> None:
        """Make a stored game the live one. Raises Refused if it cannot be opened."""
        self.table.stop_clock()
        table = await self.loader.load(key)
        await asyncio.sleep(0)  # drawing a whole board is enough for one task
        self.sit(table)

    def leave(self, *keys: str) -> None:
        """If one of these is the live game, have a new one take its place."""
        if self.table.key in keys:
            lexicon = Lexicon.bundled(self.table.game.word_list.language or ENGLISH)
            self.sit(paper_game(lexicon), chosen=False)

    def delete(self, *keys: str) -> None:
        """Forget games."""
        self.leave(*keys)
        self.library.delete(*keys)
        self.notices.warn("damaged", "")  # it points to My games, where the player now is

    async def keep_list(self, identity: str, name: str, pieces: list[bytes]) -> bool:
        """Add a list as `OwnLists.keep` does, and give it to the live game if that lacked it."""
        kept, game = await self.lists.keep(identity, name, pieces), self.table.game
        if identity in (game.setup.word_list, game.setup.extra_words) and not game.has_its_words:
            await self.switch_to(self.table.key)
        return kept
