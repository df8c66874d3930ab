"""The Settings dialog. A change applies at once."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import TypeAlias

from game.screens.forms import Button, Form, Item, Option, Pick, Toggle, pick
from game.screens.routes import Go, ToDialog
from game.storage.settings import SettingsStore
from game.text import say, say_in

# Turns the page to a language, or with "" to the device's. Raises Unavailable if it cannot be had.
Speak: TypeAlias = Callable[[str], Awaitable[None]]


class SettingsForm(Form):
    """The device's choices."""

    style = "settings"

    def __init__(
        self,
        settings: SettingsStore,
        languages: Mapping[str, str],
        speak: Speak,
        print_sheet: Callable[[], None],
        go: Go,
    ) -> None:
        super().__init__()
        self._settings, self._languages, self._speak = settings, languages, speak
        self._print_sheet, self._go = print_sheet, go

    def title(self) -> str:
        return say("Settings")

    def body(self) -> list[Item]:
        settings = self._settings.current
        languages = [("", say("Automatic")), *self._languages.items()]
        themes = [("auto", say("Automatic")), ("light", say("Light")), ("dark", say("Dark"))]
        hints = [
            ("off", say("Never")),
            ("computer", say("Against the computer")),
            ("on", say("Always")),
        ]
        layouts = [
            ("alphabet", say("A to Z")),
            ("keyboard", say_in("layout of the keys", "Keyboard")),
        ]
        patterns = say("Hatching and corner marks tell the players apart without colour.")
        across = say("For a tablet flat on the table: each player has an edge.")
        turning = say("Face to face, it turns to the player to act.")
        return [
            pick(
                "language",
                say("Language of the page"),
                languages,
                settings.language,
                self._choose_language,
            ),
            self._cards("theme", say("Theme"), themes),
            self._cards("hints", say("Hints"), hints),
            self._cards("key_layout", say("Letter keys"), layouts),
            self._toggle("sound", say("Sound"), ""),
            self._toggle("patterns", say("Patterns"), patterns),
            self._toggle("face_to_face", say("Face to face"), across),
            self._toggle("turn_sheet", say("Turn the sheet"), turning),
        ]

    def footer(self) -> list[Item]:
        return [
            Button("lists", say("Word lists"), self.closing(self._go, ToDialog.WORD_LISTS)),
            Button("print", say("Print"), self._print_sheet),
            Button("done", say("Done"), self.close, "primary"),
        ]

    def _cards(self, name: str, label: str, options: Iterable[tuple[str, Option | str]]) -> Pick:
        value, change = getattr(self._settings.current, name), partial(self._change, name)
        return pick(name, label, options, value, change, "cards")

    def _toggle(self, name: str, label: str, note: str) -> Toggle:
        value = getattr(self._settings.current, name)
        return Toggle(name, label, note, value, partial(self._change, name))

    def _change(self, name: str, value: object) -> None:
        self._settings.change(**{name: value})

    def _choose_language(self, code: str) -> None:
        async def speak() -> None:
            await self._speak(code)  # first, so that a language that cannot be had is not kept
            self._settings.change(language=code)
            self._settings.changes.announce()  # the page may have spoken another language

        self.run("", speak, uninterruptible=True)
