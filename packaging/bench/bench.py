"""Holds Lockstep against a peer, or against itself on a larger input."""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from inputs import input_in
from peers import peer_python
from report import Line, Target, duration, megabytes, within
from timing import Contender, Failure, Values, interleave, warm_cache

SLOW_ROUNDS = 3


def require_same(ours: Values, theirs: Values, who: str) -> None:
    for key, value in theirs.items():
        if not math.isclose(ours.get(key, math.nan), value, rel_tol=1e-9):
            raise Failure(f"{key} is {ours.get(key)} for Lockstep and {value} for {who}")


@dataclass
class Bench:
    build: Path
    inputs: Path
    scratch: Path
    rounds: int

    @property
    def lockstep(self) -> Path:
        return self.build / "lockstep"

    @cached_property
    def python(self) -> Path:
        return peer_python(self.inputs / "peers")

    def input(self, name: str) -> Path:
        path = input_in(self.inputs, name)
        warm_cache(path)
        return path

    def shown(self, contender: Contender, name: str = "") -> tuple[float, str]:
        count = len(contender.samples)
        rounds = f" ({count} run{'s' if count > 1 else ''})" if count < self.rounds else ""
        text = f"{duration(contender.seconds)}{rounds}, {megabytes(contender.peak_bytes)}"
        return contender.seconds, f"{name}: {text}" if name else text

    def race(self, work: str, ours: Contender, *peers: tuple[Contender | str, Target]) -> list[Line]:
        """A peer that is only a name is absent."""
        interleave([ours, *(peer for peer, _ in peers if isinstance(peer, Contender))], self.rounds)
        values = ours.values(ours.first_output)
        lines = []
        for peer, target in peers:
            if isinstance(peer, str):
                lines.append(Line(work, self.shown(ours)[1], f"{peer}: not installed", result="skipped"))
            else:
                require_same(values, peer.values(peer.first_output), peer.name)
                lines.append(target.judge(work, self.shown(ours), self.shown(peer, peer.name)))
        return lines

    def tenfold(self, work: str, small: Contender, large: Contender, count: str, large_count: int) -> Line:
        small.most_rounds = large.most_rounds = SLOW_ROUNDS
        interleave([small, large], self.rounds)
        require_same(small.values(small.first_output), {count: large_count // 10}, "the input")
        require_same(large.values(large.first_output), {count: large_count}, "the input")
        return within(12).judge(work, self.shown(large), self.shown(small, "a tenth"))
