"""Tables of steps, losses and gradient norms."""

import random
from pathlib import Path

from make_logs import loss_at


def write_csv(path: Path, rows: int) -> None:
    noise = random.Random(1).random
    with path.open("w") as file:
        file.write("step,loss,grad_norm\n")
        file.writelines("%d,%.6f,%.6f\n" % (step, loss_at(step, noise()), 0.2 + noise()) for step in range(1, rows + 1))


def write_layer_pair(folder: Path, metrics: int, steps: int) -> None:
    """Two runs with a gradient norm for each layer. They differ by rounding, until layer 7's triples halfway."""
    folder.mkdir()
    header = ",".join(["step", "loss", *(f"grad_norm/layers.{layer}.mlp" for layer in range(metrics - 1))])
    row = "%d" + ",%.5f" * metrics + "\n"
    noise = random.Random(1).random
    with (folder / "baseline.csv").open("w") as baseline, (folder / "candidate.csv").open("w") as candidate:
        print(header, file=baseline)
        print(header, file=candidate)
        for step in range(1, steps + 1):
            values = [loss_at(step, noise()), *(0.5 + 0.2 * noise() for _ in range(metrics - 1))]
            baseline.write(row % (step, *values))
            values = [value * (0.999 + 0.002 * noise()) for value in values]
            values[1 + 7] *= 3 if step > steps // 2 else 1
            candidate.write(row % (step, *values))
