"""Sets up what the checks need, then runs them all.

python3 tools/check.py                    linters, type checker and tests
python3 tools/check.py --no-browser       those, without the tests that need a browser
python3 tools/check.py --all              those, with Firefox, WebKit and the slowest, as in CI
python3 tools/check.py -k offline         only tests; any arguments go to pytest
python3 tools/check.py --set-up           only set up, as for `.venv/bin/python -m bench`
"""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / "tools"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONDA = VENV / "conda"
# Each program that `--all` needs, and its package.
FROM_DEBIAN = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
FROM_CONDA_FORGE = ("actionlint", "geckodriver")
WORKERS = min(4, (os.cpu_count() or 1) + 1)  # a browser test spends part of its time waiting


def succeeds(*command: str | Path, cwd: Path = ROOT) -> bool:
    print("$", *command, flush=True)
    return subprocess.run(command, cwd=cwd, check=False).returncode == 0


def require(*command: str | Path, cwd: Path = ROOT) -> None:
    if not succeeds(*command, cwd=cwd):
        sys.exit("Setting up failed at the command above.")


def unless_done(stamp: Path, wanted: str, install: Callable[[], None]) -> None:
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        install()
        stamp.write_text(wanted, encoding="utf-8")


def set_up_python() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pins = project["dependency-groups"]["dev"]

    def install() -> None:
        require(sys.executable, "-m", "venv", VENV)
        require(PYTHON, "-m", "pip", "install", "--quiet", *pins)

    unless_done(VENV / "installed.txt", "\n".join(pins), install)


def set_up_node(npm: str) -> None:
    unless_done(
        TOOLS / "node_modules/installed.txt",
        (TOOLS / "package-lock.json").read_text(encoding="utf-8"),
        lambda: require(npm, "ci", "--no-audit", "--no-fund", cwd=TOOLS),
    )


def install_from_debian(*packages: str) -> None:
    """Where that needs no password."""
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)


def set_up_other_browsers() -> None:
    def missing(programs: Iterable[str]) -> list[str]:
        found = {"firefox-esr"} if shutil.which("firefox") else set()
        return [name for name in programs if name not in found and not shutil.which(name)]

    os.environ["PATH"] += f"{os.pathsep}{CONDA / 'bin'}"
    install_from_debian(*(FROM_DEBIAN[program] for program in missing(FROM_DEBIAN)))
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda and missing(FROM_CONDA_FORGE):
        channel = ("--override-channels", "--channel", "conda-forge")
        require(conda, "create", "--quiet", "--yes", "--prefix", CONDA, *channel, *FROM_CONDA_FORGE)
    if lacking := missing([*FROM_DEBIAN, *FROM_CONDA_FORGE]):
        sys.exit(f"Install {', '.join(lacking)}: see “The checks” in docs/build.md.")


def set_up_browser() -> None:
    def works() -> bool:
        probe: list[str | Path] = [PYTHON, "-m", "tools.chromium"]
        return subprocess.run(probe, cwd=ROOT, capture_output=True, check=False).returncode == 0

    if works():
        return
    if succeeds(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium") and works():
        return
    install_from_debian("chromium", "chromium-headless-shell")
    if not works():
        sys.exit("The tests need Chromium or Chrome. Install it, or set CHROMIUM to its path.")


def main(arguments: list[str]) -> None:
    npm = shutil.which("npm") or sys.exit("The checks need Node.js 20 or later, with npm.")
    set_up_python()
    set_up_node(npm)
    everything, no_browser = arguments == ["--all"], arguments == ["--no-browser"]
    if not no_browser:
        set_up_browser()
    if arguments == ["--set-up"]:
        return
    if everything or "other_browsers" in arguments:
        set_up_other_browsers()
    if arguments and not (everything or no_browser):
        sys.exit(not succeeds(PYTHON, "-m", "pytest", *arguments))
    checks: dict[str, list[str | Path]] = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "biome": [
            "node",
            TOOLS / "node_modules/@biomejs/biome/bin/biome",
            "ci",
            "--error-on-warnings",
        ],
        "browser floor": ["node", TOOLS / "browser-floor.js", *ROOT.glob("web/styles/*.css")],
        # Before the tests, so that their workers find the build's cache full.
        "build": [PYTHON, "-m", "game.site", "build", "dist"],
        "pytest": [PYTHON, "-m", "pytest", "-q", f"-n{WORKERS}", "--dist=worksteal"],
    }
    if no_browser:
        checks["pytest"].append("tests/unit")
    if everything:
        checks["pytest"] += ["-m", ""]
        checks["actionlint"] = ["actionlint", *ROOT.glob(".github/workflows/*.yml")]
    failed = [name for name, command in checks.items() if not succeeds(*command)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    print("All checks passed.")


if __name__ == "__main__":
    main(sys.argv[1:])
