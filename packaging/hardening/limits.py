"""Try each stated limit under a cap on memory and time. It needs Linux, and 400 MB in the temporary folder."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from limit_cases import CASES, LOG, MIB, Case

ROOT = Path(__file__).resolve().parents[2]
MOST_MEBIBYTES = 4096
MOST_CPU_SECONDS = 30
# For a program that waits, which costs no processor time.
MOST_SECONDS = 300


def fault_in(document: dict[str, Any], case: Case) -> str:
    read = document["runs"] + document["outputs"]
    said = [(each["code"], each["reason"]) for each in document["skipped"]]
    said += [(finding["code"], finding["message"]) for run in read for finding in run.get("findings", [])]
    limits = [text for code, text in said if code == "limit"]
    if not any(run["name"] == "healthy" for run in read):
        return "the other file was lost"
    if any("enough memory" in text for _, text in said):
        return "memory ran out"
    if case.says:
        return "" if any(case.says in text for text in limits) else f"no limit of {case.says} is named: {said[:3]}"
    return "" if len(read) > 1 and not limits else f"it was not read whole: {said[:3]}"


def passes(program: Path, case: Case) -> bool:
    with tempfile.TemporaryDirectory(prefix="lockstep-limits-") as name:
        folder = Path(name)
        (folder / "healthy.log").write_bytes(LOG.replace(b"loss ", b"loss 1"))
        (folder / "case").mkdir()
        case.write(folder / "case")
        caps = ["timeout", str(MOST_SECONDS), "prlimit", f"--data={MOST_MEBIBYTES * MIB}", f"--cpu={MOST_CPU_SECONDS}"]
        command = ["time", "-qo", "cost", "-f", "%M %U %S", *caps, str(program), "inspect", "--json"]
        done = subprocess.run([*command, "healthy.log", "case"], cwd=folder, capture_output=True, check=False)
        kibibytes, user, system = map(float, (folder / "cost").read_text().split())
    fault = fault_in(json.loads(done.stdout), case) if done.returncode in (0, 3) else f"exit status {done.returncode}"
    print(f"{case.name:24}{kibibytes / 1024:6.0f} MiB{user + system:6.1f} s  {'FAILED: ' + fault if fault else 'ok'}",
          flush=True)
    return not fault


def main() -> int:
    parser = argparse.ArgumentParser(prog="packaging/dev limits", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(case.name for case in CASES))
    parser.add_argument("--program", type=Path, default=ROOT / "build/lockstep")
    options = parser.parse_args()
    if unknown := set(options.cases) - {case.name for case in CASES}:
        parser.error(f"no such case: {', '.join(sorted(unknown))}")
    chosen = [case for case in CASES if not options.cases or case.name in options.cases]
    return 0 if all([passes(options.program.resolve(), case) for case in chosen]) else 1


if __name__ == "__main__":
    sys.exit(main())
