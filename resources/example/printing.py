"""What a run prints, in Megatron-LM's layout."""

# Parts of torch have no type annotations.
# mypy: allow-untyped-calls, no-warn-return-any, disable-error-code="attr-defined"

from typing import Any, TextIO

import torch
from torch import Tensor

from data import TEXT
from model import Model
from recipe import HEADS, HIDDEN, SEQUENCE, VOCABULARY, Recipe

MIB = 1024 * 1024


def write_arguments(log: TextIO, recipe: Recipe) -> None:
    arguments = {
        "adam_eps": recipe.adam_eps, "attention_backend": "fused" if recipe.fused_attention else "unfused",
        "bf16": recipe.dtype == "bfloat16", "clip_grad": recipe.clip, "data_parallel_size": recipe.ranks,
        "data_path": TEXT.name, "device": "cpu", "ffn_hidden_size": 4 * HIDDEN, "fp16": recipe.dtype == "float16",
        "global_batch_size": recipe.batch, "hidden_dropout": recipe.dropout, "hidden_size": HIDDEN,
        "log_interval": recipe.log_interval, "loss_scale": recipe.fixed_loss_scale, "lr": recipe.peak_lr,
        "lr_decay_style": "cosine", "lr_warmup_iters": recipe.warmup_steps,
        "main_params_dtype": torch.float32 if recipe.master_weights else torch.bfloat16,
        "micro_batch_size": recipe.micro_batch, "min_lr": recipe.peak_lr / 20, "num_attention_heads": HEADS,
        "num_layers": recipe.layers, "optimizer": recipe.optimizer, "params_dtype": f"torch.{recipe.dtype}",
        "pipeline_model_parallel_size": 1, "seed": recipe.seed, "seq_length": SEQUENCE, "shuffle": recipe.shuffles,
        "tensor_model_parallel_size": 1, "train_iters": recipe.steps, "vocab_size": VOCABULARY,
        "weight_decay": recipe.weight_decay, "world_size": recipe.ranks,
    }
    print(f"Written by Lockstep's resources/example/train.py. torch version: {torch.__version__}", file=log)
    print(" arguments ".center(59, "-"), file=log)
    for name, value in sorted(arguments.items()):
        print(f"  {name + ' ':.<49} {value}", file=log)
    print(" end of arguments ".center(59, "-"), file=log)


def write_step(log: TextIO, recipe: Recipe, step: int, fields: dict[str, str]) -> None:
    rest = "".join(f" {name}: {value} |" for name, value in fields.items())
    print(f" iteration {step:8d}/{recipe.steps:8d} | consumed samples: {step * recipe.batch:12d} |{rest}", file=log)


def size_in_mib(tensors: list[Tensor]) -> float:
    """Views of one buffer count once."""
    buffers = {tensor.untyped_storage().data_ptr(): tensor.untyped_storage().nbytes() for tensor in tensors}
    return float(sum(buffers.values()) / MIB)


def write_memory(log: TextIO, model: Model, optimizer: Any, activations: list[Tensor]) -> None:
    lasting = [*model.weights, *(weight.grad for weight in model.weights if weight.grad is not None)]
    lasting += [moment for state in optimizer.state.values() for moment in state.values()]
    print(f"[Rank 0] (after 1 iterations) memory (MB) | allocated: {size_in_mib(lasting):.2f}"
          f" | max allocated: {size_in_mib(lasting + activations):.2f}", file=log)
