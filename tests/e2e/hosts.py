"""A static host for the tests: on loopback, under a sub-path, with netlify.toml's headers."""

import socket
import threading
from contextlib import suppress
from fnmatch import fnmatch
from http import HTTPStatus

from game.site.headers import header_rules
from game.site.server import Reply, Server

# Loopback under another name, which browsers trust no more than a home network.
PLAIN_HTTP_NAME = "tablet.test"


def allowing(relays):
    """A habit: the headers of a site that was built with these relays."""
    rules = header_rules(relays)

    def habit(path, reply):
        for pattern, values in rules.items():
            if fnmatch(path, pattern):
                reply.headers |= values
        return reply

    return habit


netlify = allowing([])


class Host(Server):
    """Set `site` to deploy another build, and `habit(path, reply) -> reply` to change answers."""

    def __init__(self, site, *, prefix="/games/empty squares", habit=netlify):
        super().__init__(site)
        self.prefix, self.habit = prefix, habit
        self.url = f"http://127.0.0.1:{self.server_port}{prefix.replace(' ', '%20')}/"
        self.requests = []
        self._connections = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def reply(self, path, *, gzip_ok):
        if not path.startswith(f"{self.prefix}/"):
            return Reply(HTTPStatus.NOT_FOUND)
        path = path.removeprefix(self.prefix)
        self.requests.append(path)
        return self.habit(path, self.plain_reply(path))

    def plain_reply(self, path):
        return super().reply(path, gzip_ok=False)

    def process_request(self, request, client_address):
        self._connections.append(request)
        super().process_request(request, client_address)

    def stop(self):
        """Go away altogether, open connections included."""
        self.shutdown()
        self.server_close()
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


def for_file(ending, change):
    """A habit: as Netlify, but `change(reply)` answers for the file whose path ends so."""

    def habit(path, reply):
        return netlify(path, change(reply) if path.endswith(ending) else reply)

    return habit


def missing(_reply):
    return Reply(HTTPStatus.NOT_FOUND, b"Not found", {"Content-Type": "text/plain"})


def typed(kind):
    return lambda reply: Reply(reply.status, reply.body, reply.headers | {"Content-Type": kind})


def halved(reply):
    return Reply(reply.status, reply.body[: len(reply.body) // 2], reply.headers)


def cut_off(reply):
    """The connection drops halfway."""
    headers = {"Content-Length": str(len(reply.body)), "Connection": "close"}
    return halved(Reply(reply.status, reply.body, reply.headers | headers))
