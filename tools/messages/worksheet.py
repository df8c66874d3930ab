"""Messages as short numbered lines, which are quicker to answer than a .po file is to edit."""

import re
import zlib
from collections.abc import Iterable, Iterator

from babel.messages import Catalog, Message

from tools.messages.catalogues import english, fault, key, messages, translation

BETWEEN_FORMS = " | "
_NOTE = re.compile(r"\s+\[[^]]*\]$")
_UNBROKEN = re.compile(" (?=[?!:;»%])|(?<=«) |~")


def number(message: Message) -> str:
    """A name that stays the same while other messages come and go."""
    return f"{zlib.crc32(repr(key(message)).encode()) % 16**6:06x}"


def lines(chosen: Iterable[Message]) -> Iterator[str]:
    """Each message under the first file that says it, with its translation if it has one."""
    file = ""
    for message in chosen:
        if message.locations[0][0] != file:
            file = message.locations[0][0]
            yield f"# {file}"
        notes = [*filter(None, [message.context]), *message.auto_comments]
        note = f"  [{' '.join(notes)}]" if notes else ""
        done = f"  => {_shown(translation(message))}" if any(translation(message)) else ""
        yield f"{number(message)} {_shown(english(message))}{note}{done}"


def merge(catalogue: Catalog, answers: str) -> list[str]:
    """Take each sound line of ``number translation``. Gives what is wrong with the others."""
    by_number = {number(message): message for message in messages(catalogue)}
    refused = []
    for line in map(str.strip, answers.splitlines()):
        if not line or line.startswith("#"):
            continue
        name, _, text = _NOTE.sub("", line).partition(" ")
        forms = tuple(_typeset(form.strip()) for form in text.split(BETWEEN_FORMS))
        if (message := by_number.get(name)) is None:
            refused.append(f"{name} is the number of no message")
        elif why := fault(message, forms, catalogue.num_plurals):
            refused.append(f"{name} {why}: {_shown(english(message))}")
        else:
            message.string = forms if message.pluralizable else forms[0]
            message.flags.discard("fuzzy")
    return refused


def _shown(forms: Iterable[str]) -> str:
    return BETWEEN_FORMS.join(forms).replace("\n", r"\n").replace("\N{NO-BREAK SPACE}", "~")


def _typeset(text: str) -> str:
    text = _UNBROKEN.sub("\N{NO-BREAK SPACE}", text)
    return text.replace(r"\n", "\n").replace("'", "’").replace("...", "…")
