"""A table of steps, losses and gradient norms."""

import random
from pathlib import Path

from make_logs import loss_at


def write_csv(path: Path, rows: int) -> None:
    noise = random.Random(1).random
    with path.open("w") as file:
        file.write("step,loss,grad_norm\n")
        file.writelines("%d,%.6f,%.6f\n" % (step, loss_at(step, noise()), 0.2 + noise()) for step in range(1, rows + 1))
