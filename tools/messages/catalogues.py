"""Reads, updates, checks and writes a language's .po file."""

import re
from collections.abc import Iterator
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tools.messages.template import ROOT

LOCALES = ROOT / "locales"
_FIELD = re.compile(r"\{([a-z_][a-z0-9_]*)\}")
_HEADER = """\
# Empty Squares in one more language. See docs/languages.md, and the glossary beside this file.
msgid ""
msgstr ""
"Language: {catalogue.locale_identifier}\\n"
"Plural-Forms: {catalogue.plural_forms}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""


def english(message: Message) -> tuple[str, ...]:
    """The source, or its singular and plural."""
    return (message.id,) if isinstance(message.id, str) else tuple(message.id)


def translation(message: Message) -> tuple[str, ...]:
    """The translation, or each of its forms. One that is lacking is ""."""
    forms = message.string or ""
    return (forms,) if isinstance(forms, str) else tuple(forms)


def key(message: Message) -> tuple[str, ...]:
    """What makes it the same message."""
    return (message.context or "", *english(message))


def messages(catalogue: Catalog) -> list[Message]:
    """All but the header."""
    return [message for message in catalogue if message.id]


def read(path: Path) -> Catalog:
    """The catalogue in a file, or a new one in the language that the file is named for."""
    if not path.exists():
        return _new(path.stem)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _new(code: str) -> Catalog:
    catalogue = Catalog(locale=code)
    form = c2py(catalogue.plural_expr)
    # French and Spanish have a third form, for whole millions, that is not worth translating.
    if all(form(count) == form(2) != form(1) for count in range(2, 1000)):
        rule = "(n > 1)" if form(0) == form(1) else "(n != 1)"
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural={rule};")]
    return catalogue


def write(path: Path, catalogue: Catalog) -> None:
    """Without dates or line numbers, so that the file changes only when a message does."""
    body = BytesIO()
    for message in messages(catalogue):
        message.flags &= {"fuzzy"}
    write_po(body, catalogue, width=0, omit_header=True, include_lineno=False, ignore_obsolete=True)
    text = _HEADER.format(catalogue=catalogue) + body.getvalue().decode().rstrip() + "\n"
    path.write_text(text, encoding="utf-8", newline="\n")


def updated(old: Catalog, template: Catalog) -> Catalog:
    """The template's messages, with the translations that there are. Nothing is guessed."""
    known = {key(message): message for message in messages(old)}
    new = Catalog(locale=old.locale_identifier)
    new.mime_headers = old.mime_headers
    for source in messages(template):
        message = source.clone()
        message.string = ("",) * new.num_plurals if message.pluralizable else ""
        if before := known.get(key(source)):
            message.string, message.flags = before.string, before.flags
            message.user_comments = before.user_comments
        new[message.id] = message
    return new


def fault(message: Message, forms: tuple[str, ...], plurals: int) -> str:
    """What is wrong with these forms as the message's translation, or ""."""
    wanted = plurals if message.pluralizable else 1
    if not any(forms):
        return "is not translated"
    if len(forms) != wanted or not all(forms):
        return f"needs {wanted} form(s)"
    fields = [set(_FIELD.findall(text)) for text in english(message)]
    for number, form in enumerate(forms):
        if re.search("[{}]", _FIELD.sub("", form)):
            return "has a stray brace"
        # As in English, the first of several forms may say "one" for its number.
        needed = fields[0] if number == 0 and len(forms) > 1 else fields[-1]
        if not needed <= set(_FIELD.findall(form)) <= set.union(*fields):
            return f"needs the fields {sorted(needed)}, and no others"
    return ""


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Each message that is missing, stale, fuzzy or wrongly translated."""
    own = {key(message): message for message in messages(catalogue)}
    for source in messages(template):
        if (message := own.pop(key(source), None)) is None:
            yield f"“{english(source)[0]}” is missing"
        elif message.fuzzy:
            yield f"“{english(source)[0]}” is fuzzy"
        elif why := fault(message, translation(message), catalogue.num_plurals):
            yield f"“{english(source)[0]}” {why}"
    for message in [*own.values(), *catalogue.obsolete.values()]:
        yield f"“{english(message)[0]}” is stale"
