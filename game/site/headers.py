"""The `_headers` file, which Netlify and Cloudflare Pages read in an uploaded folder."""

import re
import tomllib
import zlib
from collections.abc import Sequence

from game.resources import resource

POLICY = "Content-Security-Policy"
_RELAYS = re.compile(r"(?<=connect-src 'self')[^;]*")


def _written_rules() -> dict[str, dict[str, str]]:
    config = tomllib.loads(resource("netlify.toml").read_text(encoding="utf-8"))
    return {rule["for"]: rule["values"] for rule in config["headers"]}


def default_relays() -> list[str]:
    """The public relays that netlify.toml allows."""
    return "".join(_RELAYS.findall(_written_rules()["/*"][POLICY])).split()


def header_rules(relays: Sequence[str]) -> dict[str, dict[str, str]]:
    """The headers of netlify.toml by path, with a policy that allows just these relays."""
    rules, allowed = _written_rules(), "".join(f" {relay}" for relay in relays)
    rules["/*"][POLICY] = _RELAYS.sub(allowed, rules["/*"][POLICY])
    return rules


def headers_file(relays: Sequence[str]) -> bytes:
    """Those headers as a file. Netlify reads netlify.toml only for a connected repository."""
    lines = []
    for path, values in header_rules(relays).items():
        lines += [path, *(f"  {name}: {value}" for name, value in values.items())]
    rules = "".join(f"{line}\n" for line in lines).encode()
    return _heading(rules) + b"\n" + rules


def is_as_built(data: bytes) -> bool:
    """Whether a build wrote this, and nobody has edited it since."""
    heading, _, rules = data.partition(b"\n")
    return heading == _heading(rules)


def _heading(rules: bytes) -> bytes:
    return f"# Written by empty-squares build ({zlib.crc32(rules):08x})".encode()
