#!/usr/bin/env python3
"""Train the runs that the diagnosis is tested on: honest reruns, other seeds, and well-known bugs.

usage: train_bugs.py FOLDER    (a log that is there already is kept)
"""

import io
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from recipe import Bug, Recipe
from trainer import Trainer

Changes = dict[str, dict[str, Any]]

PRETRAIN = Recipe(layers=4, steps=200, batch=8, peak_lr=4e-3, optimizer="adamw", weight_decay=0.1, logs_layers=True)
FINETUNE = replace(PRETRAIN, finetunes=True, steps=124, peak_lr=1e-3, warmup_steps=10, dropout=0.1)
# As most real logs are: means over an interval, and nothing on layers.
SPARSE = replace(PRETRAIN, layers=2, steps=400, log_interval=10, logs_layers=False, dropout=0.1)
UNSTABLE = replace(PRETRAIN, steps=100, peak_lr=2.0, clip=1e9)

HONEST: Changes = {
    "baseline": {},
    "honest-rerun": {"reversed_batches": True},
    "honest-bf16": {"dtype": "bfloat16"},
    "honest-fused-attention": {"fused_attention": True, "dropout_stream": 1},
    "honest-two-ranks": {"ranks": 2},
    "honest-accumulation": {"accumulation": 2},
    "honest-resume": {"resumes": True, "dropout_stream": 2},
    "seed-1": {"seed": 1},
    "seed-2": {"seed": 2},
}

PRETRAIN_BUGS: Changes = {
    "no-causal-mask": {"fused_attention": True, "bug": Bug.NO_CAUSAL_MASK},
    "unscaled-attention": {"fused_attention": True, "bug": Bug.UNSCALED_ATTENTION},
    "labels-shifted-twice": {"bug": Bug.LABELS_SHIFTED_TWICE},
    "loss-not-divided": {"accumulation": 2, "bug": Bug.LOSS_NOT_DIVIDED},
    "gradients-summed": {"ranks": 2, "bug": Bug.GRADIENTS_SUMMED},
    "no-all-reduce": {"ranks": 2, "bug": Bug.NO_ALL_REDUCE},
    "loss-of-one-rank": {"ranks": 2, "bug": Bug.LOSS_OF_ONE_RANK},
    "no-zero-grad": {"bug": Bug.NO_ZERO_GRAD},
    "layer-detached": {"bug": Bug.LAYER_DETACHED},
    "layer-gradient-corrupt": {"bug": Bug.LAYER_GRADIENT_CORRUPT},
    "no-update": {"bug": Bug.NO_UPDATE},
    "coupled-weight-decay": {"optimizer": "adam"},
    "adam-epsilon": {"adam_eps": 1e-3},
    "fixed-loss-scale": {"dtype": "float16", "fixed_loss_scale": 2.0 ** 24},
    "scheduler-not-restored": {"resumes": True, "bug": Bug.SCHEDULER_NOT_RESTORED},
    "optimizer-not-restored": {"resumes": True, "bug": Bug.OPTIMIZER_NOT_RESTORED},
    "data-not-restored": {"resumes": True, "bug": Bug.DATA_NOT_RESTORED},
}

FINETUNE_BUGS: Changes = {
    "mean-of-means": {"accumulation": 8, "bug": Bug.MEAN_OF_MEANS},
    "short-window": {"accumulation": 2, "bug": Bug.SHORT_WINDOW},
    "padding-in-loss": {"bug": Bug.PADDING_IN_LOSS},
    "head-not-loaded": {"bug": Bug.HEAD_NOT_LOADED},
    "empty-batch": {"bug": Bug.EMPTY_BATCH},
    "no-shuffle": {"shuffles": False},
    "no-master-weights": {"dtype": "bfloat16", "master_weights": False},
}

SPARSE_BUGS: Changes = {
    "dropout-left-off": {"bug": Bug.DROPOUT_LEFT_OFF},
    "scheduler-runs-ahead": {"ranks": 2, "bug": Bug.SCHEDULER_RUNS_AHEAD},
    "gradients-summed": {"ranks": 2, "bug": Bug.GRADIENTS_SUMMED},
    "no-master-weights": {"dtype": "bfloat16", "master_weights": False},
    "data-not-restored": {"resumes": True, "bug": Bug.DATA_NOT_RESTORED},
}

SETS: dict[str, tuple[Recipe, Changes]] = {
    "pretrain": (PRETRAIN, HONEST | PRETRAIN_BUGS),
    "finetune": (FINETUNE, HONEST | FINETUNE_BUGS),
    "sparse": (SPARSE, HONEST | SPARSE_BUGS),
    "unstable": (UNSTABLE, {"baseline": {}, "rate-too-high": {"reversed_batches": True}}),
}


def main(folder: Path) -> None:
    trained = Trainer(PRETRAIN, io.StringIO()).train()
    for set_name, (recipe, runs) in SETS.items():
        (folder / set_name).mkdir(parents=True, exist_ok=True)
        for name, changes in runs.items():
            path = folder / set_name / f"{name}.log"
            if not path.exists():
                log = io.StringIO()
                Trainer(replace(recipe, **changes), log, trained if recipe.finetunes else None).train()
                path.write_text(log.getvalue())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
