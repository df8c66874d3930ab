"""The stubs in typings/ let mypy catch a view's slips without a browser."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
VIEW = """\
from pyscript import document
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el

el("dialog").showModal()
el("dialog").showModel()  # wrong
el("p").showModal()  # wrong
Dialog("Sure?", "question").button("Yes", print)
Dialog("Sure?", "question").button(print, "Yes")  # wrong
if (node := document.querySelector("p")) is not None:
    node.remove()  # wrong: null is not None
if node:
    node.remove()
"""


def test_mypy_finds_each_slip_in_a_view_and_nothing_else(tmp_path):
    (tmp_path / "view.py").write_text(VIEW)
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, "--follow-imports=silent"]
    command.append(tmp_path / "view.py")
    run = subprocess.run(command, check=False, cwd=ROOT, capture_output=True, text=True)
    found = {int(number) for number in re.findall(r"view\.py:(\d+): error", run.stdout)}
    wrong = {number for number, line in enumerate(VIEW.splitlines(), 1) if "# wrong" in line}
    assert found == wrong, run.stdout + run.stderr
