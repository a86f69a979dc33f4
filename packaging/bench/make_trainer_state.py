"""Hugging Face's trainer_state.json, indented as Trainer saves it."""

import json
import math
import random
from pathlib import Path

from make_logs import loss_at

STEPS_PER_EPOCH = 170_003


def write_trainer_state(path: Path, records: int) -> None:
    noise = random.Random(1).random
    history = [
        {
            "epoch": step / STEPS_PER_EPOCH,
            "grad_norm": 0.2 + noise(),
            "learning_rate": 1.65e-4 + 1.35e-4 * math.cos(math.pi * step / records),
            "loss": round(loss_at(step, noise()), 4),
            "step": step,
        }
        for step in range(1, records + 1)
    ]
    state = {"best_metric": None, "epoch": records / STEPS_PER_EPOCH, "global_step": records, "log_history": history,
             "logging_steps": 1, "max_steps": records, "train_batch_size": 8}
    with path.open("w") as file:
        json.dump(state, file, indent=2, sort_keys=True)
