"""The script that everyone has: a regular expression takes three fields from each line of some Megatron logs."""

import json
import re
import sys

PATTERN = re.compile(r"iteration\s+(\d+)/.*?elapsed time per iteration \(ms\): ([\d.]+).*?lm loss: (\S+)")


def read_log(path: str) -> tuple[list[int], list[float], list[float]]:
    steps, times, losses = [], [], []
    with open(path) as file:
        for line in file:
            if match := PATTERN.search(line):
                steps.append(int(match[1]))
                times.append(float(match[2]))
                losses.append(float(match[3]))
    return steps, times, losses


def main() -> None:
    rows = [(len(losses), steps[-1], sum(losses), sum(times)) for steps, times, losses in map(read_log, sys.argv[1:])]
    names = ("loss count", "loss last_step", "loss sum", "step_time_ms sum")
    print(json.dumps({"values": {name: sum(column) for name, column in zip(names, zip(*rows))}}))


if __name__ == "__main__":
    main()
