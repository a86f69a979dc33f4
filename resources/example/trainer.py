"""The training loop, with a place for each bug."""

# Parts of torch have no type annotations.
# mypy: allow-untyped-calls, no-warn-return-any, disable-error-code="attr-defined"

import math
import time
from statistics import fmean
from typing import Any, TextIO

import torch
from torch import Tensor, nn

from data import batches
from printing import write_arguments, write_memory, write_step
from model import FAULTY_LAYER, PADDING, Model
from recipe import Bug, Recipe

FAULTY_STEP = 60  # of the bugs that strike part of the way


class Trainer:
    def __init__(self, recipe: Recipe, log: TextIO, trained: Model | None = None) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(recipe.seed)
        self.recipe, self.bug, self.log = recipe, recipe.bug, log
        self.model = Model(recipe)
        if trained:
            self.model.load(trained)
        self.first_random_state = torch.get_rng_state()
        self.batches = batches(recipe, self.first_random_state)
        torch.manual_seed(recipe.seed + 1 + recipe.dropout_stream)
        self.optimizer = self.new_optimizer()
        self.scheduled_steps = 0
        self.loss_scale = recipe.fixed_loss_scale or (2.0 ** 20 if recipe.dtype == "float16" else 1.0)
        self.activations: list[Tensor] = []

    def new_optimizer(self) -> Any:
        kind = torch.optim.AdamW if self.recipe.optimizer == "adamw" else torch.optim.Adam
        weights = Model(self.recipe).weights if self.bug == Bug.NO_UPDATE else self.model.weights
        return kind(weights, eps=self.recipe.adam_eps, weight_decay=self.recipe.weight_decay, foreach=True)

    def learning_rate(self) -> float:
        recipe, step = self.recipe, self.scheduled_steps
        if step <= recipe.warmup_steps:
            return recipe.peak_lr * step / recipe.warmup_steps
        progress = min(1, (step - recipe.warmup_steps) / (recipe.steps - recipe.warmup_steps))
        return recipe.peak_lr * (0.05 + 0.95 * (1 + math.cos(math.pi * progress)) / 2)

    def resume(self, step: int) -> None:
        write_arguments(self.log, self.recipe)
        print(f"  successfully loaded checkpoint from checkpoints at iteration {step}", file=self.log)
        if self.bug == Bug.OPTIMIZER_NOT_RESTORED:
            self.optimizer = self.new_optimizer()
        elif self.bug == Bug.SCHEDULER_NOT_RESTORED:
            self.scheduled_steps = 0
        elif self.bug == Bug.DATA_NOT_RESTORED:
            self.batches = batches(self.recipe, self.first_random_state)

    def keep(self, tensor: Tensor) -> Tensor:
        self.activations.append(tensor.detach())
        return tensor

    def backward(self, inputs: Tensor, targets: Tensor) -> float:
        """Adds up the gradients of each rank's micro-batches, and gives the loss to log."""
        recipe = self.recipe
        parts = list(zip(inputs.split(recipe.micro_batch), targets.split(recipe.micro_batch)))
        losses = []
        for index, (part_inputs, part_targets) in enumerate(parts):
            tokens = ((part_targets if self.bug == Bug.MEAN_OF_MEANS else targets) != PADDING).sum()
            with torch.autocast("cpu", getattr(torch, recipe.dtype), enabled=recipe.dtype != "float32"):
                loss = self.model.summed_loss(part_inputs, part_targets) / tokens
            loss = loss * {Bug.MEAN_OF_MEANS: 1 / len(parts), Bug.LOSS_NOT_DIVIDED: len(parts),
                           Bug.SHORT_WINDOW: len(parts) / recipe.accumulation}.get(self.bug, 1)
            losses.append(loss.item())
            if self.bug != Bug.NO_ALL_REDUCE or index < recipe.accumulation:
                ranks = recipe.ranks if self.bug in (Bug.GRADIENTS_SUMMED, Bug.NO_ALL_REDUCE) else 1
                (loss * ranks * self.loss_scale).backward()
        return float(losses[0] * len(parts) if self.bug == Bug.LOSS_OF_ONE_RANK else sum(losses))

    def gradients(self, step: int) -> float:
        inputs, targets = next(self.batches)
        if step == FAULTY_STEP and self.bug == Bug.EMPTY_BATCH:
            targets = torch.full_like(targets, PADDING)
        if step == FAULTY_STEP and self.bug == Bug.DROPOUT_LEFT_OFF:
            self.model.dropout = 0
        for weight in self.model.weights if self.bug != Bug.NO_ZERO_GRAD else []:
            weight.grad = None
        if step == 1:
            with torch.autograd.graph.saved_tensors_hooks(self.keep, lambda tensor: tensor):
                loss = self.backward(inputs, targets)
        else:
            loss = self.backward(inputs, targets)
        for gradient in gradients_of(self.model.weights) if self.loss_scale != 1 else []:
            gradient /= self.loss_scale
        if step >= FAULTY_STEP and self.bug == Bug.LAYER_GRADIENT_CORRUPT:
            for gradient in gradients_of(self.model.parts[f"layers.{FAULTY_LAYER}.mlp"]):
                gradient += 4 * gradient.flip(0)
        return loss

    def update(self) -> tuple[float, bool]:
        """Gives the gradient's norm before clipping, and whether the update was skipped for overflow."""
        norm = float(nn.utils.clip_grad_norm_(self.model.weights, self.recipe.clip))
        if self.recipe.dtype == "float16" and not math.isfinite(norm):
            self.loss_scale = self.recipe.fixed_loss_scale or self.loss_scale / 2
            return norm, True
        self.optimizer.param_groups[0]["lr"] = self.learning_rate()
        self.optimizer.step()
        for weight in self.model.weights if not self.recipe.master_weights else []:
            weight.data.copy_(weight.data.bfloat16())
        return norm, False

    def train(self) -> Model:
        recipe = self.recipe
        write_arguments(self.log, recipe)
        losses, times, skips = [], [], 0
        for step in range(1, recipe.steps + 1):
            if recipe.resumes and step == recipe.steps // 2 + 1:
                self.resume(step - 1)
            began = time.thread_time()
            self.scheduled_steps += recipe.ranks if self.bug == Bug.SCHEDULER_RUNS_AHEAD else 1
            losses.append(self.gradients(step))
            layers = {f"grad_norm/{name}": f"{math.hypot(*(float(g.norm()) for g in gradients_of(part))):.3g}"
                      for name, part in self.model.parts.items() if recipe.logs_layers}
            norm, is_skipped = self.update()
            skips += is_skipped
            times.append(1000 * (time.thread_time() - began))
            if step % recipe.log_interval == 0:
                write_step(self.log, recipe, step, {
                    "elapsed time per iteration (ms)": f"{fmean(times):.1f}",
                    "learning rate": f"{self.learning_rate():.6E}", "global batch size": f"{recipe.batch:5d}",
                    "lm loss": f"{fmean(losses):.6E}", "loss scale": f"{self.loss_scale:.1f}",
                    "grad norm": f"{norm:.3f}", "number of skipped iterations": f"{skips:3d}", **layers})
                losses, times, skips = [], [], 0
            if step == 1:
                write_memory(self.log, self.model, self.optimizer, self.activations)
        return self.model


def gradients_of(weights: list[Any]) -> list[Tensor]:
    return [weight.grad for weight in weights if weight.grad is not None]
