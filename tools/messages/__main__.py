"""Extract the game's messages, and keep each language's catalogue in step with them."""

import argparse
import sys
from pathlib import Path

from game.words.languages import ENGLISH, languages
from tools.messages import catalogues, worksheet
from tools.messages.catalogues import LOCALES, fault, messages, translation
from tools.messages.template import template


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("update", help="add new messages to each catalogue, and drop stale ones")
    for name, what in {
        "todo": "print the messages that a language lacks",
        "show": "print every message, with its translation",
        "merge": "take lines of `number translation` into a catalogue",
    }.items():
        command = commands.add_parser(name, help=what)
        codes = [code for code in languages() if code != ENGLISH or name == "show"]
        command.add_argument("code", choices=codes)
        if name == "merge":
            command.add_argument("file", type=Path, nargs="?", help="else the standard input")
    return parser.parse_args()


def main() -> int:
    args, source = _arguments(), template()
    for path in (
        sorted(LOCALES.glob("*.po")) if args.command == "update" else [LOCALES / f"{args.code}.po"]
    ):
        catalogue, refused = catalogues.updated(catalogues.read(path), source), []
        if args.command == "merge":
            answers = args.file.read_bytes() if args.file else sys.stdin.buffer.read()
            refused = worksheet.merge(catalogue, answers.decode("utf-8-sig"))
        lacking = [
            message
            for message in messages(catalogue)
            if message.fuzzy or fault(message, translation(message), catalogue.num_plurals)
        ]
        if args.command in ("todo", "show"):
            chosen = lacking if args.command == "todo" else messages(catalogue)
            print(*worksheet.lines(chosen), sep="\n")
        else:
            catalogues.write(path, catalogue)
            print(*refused, f"{path.name}: {len(lacking)} of {len(catalogue)} to do", sep="\n")
        if refused:
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
