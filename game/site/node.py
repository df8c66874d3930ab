"""Runs Pyodide under Node, for the work that only the browser's own Python can do."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.resources import resource
from game.site.archives import tar
from game.site.cache import Files, write_tree
from game.site.packages import PYODIDE, node_tool, run

JOBS = Path(__file__).parent / "jobs"
STDLIB = "lib/python3.13"
SITE_PACKAGES = f"{STDLIB}/site-packages"


def job_files(job: str) -> Files:
    """All that decides what a job does with its input."""
    return {
        "job.py": (JOBS / f"{job}.py").read_bytes(),
        "run.mjs": (JOBS / "run.mjs").read_bytes(),
        "tar.mjs": resource("web/tar.js").read_bytes(),
        "pyodide.txt": PYODIDE.checksum.encode(),
    }


def run_job(job: str, files: Files) -> bytes:
    """Run a script of jobs/ with `files` in the file system, and return its output."""
    runtime = PYODIDE.files()
    if f"{STDLIB}/encodings/__init__.pyc" in files:
        runtime["python_stdlib.zip"] = b""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        write_tree(scratch, runtime | job_files(job) | {"input.tar": tar(files)})
        run([node_tool("node"), "run.mjs"], job.replace("_", " "), scratch)
        return (scratch / "output").read_bytes()
