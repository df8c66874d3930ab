"""A made-up language with no plain small letter in any message, so that any is a leak."""

import re
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from game.site.catalogues import compile_po
from game.words.languages import languages
from tools.messages import catalogues
from tools.messages.catalogues import english, messages
from tools.messages.template import template

CODE = "fr"  # it stands in for a language that Settings offers
_ACCENTED = str.maketrans(ascii_lowercase, "áƀçđéƒğĥíĵķłɱñóþɋřšţúṽŵẋýž")
_NAMES = "|".join(["Empty Squares", "Zoë", *(language.name for language in languages().values())])
_JOINERS = " (and|or|et|ou) "  # those of a list come from the browser, and from no catalogue


def pseudo(message):
    return re.sub(
        r"\{\w+\}|[a-z]", lambda m: m[0] if m[0][1:] else m[0].translate(_ACCENTED), message
    )


@cache
def compiled():
    """Its catalogue, made by the same tools as a real one."""
    with TemporaryDirectory() as folder:
        path = Path(folder, f"{CODE}.po")
        catalogue = catalogues.updated(catalogues.read(path), template())
        for message in messages(catalogue):
            forms = tuple(map(pseudo, english(message)))
            message.string = forms if message.pluralizable else forms[0]
        catalogues.write(path, catalogue)
        return compile_po(path.read_text(encoding="utf-8"), path.name)


def leaks(texts):
    """Those of the texts that hold English."""
    return {text for text in texts if re.search("[a-z]", re.sub(f"{_NAMES}|{_JOINERS}", "", text))}
