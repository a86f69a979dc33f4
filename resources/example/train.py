#!/usr/bin/env python3
"""Train a tiny language model on the CPU and write the example's logs, in Megatron-LM's layout.

usage: train.py [RUN...]    (all runs when none is named)
"""

# Parts of torch have no type annotations.
# mypy: allow-untyped-calls, no-warn-return-any, disable-error-code="attr-defined"

import math
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

import torch
from torch import Tensor, nn

HERE = Path(__file__).resolve().parent
TEXT = HERE.parent.parent / "LICENSE"

STEPS, WARMUP_STEPS = 400, 20
BATCH, SEQUENCE = 10, 32
LAYERS, HIDDEN, HEADS, VOCABULARY = 2, 32, 2, 128
PEAK_LR, MIN_LR, CLIP = 2e-3, 1e-4, 1.0
SEED = 1234
MIB = 1024 * 1024


@dataclass(frozen=True)
class Variant:
    bf16: bool = False  # matrix products in bfloat16
    master_weights: bool = True  # without them, each update is rounded to bfloat16 and small ones are lost
    reversed_batches: bool = False  # the same samples summed in another order, as on a GPU from run to run


RUNS = {
    "baseline": Variant(),
    "rerun": Variant(reversed_batches=True),
    "bf16": Variant(bf16=True),
    "bf16-no-master": Variant(bf16=True, master_weights=False),
}


