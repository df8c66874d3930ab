"""An imported word list, in the envelope that carries it to the other player."""

from game.online.envelope import packed, unpacked
from game.screens.tasks import in_slices
from game.storage.lists.own_lists import OwnLists
from game.words.index import unpacking

_MOST_WORDS = 1000  # a longer list would be too large for some relays


def travels(identity: str) -> bool:
    """Whether a list is short enough to go with the game."""
    count = identity.partition("-")[0]
    return count.isdecimal() and int(count) <= _MOST_WORDS


async def list_envelope(lists: OwnLists, identity: str, name: str) -> str:
    """The body of the envelope. It is empty if the list is too long, or not on this device."""
    if not travels(identity) or not (pieces := await lists.pieces(identity)):
        return ""
    return packed(b"\n".join([name.encode(), b"".join(pieces)]))


async def list_in(body: str, identity: str) -> tuple[str, list[bytes]]:
    """The name and the pieces of a list. Raises ValueError unless it is the one that is wanted."""
    name, _, data = unpacked(body).partition(b"\n")
    if (await in_slices(unpacking([data], thoroughly=True))).identity != identity:
        raise ValueError("this is another list")
    return name.decode(), [data]
