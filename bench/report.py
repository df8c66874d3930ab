"""Writes the tables of docs/performance.md."""

from collections.abc import Sequence
from pathlib import Path

from bench.harness import HEADING, Row

PAGE = Path(__file__).parents[1] / "docs/performance.md"
END = "<!-- end -->"


def write_table(part: str, rows: Sequence[Row], machine: str) -> None:
    """Replace what stands between the part's two markers."""
    before, marker, rest = PAGE.read_text(encoding="utf-8").partition(f"<!-- bench {part} -->")
    if END not in rest:
        raise ValueError(f"{PAGE.name} has no place for the table of {part}")
    rounds = max(len(row.ours) for row in rows)
    method = f"{rounds} round{'s' * (rounds > 1)} on {machine}."
    table = "\n".join(["", "", HEADING, *map(str, rows), "", method, "", ""])
    text = before + marker + table + rest[rest.index(END) :]
    PAGE.write_text(text, encoding="utf-8", newline="\n")
