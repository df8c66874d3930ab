"""Real relays on loopback, each behind a door that a test can shut, slow down or have refuse."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.site.local_relay import LocalRelay, installed

PROGRAM = "from nostr_relay.cli import main; main()"
PINS = f"--constraint={Path(__file__).resolve().with_name('relay-pins.txt')}"
REFUSAL = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n"


class PythonRelay:
    """PyPI's nostr-relay with its own checks, which shares no code with nostr-sdk."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._folder = TemporaryDirectory()
        checks = [f"nostr_relay.validators.is_{n}" for n in ("not_too_large", "signed", "recent")]
        storage = {"sqlalchemy.url": "sqlite+aiosqlite:///relay.sqlite3", "validators": checks}
        settings = {"storage": storage, "gunicorn": {"bind": f"127.0.0.1:{self.port}"}}
        Path(self._folder.name, "config.yaml").write_text(json.dumps(settings))
        self._process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, "-c", "config.yaml", "serve", "--use-uvicorn"],
            cwd=self._folder.name,
            env=os.environ | {"PYTHONPATH": str(installed("nostr-relay==1.14", PINS))},
        )
        while self._process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.1)
        raise RuntimeError("nostr-relay did not start")

    def stop(self):
        with self._folder, self._process:
            self._process.kill()


class Relay:
    """Its address stays through a restart. Its `habit` is "sound", "dead", "slow" or "refusing"."""

    def __init__(self, program=LocalRelay):
        self.habit, self._connections, self._relay = "sound", [], program()
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"ws://127.0.0.1:{self._door.getsockname()[1]}"
        threading.Thread(target=self._admit, daemon=True).start()

    def become(self, habit):
        self.habit = habit
        while self._connections:
            with suppress(OSError), self._connections.pop() as connection:
                connection.shutdown(socket.SHUT_RDWR)

    def restart_empty(self):
        self.become("dead")
        self._relay.stop()
        self._relay = type(self._relay)()

    def stop(self):
        self.become("dead")
        self._door.shutdown(socket.SHUT_RDWR)
        self._door.close()
        self._relay.stop()

    def _admit(self):
        with suppress(OSError):
            while True:
                self._connections.append(page := self._door.accept()[0])
                if self.habit == "refusing":
                    page.sendall(REFUSAL)
                elif self.habit != "dead":  # a dead one never answers
                    relay = socket.create_connection(("127.0.0.1", self._relay.port))
                    self._connections.append(relay)
                    for ends in ((page, relay), (relay, page)):
                        threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(3 if self.habit == "slow" else 0)
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
