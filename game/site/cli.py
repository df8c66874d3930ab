"""The `empty-squares` command."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from game.site import cache
from game.site.build import build
from game.site.destination import check_file, check_folder, write_file, write_site
from game.site.errors import BuildError
from game.site.headers import default_relays, header_rules
from game.site.local_relay import LocalRelay
from game.site.preview import parse_address
from game.site.relay_check import faults
from game.site.relays import SAME_HOST, parse_relays
from game.site.server import Server, network_addresses
from game.site.single_file import single_file

# Not 8000: the service worker would go on answering there for whatever is served next.
DEFAULT_PORT = 8144


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        cache.forget_unused()
        options.command(options)
    except (BuildError, OSError) as error:
        sys.exit(f"empty-squares: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="empty-squares", description="Build or serve the game.")
    commands = parser.add_subparsers(required=True, metavar="{serve,build,check-relays}")

    serve = commands.add_parser("serve", help="build if needed, serve, and print the address")
    serve.set_defaults(command=_serve)
    serve.add_argument("--port", type=port, default=DEFAULT_PORT, help="0 picks a free one")
    serve.add_argument("--lan", action="store_true", help="let a tablet on this network connect")

    write = commands.add_parser("build", help="write the site for any static host")
    write.set_defaults(command=_build)
    write.add_argument("path", type=Path, help="the folder, or with --single-file the file")
    write.add_argument(
        "--single-file", action="store_true", help="one HTML file, to play from disk"
    )
    write.add_argument(
        "--languages",
        type=lambda text: text.lower().replace(",", " ").split(),
        action="extend",
        metavar="CODES",
        help="what the single file speaks and plays beside English: such as fr,de, or all",
    )
    write.add_argument(
        "--address",
        metavar="URL",
        default=os.environ.get("URL") if os.environ.get("NETLIFY") else None,
        help="where the site will be, for the picture in a chat app's preview",
    )

    check = commands.add_parser("check-relays", help="write a message to each, and read it back")
    check.set_defaults(command=_check_relays)
    check.add_argument("relays", metavar="URLS", help="such as wss://a.example,wss://b.example")

    for command, default in ((serve, "one of its own"), (write, "a few public ones")):
        command.add_argument(
            "--relays",
            metavar="URLS",
            help=f"for online play: such as wss://a.example,wss://b.example, or none ({default})",
        )
        command.add_argument(
            "--no-snapshot",
            dest="snapshot",
            action="store_false",
            help="spare each device 20 MB of storage, at the cost of slower return visits",
        )
    return parser


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"{text} is not a port from 0 to 65535")
    return int(text)


def _build(options: argparse.Namespace) -> None:
    path: Path = options.path
    codes = options.languages or []
    relays = None if options.relays is None else parse_relays(options.relays)
    address = parse_address(options.address) if options.address else ""
    if options.single_file and address:
        raise BuildError("--address goes with a folder. The single file has no address.")
    if options.single_file and relays:
        raise BuildError("--relays goes with a folder. The single file plays by link.")
    if options.single_file:
        check_file(path)
        write_file(single_file(None if "all" in codes else codes), path)
    elif codes:
        raise BuildError("--languages goes with --single-file. A folder holds every language.")
    else:
        check_folder(path)
        relays = default_relays() if relays is None else relays
        write_site(build(snapshot=options.snapshot, relays=relays, own_address=address), path)
    print(f"Built {path}")


def _check_relays(options: argparse.Namespace) -> None:
    found = faults(parse_relays(options.relays))
    for relay, fault in found.items():
        print(relay, fault or "works")
    if all(found.values()):
        raise BuildError("No relay took a message and returned it.")


def _serve(options: argparse.Namespace) -> None:
    host = "0.0.0.0" if options.lan else "127.0.0.1"
    relays = None if options.relays is None else parse_relays(options.relays)
    try:
        server = Server({}, host, options.port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        # No other port is tried, since browsers keep saved games by address.
        raise BuildError(f"Port {options.port} is in use. Choose another with --port.") from None
    with server, ExitStack() as running, suppress(KeyboardInterrupt):
        print("Building the site. The first time takes about a minute.", file=sys.stderr)
        if relays is None:
            relays = _own_relay(host, server.server_port + 1, running)
        server.site = build(snapshot=options.snapshot, relays=relays)
        server.headers = header_rules(relays)["/*"]
        print("\n".join(_addresses(server.server_port, lan=options.lan)), flush=True)
        server.serve_forever()


def _own_relay(host: str, port: int, running: ExitStack) -> list[str]:
    try:
        relay = LocalRelay(host, port, cache.folder() / "relay")
    except (BuildError, OSError) as error:
        print(f"Serving without a relay, so games go by link. {error}", file=sys.stderr)
        return []
    running.callback(relay.stop)
    return [f"ws://{SAME_HOST}:{relay.port}"]


def _addresses(port: int, *, lan: bool) -> list[str]:
    lines = [f"Play at http://localhost:{port}/"]
    if lan:
        lines += [
            f"On this network: http://{host}:{port}/ (offline play needs https)"
            for host in network_addresses()
        ] or ["This computer is not on a network."]
    return lines
