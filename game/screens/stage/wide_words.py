"""The rare words that count only when a person shows them. They are fetched on first need."""

import asyncio
from collections.abc import Awaitable, Callable, Container
from typing import TypeAlias

from game.errors import Unavailable
from game.rules.game import Game
from game.words.lexicon import Lexicon

FetchWide: TypeAlias = Callable[[str], Awaitable[Lexicon]]  # by a language's code

_PATIENCE = 8  # seconds


class WideWords:
    """The wide words of one game. Only a game in a bundled language has any."""

    def __init__(self, game: Game, fetch: FetchWide) -> None:
        self._fetch, self._language = fetch, game.word_list.language
        self._everyday = game.setup.everyday
        self.real: Container[str] = ()  # in a game of everyday words too, to say why one is refused
        self.missing = bool(self._language) and game.has_its_words

    @property
    def words(self) -> Container[str]:
        """Those that count."""
        return () if self._everyday else self.real

    async def load(self) -> None:
        """Try to fetch them. If that fails they stay `missing`, and the next call tries again."""
        try:
            async with asyncio.timeout(_PATIENCE):
                self.real = await self._fetch(self._language)
        except (Unavailable, TimeoutError):
            return
        self.missing = False
