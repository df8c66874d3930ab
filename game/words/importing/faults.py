"""Why a file, or one entry of it, gives no word."""

from dataclasses import dataclass, field
from enum import Enum

from game.text import later

_ENTRIES_KEPT = 2000  # for each reason

# Why a whole file is refused.
TOO_LARGE = later("A word list can be 20 MB at most, and this file holds more.")
PDF = later("This is not a word list: it is a PDF document. Copy its words and paste them.")
DAMAGED = later("This is not a word list: it is a damaged zip file, document or workbook.")
BAD_JSON = later("This is not a word list: it is JSON that is damaged or cut off.")
WEB_PAGE = later("This is not a word list: it is a web page or XML, not plain text.")
SAVED_GAME = later(
    "This is not a word list: it is a saved game or a backup. Open it from My games."
)
NOT_TEXT = later(
    "This is not a word list: it is not plain text. "
    "Save it as .txt, .docx or .xlsx, or copy its words and paste them."
)
ARCHIVE = later("This is not a word list: it is a zip file or another compressed file.")
NO_WORDS = later("This is not a word list: it holds no words.")
FEW_WORDS = later(
    "This is not a word list: it has few lines that are words "
    "(“{entry}”: {reason}). Put one word on each line."
)


class Reason(Enum):
    """Why an entry is left out. The value names it, and a preview lists them in this order."""

    ONE_LETTER = later("only one letter")
    TOO_LONG = later("longer than the largest board")
    PHRASE = later("more than one word")
    JOINED = later("has a hyphen, apostrophe, slash or full stop")
    NOT_LETTERS = later("has something other than letters")
    STRAY = later("has a letter of another alphabet")
    NAME = later("a name or abbreviation")
    HEADING = later("a heading or label")


@dataclass
class Skipped:
    """Entries of one kind, such as those that were left out for one reason."""

    count: int = 0
    entries: list[str] = field(default_factory=list)  # the first of them

    def add(self, entry: str) -> None:
        self.count += 1
        if len(self.entries) < _ENTRIES_KEPT:
            self.entries.append(entry[:200])
