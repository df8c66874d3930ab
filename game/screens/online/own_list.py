"""An imported word list, in the envelopes that carry it to the other player."""

from game.online.envelope import packed, unpacked
from game.screens.tasks import in_slices
from game.screens.wording.list_name import travels
from game.storage.lists.own_lists import OwnLists
from game.words.index import unpacking

_PART = 2400  # characters. Encrypted, they stay within the 4,096 that some relays take


async def list_parts(lists: OwnLists, identity: str, name: str) -> dict[int, str]:
    """The envelopes' bodies. There are none if the list is too long, or not on this device."""
    if not travels(identity) or not (pieces := await lists.pieces(identity)):
        return {}
    whole = packed(b"\n".join([name.encode(), b"".join(pieces)]))
    return dict(enumerate(whole[start : start + _PART] for start in range(0, len(whole), _PART)))


async def list_in(parts: dict[int, str], identity: str) -> tuple[str, list[bytes]]:
    """The name and the pieces of a list. Raises ValueError unless the wanted one is all there."""
    name, _, data = unpacked("".join(parts[number] for number in sorted(parts))).partition(b"\n")
    if (await in_slices(unpacking([data], thoroughly=True))).identity != identity:
        raise ValueError("this is another list")
    return name.decode(), [data]
