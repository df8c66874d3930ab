"""The title, description and picture that a chat app shows for a link to the site."""

import html
import re

from game.resources import resource
from game.site.cache import Files
from game.site.errors import BuildError

PICTURE = "preview/picture.png"
WIDTH, HEIGHT = 1200, 630

_ADDRESS = re.compile(r"https?://[\w.-]+(:\d+)?(/[^\s?#]*)?")
_DESCRIPTION = "Must this square stay empty, or is there a word? A word game for two."


def parse_address(text: str) -> str:
    """The site's own address, with a slash at its end. Raises BuildError."""
    if not _ADDRESS.fullmatch(text):
        raise BuildError(
            f"--address takes the site's full address, such as https://games.example/squares/, "
            f"not {text}"
        )
    return text.removesuffix("index.html").rstrip("/") + "/"


def picture() -> Files:
    return {PICTURE: resource("web/preview.png").read_bytes()}


def tags(picture_address: str) -> list[str]:
    """There is no og:url, since an app may link to that instead, and lose the part after the #."""
    facts = {"type": "website", "title": "Empty Squares", "description": _DESCRIPTION}
    if picture_address:
        facts |= {"image": picture_address, "image:width": str(WIDTH), "image:height": str(HEIGHT)}
    card = "summary_large_image" if picture_address else "summary"
    return [
        *(
            f'<meta property="og:{name}" content="{html.escape(text)}">'
            for name, text in facts.items()
        ),
        f'<meta name="twitter:card" content="{card}">',
    ]
