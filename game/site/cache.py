"""Keeps what is slow to make or fetch, under a hash of what it was made from."""

import hashlib
import marshal
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

KEEP_SECONDS = 30 * 24 * 3600
SEAL_BYTES = hashlib.sha256().digest_size
MARSHAL_VERSION = 4  # every Python that shares the cache reads it


def folder() -> Path:
    if chosen := os.environ.get("EMPTY_SQUARES_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "empty-squares"


def digest(files: Files) -> str:
    summary = hashlib.sha256()
    for name, data in sorted(files.items()):
        summary.update(f"{name}\0{len(data)}\0".encode())
        summary.update(data)
    return summary.hexdigest()


def _entry(kind: str, inputs: Files) -> Path:
    return folder() / f"{kind}-{digest(inputs)[:40]}.entry"


def _seal(path: Path, content: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + content).digest()


def recall(kind: str, inputs: Files) -> Files | None:
    """What was stored for these inputs, unless it is gone or damaged."""
    path = _entry(kind, inputs)
    try:
        data = path.read_bytes()
        path.touch()
    except OSError:
        return None
    # Checked before it is read: `marshal` may raise anything, or crash, on damaged bytes.
    seal, content = data[:SEAL_BYTES], data[SEAL_BYTES:]
    return dict(marshal.loads(content)) if seal == _seal(path, content) else None


def store(kind: str, inputs: Files, files: Files) -> None:
    folder().mkdir(parents=True, exist_ok=True)
    path, content = _entry(kind, inputs), marshal.dumps(files, MARSHAL_VERSION)
    write_whole(path, _seal(path, content) + content)


def cached(kind: str, inputs: Files, make: Callable[[], Files]) -> Files:
    files = recall(kind, inputs)
    if files is None:
        files = make()
        store(kind, inputs, files)
    return files


def forget_unused() -> None:
    for path in folder().glob("*.entry"):
        with suppress(FileNotFoundError):  # another build got there first
            if path.stat().st_mtime < time.time() - KEEP_SECONDS:
                path.unlink()


def write_whole(path: Path, data: bytes) -> None:
    """Write so that a reader, or another build, never sees half a file."""
    draft = path.with_name(f"{uuid4().hex}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_tree(root: Path, files: Files) -> None:
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(root / name, data)


def read_tree(root: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in root.glob(pattern) if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def read_sources(root: Path, pattern: str) -> Files:
    """As `read_tree`, without hidden files, such as the .DS_Store and ._* that macOS leaves."""
    files = read_tree(root, pattern).items()
    return {name: data for name, data in files if "/." not in f"/{name}"}


def within(parent: str, files: Files) -> Files:
    """The same files, moved into a folder."""
    return {f"{parent}/{name}": data for name, data in files.items()}
