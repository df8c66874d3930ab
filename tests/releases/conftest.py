"""The fixtures of the browser tests, and each release as it was published."""

import subprocess
import sys
import tarfile
from io import BytesIO

import pytest

from game.resources import resource
from game.site import cache
from game.site.build import build
from tests.e2e.relays import Relay

from tests.e2e.conftest import *  # noqa: F403  # isort: skip

RELEASES = ["c8375e4", "89bc8c8", "626df3f"]  # oldest first


class Release:
    """A released commit, checked out in a folder."""

    def __init__(self, commit, folder):
        self.commit, self._folder = commit, folder
        archive = subprocess.check_output(["git", "archive", commit], cwd=resource(""))
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")

    def since(self, commit):
        """Whether it is that release or a later one."""
        return RELEASES.index(self.commit) >= RELEASES.index(commit)

    def python(self, *arguments):
        """What Python prints when it runs with this release's code."""
        return subprocess.check_output([sys.executable, *arguments], cwd=self._folder, text=True)

    def site(self, relay):
        options = ["--relays", relay.url] if self.since("626df3f") else []
        self.python("-m", "game.site", "build", "dist", *options)
        return cache.read_tree(self._folder / "dist")


@pytest.fixture(params=RELEASES)
def release(request, tmp_path):
    return Release(request.param, tmp_path)


@pytest.fixture(scope="session")
def relay():
    running = Relay()
    yield running
    running.stop()


@pytest.fixture(scope="session")
def site(relay):
    return build(relays=[relay.url])
