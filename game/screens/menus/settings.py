"""The Settings dialog. A change applies at once."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from game.screens.forms import Button, Form, Item, Option, Pick, Toggle, pick
from game.screens.shell.session import Session
from game.text import say, say_in

# Turns the page to a language, or with "" to the device's. Raises Unavailable if it cannot be had.
Speak: TypeAlias = Callable[[str], Awaitable[None]]


def change_setting(session: Session, name: str, value: Any) -> None:
    """Use and keep one setting."""
    session.save_settings(replace(session.settings, **{name: value}))


class SettingsForm(Form):
    """The device's choices."""

    def __init__(
        self,
        session: Session,
        languages: Mapping[str, str],
        speak: Speak,
    ) -> None:
        super().__init__()
        self._session, self._languages, self._speak = session, languages, speak

    def title(self) -> str:
        return say("Settings")

    def body(self) -> list[Item]:
        settings = self._session.settings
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
            self._toggle("face_to_face", say("Face to face"), across),
            self._toggle("turn_sheet", say("Turn the sheet"), turning),
        ]

    def footer(self) -> list[Item]:
        return [Button("done", say("Done"), self.close, "primary")]

    def _cards(self, name: str, label: str, options: Iterable[tuple[str, Option | str]]) -> Pick:
        value, change = (
            getattr(self._session.settings, name),
            partial(change_setting, self._session, name),
        )
        return pick(name, label, options, value, change, "cards")

    def _toggle(self, name: str, label: str, note: str) -> Toggle:
        value = getattr(self._session.settings, name)
        return Toggle(name, label, note, value, partial(change_setting, self._session, name))

    def _choose_language(self, code: str) -> None:
        async def speak() -> None:
            await self._speak(code)  # first, so that a language that cannot be had is not kept
            change_setting(self._session, "language", code)
            self._session.changes.announce()

        self.run("", speak, firm=True)
