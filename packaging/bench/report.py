"""The table of results, in Markdown."""

import os
import platform
from dataclasses import dataclass
from pathlib import Path

HEADER = "| Work | Lockstep | Against | Ratio | Target | Result |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Line:
    work: str
    ours: str = ""
    theirs: str = ""
    ratio: str = ""
    target: str = ""
    result: str = ""

    def __str__(self) -> str:
        return f"| {self.work} | {self.ours} | {self.theirs} | {self.ratio} | {self.target} | {self.result} |"


@dataclass(frozen=True)
class Target:
    """With `is_speedup`, the least that theirs / ours may be; otherwise the most that ours / theirs may be."""

    bound: float | None
    is_speedup: bool

    def judge(self, work: str, ours: tuple[float, str], theirs: tuple[float, str]) -> Line:
        ratio = theirs[0] / ours[0] if self.is_speedup else ours[0] / theirs[0]
        shown = f"{ratio:.2f}x as " + ("fast" if self.is_speedup else "much")
        if self.bound is None:
            return Line(work, ours[1], theirs[1], shown)
        holds = ratio >= self.bound if self.is_speedup else ratio <= self.bound
        target = f"at {'least' if self.is_speedup else 'most'} {self.bound:g}x"
        return Line(work, ours[1], theirs[1], shown, target, "held" if holds else "missed")


def faster(bound: float | None = None) -> Target:
    return Target(bound, is_speedup=True)


def within(bound: float) -> Target:
    return Target(bound, is_speedup=False)


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.{0 if seconds >= 0.1 else 1}f} ms"


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f} MB"


def machine() -> str:
    names = [line.partition(":")[2] for line in Path("/proc/cpuinfo").read_text().splitlines() if "model name" in line]
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return f"{len(os.sched_getaffinity(0))} cores of {(names or [platform.machine()])[0].strip()}, {memory:.0f} GiB"
