"""Draws two logs' losses above their difference, and marks the largest."""

import json
import sys

from matplotlib.figure import Figure

from regex_script import read_log

steps, _, baseline = read_log(sys.argv[1])
candidate = read_log(sys.argv[2])[2]
deltas = [theirs - ours for ours, theirs in zip(baseline, candidate)]
worst = max(range(len(deltas)), key=lambda index: abs(deltas[index]))

figure = Figure(figsize=(12.5, 6.25), dpi=144)
upper, lower = figure.add_subplot(2, 1, 1), figure.add_subplot(2, 1, 2)
upper.plot(steps, baseline, label="baseline", linewidth=1)
upper.plot(steps, candidate, label="candidate", linewidth=1)
upper.set(title="candidate against baseline", ylabel="loss")
upper.legend(loc="upper right")
lower.plot(steps, deltas, linewidth=1)
lower.axhspan(-0.01, 0.01, alpha=0.1)
lower.annotate(f"largest: {deltas[worst]:.3g}", (steps[worst], deltas[worst]))
lower.set(xlabel="step", ylabel="difference")
figure.savefig(sys.argv[3])
print(json.dumps({"values": {"loss sum": sum(baseline) + sum(candidate), "largest delta": abs(deltas[worst])}}))
