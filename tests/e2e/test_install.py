"""The command works from an installed wheel and from a git URL, outside the checkout."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from game.resources import resource
from game.site.cache import read_tree
from game.site.packages import SEGNO
from tests.e2e.moves import expect_mark, write

pytestmark = pytest.mark.from_scratch
UNTRACKED = shutil.ignore_patterns(
    ".git", ".venv", "__pycache__", ".*_cache", "dist", "node_modules"
)


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def install(requirement, folder):
    """The command, in an environment that holds nothing else, not even pip."""
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    run(sys.executable, "-m", "pip", "--python", "env", "install", requirement, cwd=folder)
    return folder / "env" / ("Scripts" if os.name == "nt" else "bin") / "empty-squares"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return shutil.copytree(
        resource(""), tmp_path_factory.mktemp("copy") / "source", ignore=UNTRACKED
    )


def test_a_wheel_builds_the_same_site_as_the_checkout(source, tmp_path, site):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=source)
    command = install(next(tmp_path.glob("*.whl")), tmp_path)
    run(command, "build", "--no-snapshot", "--relays", "none", "out", cwd=tmp_path)
    built = read_tree(tmp_path / "out")
    assert sorted(built) == sorted(site)
    assert built["index.html"] == site["index.html"]


def test_wheels_can_be_fetched_where_there_is_no_pip(tmp_path, monkeypatch):
    monkeypatch.setenv("EMPTY_SQUARES_CACHE", str(tmp_path))
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    assert "segno/__init__.py" in SEGNO.files()


def test_a_git_install_serves_a_game(source, tmp_path, open_page):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *step, cwd=source)
    command = install(f"git+{source.as_uri()}", tmp_path)
    with subprocess.Popen(
        [command, "serve", "--port", "0"], cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            page = open_page(re.search(r"http://\S+", server.stdout.readline())[0])
            write(page, "G6 T")
            expect_mark(page, "G6", "T")
        finally:
            server.kill()
