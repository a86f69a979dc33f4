#!/usr/bin/env python3
"""Train a tiny language model on the CPU and write the example's logs.

usage: train.py [RUN...]    (all runs when none is named)
"""

import sys
from pathlib import Path

from recipe import Recipe
from trainer import Trainer

RUNS = {
    "baseline": Recipe(),
    "rerun": Recipe(reversed_batches=True),
    "bf16": Recipe(dtype="bfloat16"),
    "bf16-no-master": Recipe(dtype="bfloat16", master_weights=False),
}


def main(names: list[str]) -> None:
    if not set(names) <= set(RUNS):
        sys.exit(f"usage: train.py [RUN...], where RUN is one of: {', '.join(RUNS)}")
    for name in names or RUNS:
        with (Path(__file__).resolve().parent / "logs" / f"{name}.log").open("w") as log:
            Trainer(RUNS[name], log).train()


if __name__ == "__main__":
    main(sys.argv[1:])