class Model:
    """A decoder-only transformer over characters."""

    def __init__(self) -> None:
        self.tokens = nn.Embedding(VOCABULARY, HIDDEN)
        self.places = nn.Embedding(SEQUENCE, HIDDEN)
        self.blocks = [
            nn.ModuleDict({
                "attention_norm": nn.LayerNorm(HIDDEN),
                "qkv": nn.Linear(HIDDEN, 3 * HIDDEN),
                "mix": nn.Linear(HIDDEN, HIDDEN),
                "mlp": nn.Sequential(
                    nn.LayerNorm(HIDDEN), nn.Linear(HIDDEN, 4 * HIDDEN), nn.GELU(), nn.Linear(4 * HIDDEN, HIDDEN)),
            }) for _ in range(LAYERS)
        ]
        self.head = nn.Sequential(nn.LayerNorm(HIDDEN), nn.Linear(HIDDEN, VOCABULARY))
        self.future = torch.full((SEQUENCE, SEQUENCE), -math.inf).triu(1)
        self.weights = list(nn.ModuleList([self.tokens, self.places, *self.blocks, self.head]).parameters())

    def attend(self, qkv: Tensor) -> Tensor:
        query, key, value = qkv.view(BATCH, SEQUENCE, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        scores = query @ key.transpose(-1, -2) / math.sqrt(HIDDEN / HEADS) + self.future
        return (scores.softmax(-1) @ value).transpose(1, 2).reshape(BATCH, SEQUENCE, HIDDEN)

    def loss(self, batch: Tensor) -> Tensor:
        state = self.tokens(batch[:, :-1]) + self.places.weight
        for block in self.blocks:
            state = state + block["mix"](self.attend(block["qkv"](block["attention_norm"](state))))
            state = state + block["mlp"](state)
        return nn.functional.cross_entropy(self.head(state).float().flatten(0, 1), batch[:, 1:].flatten())


def learning_rate(step: int) -> float:
    if step <= WARMUP_STEPS:
        return PEAK_LR * step / WARMUP_STEPS
    progress = (step - WARMUP_STEPS) / (STEPS - WARMUP_STEPS)
    return MIN_LR + (PEAK_LR - MIN_LR) * (1 + math.cos(math.pi * progress)) / 2


def write_arguments(log: TextIO, variant: Variant) -> None:
    arguments = {
        "bf16": variant.bf16, "clip_grad": CLIP, "data_parallel_size": 1, "data_path": TEXT.name, "device": "cpu",
        "ffn_hidden_size": 4 * HIDDEN, "fp16": False, "global_batch_size": BATCH, "hidden_size": HIDDEN,
        "lr": PEAK_LR, "lr_decay_style": "cosine", "lr_warmup_iters": WARMUP_STEPS, "log_interval": 1,
        "main_params_dtype": torch.float32 if variant.master_weights else torch.bfloat16,
        "micro_batch_size": BATCH, "min_lr": MIN_LR, "num_attention_heads": HEADS, "num_layers": LAYERS,
        "optimizer": "adam", "params_dtype": torch.bfloat16 if variant.bf16 else torch.float32,
        "pipeline_model_parallel_size": 1, "seed": SEED, "seq_length": SEQUENCE, "tensor_model_parallel_size": 1,
        "train_iters": STEPS, "vocab_size": VOCABULARY, "world_size": 1,
    }
    print(f"Written by Lockstep's resources/example/train.py. torch version: {torch.__version__}", file=log)
    print(" arguments ".center(59, "-"), file=log)
    for name, value in sorted(arguments.items()):
        print(f"  {name + ' ':.<49} {value}", file=log)
    print(" end of arguments ".center(59, "-"), file=log)


def size_in_mib(tensors: list[Tensor]) -> float:
    """Views of one buffer count once."""
    buffers = {tensor.storage().data_ptr(): tensor.storage().nbytes() for tensor in tensors}
    return float(sum(buffers.values()) / MIB)


def write_memory(log: TextIO, model: Model, optimizer: Any, activations: list[Tensor]) -> None:
    lasting = [*model.weights, *(weight.grad for weight in model.weights if weight.grad is not None)]
    lasting += [moment for state in optimizer.state.values() for moment in state.values()]
    print(f"[Rank 0] (after 1 iterations) memory (MB) | allocated: {size_in_mib(lasting):.2f}"
          f" | max allocated: {size_in_mib(lasting + activations):.2f}", file=log)


def train(variant: Variant, log: TextIO) -> None:
    torch.manual_seed(SEED)
    text = torch.tensor(list(" ".join(TEXT.read_text().split()).encode("ascii", "ignore")))
    model = Model()
    optimizer = torch.optim.Adam(model.weights)
    activations: list[Tensor] = []

    def keep(tensor: Tensor) -> Tensor:
        activations.append(tensor.detach())
        return tensor

    write_arguments(log, variant)
    for step in range(1, STEPS + 1):
        began = time.thread_time()
        starts = torch.randint(len(text) - SEQUENCE, (BATCH, 1))
        batch = text[(starts.flip(0) if variant.reversed_batches else starts) + torch.arange(SEQUENCE + 1)]
        optimizer.param_groups[0]["lr"] = learning_rate(step)
        optimizer.zero_grad()
        activations.clear()
        with torch.autocast("cpu", enabled=variant.bf16), torch.autograd.graph.saved_tensors_hooks(keep, lambda t: t):
            loss = model.loss(batch)
        loss.backward()
        grad_norm = nn.utils.clip_grad_norm_(model.weights, CLIP)
        optimizer.step()
        if not variant.master_weights:
            for weight in model.weights:
                weight.data.copy_(weight.data.bfloat16())
        elapsed_ms = 1000 * (time.thread_time() - began)

        print(f" iteration {step:8d}/{STEPS:8d} | consumed samples: {step * BATCH:12d}"
              f" | elapsed time per iteration (ms): {elapsed_ms:.1f} | learning rate: {learning_rate(step):.6E}"
              f" | global batch size: {BATCH:5d} | lm loss: {loss.item():.6E} | grad norm: {grad_norm.item():.3f} |",
              file=log)
        if step == 1:
            write_memory(log, model, optimizer, activations)


def main(names: list[str]) -> None:
    if not set(names) <= set(RUNS):
        sys.exit(f"usage: train.py [RUN...], where RUN is one of: {', '.join(RUNS)}")
    torch.set_num_threads(1)
    for name in names or RUNS:
        with (HERE / "logs" / f"{name}.log").open("w") as log:
            train(RUNS[name], log)


if __name__ == "__main__":
    main(sys.argv[1:])
