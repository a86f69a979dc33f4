"""All that decides a training run: its settings, and the bug that it has."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

SEQUENCE, HIDDEN, HEADS, VOCABULARY = 32, 32, 2, 128


class Bug(Enum):
    NONE = auto()
    # In the forward pass and the loss
    NO_CAUSAL_MASK = auto()
    UNSCALED_ATTENTION = auto()
    LABELS_SHIFTED_TWICE = auto()
    PADDING_IN_LOSS = auto()
    HEAD_NOT_LOADED = auto()
    DROPOUT_LEFT_OFF = auto()  # by an evaluation
    EMPTY_BATCH = auto()  # one batch has no target, so its mean is 0 / 0
    # In accumulating and reducing
    LOSS_NOT_DIVIDED = auto()
    MEAN_OF_MEANS = auto()
    SHORT_WINDOW = auto()  # an epoch's last micro-batches are divided by the full count
    GRADIENTS_SUMMED = auto()
    NO_ALL_REDUCE = auto()
    LOSS_OF_ONE_RANK = auto()
    NO_ZERO_GRAD = auto()
    # In one layer's backward pass
    LAYER_DETACHED = auto()
    LAYER_GRADIENT_CORRUPT = auto()
    # In the update
    NO_UPDATE = auto()  # the optimizer holds a copy of the weights
    SCHEDULER_RUNS_AHEAD = auto()  # it steps once for each rank
    # At a resume
    OPTIMIZER_NOT_RESTORED = auto()
    SCHEDULER_NOT_RESTORED = auto()
    DATA_NOT_RESTORED = auto()


@dataclass(frozen=True)
class Recipe:
    layers: int = 2
    steps: int = 400
    batch: int = 10
    seed: int = 1234
    finetunes: bool = False  # from trained weights, in epochs over a few samples of unequal length
    dropout: float = 0
    shuffles: bool = True

    peak_lr: float = 2e-3
    warmup_steps: int = 20
    optimizer: Literal["adam", "adamw"] = "adam"
    weight_decay: float = 0
    adam_eps: float = 1e-8
    clip: float = 1

    dtype: Literal["float32", "bfloat16", "float16"] = "float32"  # of matrix products
    master_weights: bool = True  # without them, each update is rounded to bfloat16 and small ones are lost
    fixed_loss_scale: float | None = None  # float16's is otherwise halved at each overflow
    fused_attention: bool = False
    ranks: int = 1  # they take turns in one process
    accumulation: int = 1

    reversed_batches: bool = False  # the same samples summed in another order, as on a GPU from run to run
    dropout_stream: int = 0  # another chip draws other masks from the same seed
    resumes: bool = False  # half way
    log_interval: int = 1
    logs_layers: bool = False
    bug: Bug = Bug.NONE

    @property
    def micro_batch(self) -> int:
        return self.batch // (self.ranks * self.accumulation)
