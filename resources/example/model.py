"""A decoder-only transformer over characters."""

# Parts of torch have no type annotations.
# mypy: allow-untyped-calls, no-warn-return-any, disable-error-code="attr-defined"

import math

import torch
from torch import Tensor, nn

from recipe import HEADS, HIDDEN, SEQUENCE, VOCABULARY, Bug, Recipe

PADDING = -100  # a target that the loss leaves out
FAULTY_LAYER = 2


class Model:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.dropout = recipe.dropout
        self.tokens = nn.Embedding(VOCABULARY, HIDDEN)
        self.places = nn.Embedding(SEQUENCE, HIDDEN)
        self.blocks = [
            nn.ModuleDict({
                "attn": nn.ModuleList([nn.LayerNorm(HIDDEN), nn.Linear(HIDDEN, 3 * HIDDEN), nn.Linear(HIDDEN, HIDDEN)]),
                "mlp": nn.Sequential(
                    nn.LayerNorm(HIDDEN), nn.Linear(HIDDEN, 4 * HIDDEN), nn.GELU(), nn.Linear(4 * HIDDEN, HIDDEN)),
            }) for _ in range(recipe.layers)
        ]
        self.head = nn.Sequential(nn.LayerNorm(HIDDEN), nn.Linear(HIDDEN, VOCABULARY))
        self.future = torch.full((SEQUENCE, SEQUENCE), -math.inf).triu(1)
        self.parts = {
            "embedding": [self.tokens.weight, self.places.weight],
            **{f"layers.{index}.{name}": list(part.parameters())
               for index, block in enumerate(self.blocks) for name, part in block.items()},
            "head": list(self.head.parameters()),
        }
        self.weights = [weight for part in self.parts.values() for weight in part]

    def load(self, trained: "Model") -> None:
        for name, part in self.parts.items():
            if name != "head" or self.recipe.bug != Bug.HEAD_NOT_LOADED:
                for weight, source in zip(part, trained.parts[name]):
                    weight.data.copy_(source.data)

    def attend(self, qkv: Tensor) -> Tensor:
        query, key, value = qkv.view(len(qkv), SEQUENCE, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        if self.recipe.fused_attention:
            if self.recipe.bug == Bug.UNSCALED_ATTENTION:
                query = query * math.sqrt(HIDDEN / HEADS)
            mixed = nn.functional.scaled_dot_product_attention(
                query, key, value, is_causal=self.recipe.bug != Bug.NO_CAUSAL_MASK)
        else:
            mixed = (query @ key.transpose(-1, -2) / math.sqrt(HIDDEN / HEADS) + self.future).softmax(-1) @ value
        return mixed.transpose(1, 2).reshape(len(qkv), SEQUENCE, HIDDEN)

    def summed_loss(self, inputs: Tensor, targets: Tensor) -> Tensor:
        state = self.tokens(inputs) + self.places.weight
        for index, block in enumerate(self.blocks):
            norm, qkv, mix = block["attn"].children()
            state = state + mix(self.attend(qkv(norm(state))))
            update = nn.functional.dropout(block["mlp"](state), self.dropout)
            is_detached = self.recipe.bug == Bug.LAYER_DETACHED and index == FAULTY_LAYER
            state = state + (update.detach() if is_detached else update)
        logits = self.head(state).float().flatten(0, 1)
        return nn.functional.cross_entropy(logits, targets.flatten(), ignore_index=PADDING, reduction="sum")
