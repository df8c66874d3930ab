"""The game that New game would start now."""

from dataclasses import replace
from typing import Any

from game.rules.presets import PRESETS, SHORT, SPRINT, Preset
from game.rules.setup import Setup
from game.rules.state import Seat
from game.screens.forms import tidied
from game.screens.new_game.list_presets import (
    can_join,
    playable,
    preset_for_joined_list,
    preset_for_list,
)
from game.screens.progress.ladder import Star, opening_level, stars
from game.screens.wording.opponents import Character
from game.storage.choices import MATCH_ME, GameChoices, Opponent
from game.storage.lists.catalogue import catalogue
from game.storage.player import current_player, set_player
from game.storage.results import Results
from game.storage.settings import Settings
from game.storage.stores import Storage
from game.study.results import name_against_computer
from game.text import say
from game.words.languages import ENGLISH
from game.words.lexicon import Lexicon

_SHAPE = {"preset", "width", "height", "min_word", "whole_words", "everyday", "target", "dealt"}


class GameDraft:
    """The choices so far, and the words that they are for."""

    def __init__(self, storage: Storage, settings: Settings, languages: list[str]) -> None:
        self.languages = languages
        self.has_relays = False  # then a game on two devices is online, and not by link
        self.public_relays = False
        self.choices = GameChoices.load(storage) or GameChoices()
        self._last, self._player = self.choices, current_player(storage)
        self._results = Results(storage).counted()
        self._chosen: set[str] = set()  # the choices made since the dialog opened
        if self.choices.opponent != "person" or not any(self.choices.names):
            self.choices = self.choices.led_by(self._player)
        self.language = settings.words_in if settings.words_in in languages else ENGLISH
        self.lists = catalogue(storage)
        self.word_list = settings.word_list if settings.word_list in dict(self.lists) else ""
        self.own: Lexicon | None = None  # that list, once it is loaded
        if self.choices.word_list and not self.word_list:
            self.choices = replace(self.choices.shaped(SHORT), word_list="")
        self.choices = replace(self.choices, level=opening_level(self.choices.level, self.stars))

    @property
    def stars(self) -> dict[Character, Star]:
        """Those of the name in Your name."""
        typed = self.choices.opponent != "person"
        name = tidied(self.choices.names[0]) if typed else self._player
        return stars(self._results, name_against_computer(name))

    def go_on_from(self, setup: Setup) -> None:
        """Open on the computer if the game on the board, which a tap may have begun, is with it."""
        for player in setup.players:
            if player.level:
                self.choose_opponent("computer")
                level = MATCH_ME if player.matched else player.level
                self.choices = replace(self.choices, level=opening_level(level, self.stars))

    def choose_opponent(self, opponent: Opponent) -> None:
        """Until they are changed, the names and the game are those last used with its kind."""
        last, untouched = self._last, self._chosen <= {"opponent", "level"}
        if untouched and last.opponent == opponent == "person":
            self.choices = replace(last, level=self.choices.level)
        self.choose(opponent=opponent)
        if self.online and not self.list_preset:
            self.choose_preset(SPRINT)
        if opponent == "computer" and not (self.word_list or self._chosen & _SHAPE):
            self.choices = self.choices.shaped(last.computer_shape)

    def choose(self, **changes: Any) -> None:
        before, self.choices = self.choices, replace(self.choices, **changes)
        self._chosen.update(changes)
        if self.choices.opponent != "person" and "names" not in self._chosen:
            self.choices = self.choices.led_by(self._player)
        if (before.opponent, before.names) != (self.choices.opponent, self.choices.names):
            self.even_out()

    def even_out(self) -> None:
        """Drop the handicaps that are left from the last game: they were for other players."""
        hints, minutes = self.choices.hints, max(self.choices.minutes)
        even: dict[str, Any] = {
            "head_start": (0, 0),
            "hints": hints if hints and hints[0] == hints[1] else None,
            "minutes": (minutes, minutes),
        }
        self.choices = replace(self.choices, **{n: even[n] for n in even.keys() - self._chosen})

    def choose_for(self, seat: Seat, name: str, value: object) -> None:
        """Change one player's half of a choice."""
        pair = getattr(self.choices, name)
        self.choose(**{name: (pair[0], value) if seat else (value, pair[1])})

    def choose_preset(self, preset: Preset) -> None:
        """Take a preset's board and words, and leave every other choice as it is."""
        self._chosen.add("preset")
        self.choices = self.choices.shaped(preset)

    @property
    def online(self) -> bool:
        """Whether the game is to be played online."""
        return self.has_relays and self.choices.opponent == "link"

    @property
    def as_played(self) -> GameChoices:
        """The choices, but for the name of an online friend, who will give their own."""
        choices = self.choices
        names, initials = (choices.names[0], ""), (choices.initials[0], "")
        return replace(choices, names=names, initials=initials) if self.online else choices

    @property
    def together(self) -> bool:
        """Whether a short list is to be played with a bundled one."""
        return self.own is not None and self.choices.together and can_join(self.own)

    @property
    def alone(self) -> bool:
        """Whether an imported list is to be played by itself."""
        return bool(self.word_list) and not self.together

    @property
    def list_preset(self) -> Preset | None:
        """The game that suits a short list, in the way that it is to be played."""
        if self.own is None:
            return None
        return (preset_for_joined_list if self.together else preset_for_list)(self.own)

    @property
    def preset(self) -> Preset | None:
        """The preset that the choices amount to."""
        shape = self.choices.shape[1:]
        return next((one for one in (self.list_preset, *PRESETS) if one and one[1:] == shape), None)

    def take_list(self, identity: str, own: Lexicon | None, *, together: bool) -> None:
        """Play with another list, or in another way, on a board that suits it."""
        if self.list_preset and self.preset == self.list_preset:
            self.choose_preset(SHORT)
        self.word_list, self.own = identity, own
        self.choose(together=together)
        self.choose(word_list=identity if self.list_preset else "")
        if self.list_preset:
            self.choose_preset(self.list_preset)

    def remember(self, storage: Storage) -> None:
        """Keep the choices for next time."""
        choices, preset = self.choices, self.preset
        player = self._player if choices.opponent == "person" else tidied(choices.names[0])
        set_player(storage, player)
        if choices.opponent == "computer" and preset and preset in PRESETS:
            choices = replace(choices, computer_preset=preset.key)
        choices.save(storage)

    def obstacle(self) -> str:
        """Why no word could be played, if that is so."""
        if self.own and self.alone and not playable(self.own, self.choices.shape):
            return say("No word of this list fits. Change the board or the shortest word.")
        return ""
