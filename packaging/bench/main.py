"""Measure Lockstep against its peers on generated inputs, and print the results as a Markdown table."""

import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench import Bench
from report import HEADER, Line, machine
from rows import ROWS
from timing import Failure

BUILD = Path(__file__).resolve().parents[2] / "build"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="packaging/dev bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"all by default: {', '.join(ROWS)}")
    parser.add_argument("--rounds", type=int, default=10, help="runs of each program (default: 10)")
    parser.add_argument("--inputs", type=Path, default=BUILD / "bench",
                        help="where inputs and peers are kept, 19 GB for all rows (default: build/bench)")
    parser.add_argument("--build", type=Path, default=BUILD, help="the build to measure (default: build)")
    options = parser.parse_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"no row is called {unknown[0]}; there are {', '.join(ROWS)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not (options.build / "lockstep").is_file():
        parser.error(f"{options.build} holds no lockstep")
    return options


def measure(row: str, bench: Bench) -> list[Line]:
    try:
        return ROWS[row](bench)
    except Failure as failure:
        return [Line(row, theirs=str(failure), result="failed")]


def main() -> int:
    options = parse_options()
    print(f"Median time of {options.rounds} interleaved runs, and peak memory, on {machine()}.\n\n{HEADER}", flush=True)
    results = set()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build.resolve(), options.inputs.resolve(), Path(scratch), options.rounds)
        for name in options.rows or ROWS:
            # A program's peak memory starts at its parent's, which an earlier row's output would have raised.
            with ProcessPoolExecutor(1) as pool:
                lines = pool.submit(measure, name, bench).result()
            print(*lines, sep="\n", flush=True)
            results |= {line.result for line in lines}
    return 2 if "failed" in results else 1 if "missed" in results else 0


if __name__ == "__main__":
    sys.exit(main())
