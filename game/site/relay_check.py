"""Tries relays as a game would use them: it writes a message to each, and reads it back."""

import json
import os
import subprocess
import sys

from game.online.keys import KEPT
from game.site.errors import BuildError
from game.site.local_relay import SDK, installed

_PROGRAM = """
import asyncio, json, os, sys, time
from datetime import timedelta
from nostr_sdk import Client, EventBuilder, Filter, Keys, Kind, RelayUrl, Tag

WAIT = timedelta(seconds=10)

async def check(kind, url):
    topic, step = os.urandom(32).hex(), "cannot be reached"
    tags = [["d", topic[:16]], ["t", topic], ["expiration", str(int(time.time()) + 3600)]]
    builder = EventBuilder(Kind(kind), os.urandom(1750).hex()).tags(list(map(Tag.parse, tags)))
    event, client = builder.finalize(Keys.generate()), Client()
    try:
        await client.add_relay(RelayUrl.parse(url))
        relay = await client.relay(RelayUrl.parse(url))
        await relay.try_connect(WAIT)
        step = "did not take the message"
        await relay.send_event(event, ok_timeout=WAIT)
        step = "took the message, but did not return it"
        wanted = Filter.from_json(json.dumps({"kinds": [kind], "#t": [topic]}))
        found = await relay.fetch_events(wanted, WAIT)
        return "" if event.id() in [one.id() for one in found] else step
    except Exception as error:
        return f"{step} ({error})"

async def main(kind, *urls):
    print(json.dumps(await asyncio.gather(*[check(int(kind), url) for url in urls])), flush=True)
    os._exit(0)  # the library's threads would hold up the end

asyncio.run(main(*sys.argv[1:]))
"""


def faults(relays: list[str]) -> dict[str, str]:
    """What is wrong with each relay. It is empty for one that works."""
    done = subprocess.run(
        [sys.executable, "-c", _PROGRAM, str(KEPT), *relays],
        env=os.environ | {"PYTHONPATH": str(installed(SDK))},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise BuildError(f"Could not try the relays:\n{done.stderr.strip()[-2000:]}")
    # A relay's own words go to a terminal.
    said = ["".join(filter(str.isprintable, fault))[:200] for fault in json.loads(done.stdout)]
    return dict(zip(relays, said, strict=True))
