"""Every message of the game, as Babel extracts it."""

from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from game.site import page_text

ROOT = Path(__file__).parents[2]
KEYWORDS = {"say": (1,), "later": (1,), "say_count": (1, 2), "say_in": ((1, "c"), 2)}
NOTE = "Translators:"  # a comment that starts so, just above a message, goes with it


def sources() -> list[Path]:
    """The Python files that may speak to a player."""
    return sorted(set(ROOT.glob("game/**/*.py")) - set(ROOT.glob("game/site/**/*.py")))


def template() -> Catalog:
    """The messages of the page before Python starts, then those of each file."""
    catalogue = Catalog()
    for name, line, text in page_text.messages():
        catalogue.add(text, locations=[(name, line)])
    for path in sources():
        name = path.relative_to(ROOT).as_posix()
        # Babel warns of any f-string among the fields. A test sees that no message is one.
        with redirect_stderr(StringIO()):
            found = extract_from_file("python", path, KEYWORDS, [NOTE], strip_comment_tags=True)
        for line, message, notes, context in found:
            catalogue.add(message, locations=[(name, line)], auto_comments=notes, context=context)
    return catalogue
