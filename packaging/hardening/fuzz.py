"""Run the fuzzers one after another. Inputs, logs and any faulty input are kept in build-sanitize/fuzz/TARGET."""

import argparse
import hashlib
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from seeds import ROOT, TARGETS, Target


def prepare(folder: Path, target: Target) -> None:
    (folder / "inputs").mkdir(parents=True, exist_ok=True)
    for seed in target.seeds():
        (folder / "inputs" / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    entries = ("".join(f"\\x{byte:02x}" for byte in word) for word in sorted(target.words()))
    (folder / "words").write_text("".join(f'"{entry}"\n' for entry in entries))


def fuzz(program: Path, name: str, seconds: int) -> bool:
    folder = ROOT / "build-sanitize/fuzz" / name
    prepare(folder, TARGETS[name])
    command = [str(program), f"--target={name}", f"-max_total_time={seconds}", f"-max_len={TARGETS[name].most_bytes}",
               "-timeout=25", "-dict=words", "-print_final_stats=1", "inputs"]
    # The user's own dialects and markers stay out of it.
    environment = {**os.environ, "XDG_CONFIG_HOME": str(folder), "UBSAN_OPTIONS": "print_stacktrace=1"}
    start = time.monotonic()
    with (folder / "log").open("wb") as log:
        status = subprocess.run(command, cwd=folder, env=environment, stderr=log, check=False).returncode
    counts = re.findall(rb"number_of_executed_units: (\d+)", (folder / "log").read_bytes())
    outcome = "nothing found" if status == 0 else f"FAILED, see {folder / 'log'}"
    inputs = int(counts[0]) if counts else 0
    print(f"{name}: {inputs:,} inputs in {time.monotonic() - start:.0f} s, {outcome}", flush=True)
    return status == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="packaging/dev fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"of {', '.join(TARGETS)}; all by default")
    parser.add_argument("--seconds", type=int, default=300, help="for each target (default: %(default)s)")
    parser.add_argument("--program", type=Path, default=ROOT / "build-sanitize/lockstep_fuzz")
    options = parser.parse_args()
    if unknown := set(options.targets) - set(TARGETS):
        parser.error(f"no such target: {', '.join(sorted(unknown))}")
    results = [fuzz(options.program.resolve(), name, options.seconds) for name in options.targets or TARGETS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
