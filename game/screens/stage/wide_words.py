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
    """The wide words of one game. Only a game with all the words of a bundled language has any."""

    def __init__(self, game: Game, fetch: FetchWide) -> None:
        self._fetch, self._language = fetch, game.word_list.language
        self.words: Container[str] = ()
        self.missing = bool(self._language) and game.has_its_words and not game.setup.everyday

    async def load(self) -> None:
        """Try to fetch them. If that fails they stay `missing`, and the next call tries again."""
        try:
            async with asyncio.timeout(_PATIENCE):
                self.words = await self._fetch(self._language)
        except (Unavailable, TimeoutError):
            return
        self.missing = False
