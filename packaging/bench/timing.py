"""Runs programs in turn and keeps their times."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

Values = dict[str, float]


class Failure(Exception):
    """A program failed, or read something else than it should have."""


@dataclass(frozen=True)
class Sample:
    seconds: float
    peak_bytes: int
    output: str


@dataclass
class Contender:
    name: str
    run: Callable[[], Sample]
    values: Callable[[str], Values]  # what it read, given its output
    most_rounds: int = sys.maxsize
    samples: list[Sample] = field(default_factory=list)
    first_output: str = ""

    @property
    def seconds(self) -> float:
        return statistics.median(sample.seconds for sample in self.samples)

    @property
    def peak_bytes(self) -> int:
        return max(sample.peak_bytes for sample in self.samples)


def run_process(command: Sequence[str | Path], good_statuses: Sequence[int] = (0,)) -> Sample:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode not in good_statuses:
            cause = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise Failure(f"{Path(command[0]).name} ended with status {process.returncode}: {cause}")
        return Sample(seconds, usage.ru_maxrss * 1024, output.read().decode())


def interleave(contenders: Sequence[Contender], rounds: int) -> None:
    """Taking turns spreads the machine's drift over all alike."""
    for done in range(rounds):
        for contender in contenders:
            if done < contender.most_rounds:
                sample = contender.run()
                contender.first_output = contender.first_output or sample.output
                contender.samples.append(replace(sample, output=""))


def warm_cache(path: Path) -> None:
    buffer = bytearray(1 << 20)
    for name in sorted(path.iterdir()) if path.is_dir() else [path]:
        with name.open("rb", buffering=0) as file:
            while file.readinto(buffer):
                pass
