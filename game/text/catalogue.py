"""Looks messages up in the current language. English is the source, and needs no catalogue."""

from typing import Protocol

from game.text.rich import filled


class Translations(Protocol):
    """The part of `gettext.GNUTranslations` that the game uses."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


class _English:
    def gettext(self, message: str) -> str:
        return message

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return singular if count == 1 else plural

    def pgettext(self, context: str, message: str) -> str:
        return message


class _Current:
    code = "en"
    translations: Translations = _English()


def use(code: str = "en", translations: Translations | None = None) -> None:
    """Speak this language from now on."""
    _Current.code, _Current.translations = code, translations or _English()


def language() -> str:
    """The code of the language that the page speaks, which need not be that of the words."""
    return _Current.code


def say(message: str, /, **fields: object) -> str:
    """A message in the current language: ``say("{name} to play", name=name)``."""
    text = _Current.translations.gettext(message)
    return filled(text, fields) if fields else text


def say_in(context: str, message: str, /, **fields: object) -> str:
    """`say`, for English that has several senses, or that a translator could not place."""
    return filled(_Current.translations.pgettext(context, message), fields)


def say_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """A message whose form depends on a number, which is its field ``count``."""
    text = _Current.translations.ngettext(singular, plural, count)
    digits = f"{count:,}"
    if count >= 1000:
        digits = digits.replace(",", say_in("between thousands", ","))
    return filled(text, {"count": digits, **fields})


class Message:
    """A message that is translated when it is called, for tables that are made at import time."""

    __slots__ = ("_source",)

    def __init__(self, source: str) -> None:
        self._source = source

    def __call__(self, **fields: object) -> str:
        return filled(_Current.translations.gettext(self._source), fields)


def later(message: str, /) -> Message:
    """Mark a message for the catalogue, to be said later."""
    return Message(message)
