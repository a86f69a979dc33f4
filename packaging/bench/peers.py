"""The programs that Lockstep is measured against."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from timing import Contender, Sample, Values, run_process

SCRIPTS = Path(__file__).resolve().parent / "peer_scripts"
PACKAGES = ("python=3.12", "polars", "pandas", "matplotlib-base", "tensorboard")


def peer_python(prefix: Path) -> Path:
    """An interpreter with the peers from conda-forge, or this one where that can't be had."""
    if not prefix.exists() and shutil.which("micromamba"):
        print(f"installing the peers in {prefix}", file=sys.stderr)
        command = ["micromamba", "create", "-y", "-q", "-p", str(prefix), "--override-channels", "-c", "conda-forge"]
        subprocess.run([*command, *PACKAGES], stdout=sys.stderr, check=False)
    python = prefix / "bin/python"
    return python if python.exists() else Path(sys.executable)


def has_module(python: Path, module: str) -> bool:
    code = f"import importlib.util, sys; sys.exit(importlib.util.find_spec({module!r}) is None)"
    return subprocess.run([python, "-c", code], check=False).returncode == 0


def printed_values(output: str) -> Values:
    values: Values = json.loads(output)["values"]
    return values


def script(name: str, python: Path, module: str, file: str, *arguments: str | Path,
           most_rounds: int = sys.maxsize) -> Contender | str:
    """Just the name if `module` is absent. A script that prints `seconds` has timed itself, to leave imports out."""
    def run() -> Sample:
        sample = run_process([python, SCRIPTS / file, *arguments])
        return replace(sample, seconds=json.loads(sample.output).get("seconds", sample.seconds))

    return Contender(name, run, printed_values, most_rounds) if has_module(python, module) else name


def ripgrep(log: Path) -> Contender | str:
    name = "`rg -c`"
    if not shutil.which("rg"):
        return name
    command: list[str | Path] = ["rg", "--no-config", "-c", "lm loss", log]
    return Contender(name, lambda: run_process(command), lambda output: {"loss count": int(output)})
