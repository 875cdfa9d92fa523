"""Sets up, builds, serves, tests and benchmarks AquaScope. It starts on the standard library alone."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from scripts.steps import ROOT, BuildError, node_tool, run, step

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def set_up(*, checks: bool) -> None:
    node_tool("node")
    step("Making the virtual environment", [], PYTHON, lambda: run(sys.executable, "-m", "venv", "--clear", VENV))
    _install("Installing the Python packages", "run")
    if checks:
        _install("Installing the test tools", "dev")
    editable = ["--no-deps", "--no-build-isolation", "--editable", "."]
    _pip("Installing the aquascope command", "pyproject.toml", editable)
    # pip does this for any other kind of install. Where Python may not cache bytecode, each command would start slowly.
    run(PYTHON, "-m", "compileall", "-q", "aquascope")


def _install(title: str, lock: str) -> None:
    _pip(title, f"requirements/{lock}.txt", ["--require-hashes", "-r", f"requirements/{lock}.txt"])


def _pip(title: str, source: str, arguments: list[str]) -> None:
    # The marker lives in the environment, so a new environment gets everything again.
    marker = VENV / f"installed-{Path(source).stem}"

    def install() -> None:
        run(PYTHON, "-m", "pip", "install", *arguments)
        marker.touch()

    step(title, [source], marker, install)


def call(*command: str | Path) -> None:
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def test() -> None:
    node, packages = node_tool("node"), ROOT / "node_modules"
    checks: dict[str, list[str | Path]] = {
        "ruff": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "import-linter": [PROGRAMS / "lint-imports", "--no-cache"],
        "mypy": [PYTHON, "-m", "mypy"],
        "Biome": [node, packages / "@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
        "tsc": [node, packages / "typescript/bin/tsc"],
        "node tests": [
            node,
            "--import=tsx",
            "--test",
            "--test-reporter=spec",
            *sorted(ROOT.glob("tests/js/*.test.ts")),
        ],
        "Python and browser tests": [PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=loadgroup"],
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")


def main() -> None:
    parser = argparse.ArgumentParser(description="With no command, builds the site into dist/site.")
    parser.add_argument("command", nargs="?", choices=["serve", "test", "bench"])
    parser.add_argument("--port", type=int, help="for serve; the default is 8000, or any free port")
    options = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("AquaScope needs Python 3.11 or newer.")
    checks = options.command in ("test", "bench")
    set_up(checks=checks)
    call(PYTHON, "-m", "scripts.build_site")
    if checks:
        call(PYTHON, "-m", "scripts.browser")
    if options.command == "serve":
        serve = [
            str(PYTHON),
            "-m",
            "aquascope.cli",
            "explorer",
            *([] if options.port is None else [f"--port={options.port}"]),
        ]
        if os.name == "posix":
            # The server takes over this process, so stopping one stops the other.
            os.execv(PYTHON, serve)
        call(*serve)
    elif options.command == "test":
        test()
    elif options.command == "bench":
        call(PYTHON, "-m", "benchmarks")
        call(PYTHON, "-m", "benchmarks.reader")
        call(PYTHON, "-m", "benchmarks.methods")
    else:
        print("The site is in dist/site.")


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(f"\n{error}")
    except KeyboardInterrupt:
        sys.exit(130)
