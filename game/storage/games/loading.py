"""Opens a saved game together with the words that it is played with."""

from contextlib import suppress
from dataclasses import replace

from game.errors import PlayerError, Refused
from game.rules.record import parse_record
from game.storage.games.library import Library
from game.storage.lists.own_lists import OwnLists
from game.table.table import Table
from game.words.lexicon import Lexicon


class GameLoader:
    """Gives the table of any game in the library."""

    def __init__(self, library: Library, lists: OwnLists) -> None:
        self.library, self._lists = library, lists

    async def load(self, key: str) -> Table:
        """A saved game, replayed in slices. Raises Refused, which says what is wrong."""
        return await self._lists.pace(self.library.opening(key, await self.words_for(key)))

    async def words_for(self, key: str) -> Lexicon:
        """A saved game's words, or what stands in for them. Raises Refused if nothing can."""
        saved = self.library.read(key)
        try:
            setup = parse_record(saved.record).setup
        except Refused:
            return Lexicon.bundled()  # opening the game then reports the damage
        with suppress(PlayerError):
            return await self._lists.for_setup(setup)
        # A game opens without an imported list, but English is no stand-in for another language.
        try:
            if setup.language:
                return await self._lists.for_setup(replace(setup, extra_words=""))
        except PlayerError as error:
            if saved.to_act is not None:
                raise Refused(str(error)) from None
        written = [line[-1] for line in saved.played.splitlines() if line.startswith("write")]
        return self._lists.stand_in(setup.word_list, "".join([*setup.board.rows, *written]))
