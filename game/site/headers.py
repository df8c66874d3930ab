"""The `_headers` file, which Netlify and Cloudflare Pages read in an uploaded folder."""

import tomllib
import zlib

from game.resources import resource


def headers_file() -> bytes:
    """The headers of netlify.toml, which Netlify reads only for a connected repository."""
    lines = []
    for rule in tomllib.loads(resource("netlify.toml").read_text(encoding="utf-8"))["headers"]:
        lines += [rule["for"], *(f"  {name}: {value}" for name, value in rule["values"].items())]
    rules = "".join(f"{line}\n" for line in lines).encode()
    return _heading(rules) + b"\n" + rules


def is_as_built(data: bytes) -> bool:
    """Whether a build wrote this, and nobody has edited it since."""
    heading, _, rules = data.partition(b"\n")
    return heading == _heading(rules)


def _heading(rules: bytes) -> bytes:
    return f"# Written by empty-squares build ({zlib.crc32(rules):08x})".encode()
