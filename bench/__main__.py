"""Runs the benchmarks and prints their table: python -m bench [--rounds N] [--write] [part ...]"""

import argparse
import os
import platform
import sys
import time
import traceback
from collections.abc import Callable, Iterator

from bench.harness import HEADING, Row
from bench.report import write_table
from bench.rig import Rig
from bench.rows import growth, learning, memory, online, referee, start, tap, tasks, thinking

PARTS: dict[str, Callable[[Rig], Iterator[Row]]] = {
    "start": start.measure,
    "tap": tap.measure,
    "online": online.measure,
    "tasks": tasks.measure,
    "thinking": thinking.measure,
    "learning": learning.measure,
    "memory": memory.measure,
    "referee": referee.measure,
    "growth": growth.measure,
}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--write", action="store_true", help="update docs/performance.md")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    return options


def main() -> None:
    options, failed = parse(), []
    with Rig(options.rounds) as rig:
        machine = (
            f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
            f"CPython {platform.python_version()}, headless Chromium {rig.chromium_version()}"
        )
        print(f"{machine}.\n\n{HEADING}", flush=True)
        for name in options.parts or PARTS:
            began, rows = time.monotonic(), []
            try:
                for row in PARTS[name](rig):
                    print(row, flush=True)
                    rows.append(row)
            except Exception:  # noqa: BLE001 (one broken part should not waste the others' time)
                traceback.print_exc()
                failed.append(name)
                continue
            print(f"{name} took {time.monotonic() - began:.0f} s", file=sys.stderr)
            if options.write:
                write_table(name, rows, machine)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


main()
