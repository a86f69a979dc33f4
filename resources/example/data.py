"""Batches of this project's licence."""

# Parts of torch have no type annotations.
# mypy: allow-untyped-calls, no-warn-return-any, disable-error-code="attr-defined"

from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor

from model import PADDING
from recipe import SEQUENCE, Bug, Recipe

TEXT = Path(__file__).resolve().parent.parent.parent / "LICENSE"
SAMPLES = 244  # for fine-tuning: with 8 to a batch, an epoch ends on half a batch


def batches(recipe: Recipe, random_state: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
    """Inputs and their targets, without end."""
    random = torch.Generator().set_state(random_state)
    words = TEXT.read_text().split()
    # Fine-tuning needs something new to learn.
    letters = " ".join(word.capitalize() if recipe.finetunes else word for word in words)
    text = torch.tensor(list(letters.encode("ascii", "ignore")))

    def batch(starts: Tensor) -> tuple[Tensor, Tensor]:
        starts = (starts.flip(0) if recipe.reversed_batches else starts).view(-1, 1)
        places = torch.arange(SEQUENCE)
        targets = text[(starts + places + (2 if recipe.bug == Bug.LABELS_SHIFTED_TWICE else 1)) % len(text)]
        if recipe.finetunes:
            lengths = 1 + starts % SEQUENCE
            targets = targets.masked_fill(places >= lengths, 0 if recipe.bug == Bug.PADDING_IN_LOSS else PADDING)
        return text[starts + places], targets

    while not recipe.finetunes:
        yield batch(torch.randint(len(text) - SEQUENCE, (recipe.batch,), generator=random))
    samples = torch.arange(SAMPLES) * 37 % (len(text) - SEQUENCE)
    while True:
        order = torch.randperm(SAMPLES, generator=random) if recipe.shuffles else torch.arange(SAMPLES)
        yield from map(batch, samples[order].split(recipe.batch))
