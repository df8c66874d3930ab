"""The relays that a site names, and the script with which its page signs for them."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from game.site.cache import Files, cached, within, write_tree
from game.site.errors import BuildError
from game.site.packages import ROLLUP, NpmPackage, node_tool, run

SCRIPT = "online/nostr.js"
SAME_HOST = "*"  # in place of a relay's host: whichever one the page came from

NOSTR_TOOLS = (
    NpmPackage(
        "nostr-tools",
        "2.26.1",
        "PMsQ80lMeLhb9t6GiCWG0YkwaOy0GiLZI7Ag1BalG0SqU9g/sqxwvBrnZZpnCEVK7WDcc6rVYV5GmPDeg+g8yA==",
    ),
    NpmPackage(
        "@noble/ciphers",
        "2.1.1",
        "bysYuiVfhxNJuldNXlFEitTVdNnYUc+XNJZd7Qm2a5j1vZHgY+fazadNFWFaMK/2vye0JVlxV3gHmC0WDfAOQw==",
    ),
    NpmPackage(
        "@noble/curves",
        "2.0.1",
        "vs1Az2OOTBiP4q0pwjW5aF0xp9n4MxVrmkFBxc6EKZc6ddYx5gaZiAsZoq0uRRXWbi3AT/sBqn05eRPtn1JCPw==",
    ),
    NpmPackage(
        "@noble/hashes",
        "2.0.1",
        "XlOlEbQcE9fmuXxrVTXCTlG2nlRXa9Rj3rr5Ue/+tX+nmkgbX720YHh0VR3hBF9xDvwnb8D2shVGOwNx+ulArw==",
    ),
    NpmPackage(
        "@scure/base",
        "2.0.0",
        "3E1kpuZginKkek01ovG8krQ0Z44E3DHPjc5S2rjJw9lZn3KSQOs8S7wqikF/AH7iRanHypj85uGyxk0XAyC37w==",
    ),
)
_EXPORTS = b"""
export { finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/lib/esm/pure.js";
export { decrypt, encrypt, getConversationKey } from "nostr-tools/lib/esm/nip44.js";
export { sha256 } from "@noble/hashes/sha2.js";
export { utf8ToBytes } from "@noble/hashes/utils.js";
"""
# Each package lies in a folder of its own name, so an import of one names a path.
_RESOLVER = """{resolveId(id) {
  if (!id.startsWith(".")) return `${process.cwd()}/${id.replace(/base$/, "base/index.js")}`;
}}"""
_OPTIONS = ("--format=iife", "--name=nostrTools", "--plugin", _RESOLVER)
# Nothing else may go into a header, and a content security policy cannot name an IPv6 address.
_ADDRESS = re.compile(r"(?ai)wss?://[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:(\d{1,5}))?(/[\w./~-]*)?")


def parse_relays(text: str) -> list[str]:
    """The addresses in a `--relays` option."""
    if text.strip().lower() == "none":
        return []
    relays = list(dict.fromkeys(text.replace(",", " ").split())) or [text]
    for relay in relays:
        found = _ADDRESS.fullmatch(relay)
        if not found or int(found[3] or 0) > 65535:
            raise BuildError(
                f"“{relay}” is no relay’s address. Give some like wss://relay.example.org, "
                "with commas between them, or none."
            )
    return relays


def script() -> Files:
    """The parts of nostr-tools that sign and encrypt, as one file."""
    packages = (*NOSTR_TOOLS, ROLLUP)

    def make() -> Files:
        with TemporaryDirectory() as name:
            scratch = Path(name)
            for package in packages:
                write_tree(scratch, within(package.name, package.files()))
            write_tree(scratch, {"in.js": _EXPORTS})
            rollup = [node_tool("node"), f"{ROLLUP.name}/dist/bin/rollup", "in.js", *_OPTIONS]
            return {SCRIPT: run(rollup, "bundle nostr-tools", scratch).encode()}

    inputs = {"in.js": _EXPORTS, "options": " ".join(_OPTIONS).encode()}
    for package in packages:
        inputs |= package.identity
    return cached("nostr", inputs, make)
