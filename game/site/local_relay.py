"""A relay beside `serve`: nostr-sdk's, in a process of its own."""

import os
import socket
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.site import cache
from game.site.errors import BuildError
from game.site.packages import pip, run

SDK = "nostr-sdk==0.45.1"  # by version alone, since each system has a wheel of its own
_PROGRAM = """
import asyncio, sys
from nostr_sdk import LocalRelayBuilder, NostrLmdb, RateLimit, uniffi_set_event_loop

async def serve(host, port, folder):
    uniffi_set_event_loop(asyncio.get_running_loop())  # the relay calls its store through it
    limit = RateLimit(max_reqs=100, notes_per_minute=100_000)  # its own stops a quick game
    builder = LocalRelayBuilder().addr(host).port(int(port)).rate_limit(limit)
    relay = (builder.database(await NostrLmdb.open(folder)) if folder else builder).build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # so it ends with its parent, even a killed one

asyncio.run(serve(*sys.argv[1:]))
"""


class LocalRelay:
    """A running relay."""

    def __init__(self, host: str = "127.0.0.1", port: int = 0, folder: Path | None = None) -> None:
        """It keeps its messages in the ``folder``, or else in memory. It takes a free port if that
        one is in use. Raises BuildError if it cannot start."""
        environment = os.environ | {"PYTHONPATH": str(installed(SDK))}
        self.port = _free_port(host, port)
        self._process = subprocess.Popen(
            [sys.executable, "-c", _PROGRAM, host, str(self.port), str(folder or "")],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert self._process.stdout
        said = ""
        while (line := self._process.stdout.readline()) != "ready\n":
            if not line:
                self.stop()
                raise BuildError(f"Could not start it: {said.strip()}")
            said = line

    def stop(self) -> None:
        """End it at once."""
        with self._process:
            self._process.kill()


def _free_port(host: str, wanted: int) -> int:
    with suppress(OSError, OverflowError), socket.create_server((host, wanted)) as probe:
        return int(probe.getsockname()[1])
    with socket.create_server((host, 0)) as probe:
        return int(probe.getsockname()[1])


def installed(package: str, *pip_options: str) -> Path:
    """The folder in the cache from which a package of PyPI can be imported."""
    folder = cache.folder() / f"{package.replace('==', '-')}-{sysconfig.get_platform()}"
    if not folder.exists():
        print(f"Fetching {package}", file=sys.stderr)
        cache.folder().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache.folder()) as name:
            scratch = Path(name)
            options = ["--only-binary=:all:", "--target=whole", *pip_options]
            run([*pip(scratch), "install", *options, package], f"fetch {package}", scratch)
            with suppress(OSError):  # another process got there first
                (scratch / "whole").rename(folder)
    return folder
