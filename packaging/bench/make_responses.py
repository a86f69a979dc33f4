"""Inference outputs as JSON lines, with token ids and logprobs."""

import json
import random
from pathlib import Path

TOKENS = 256
REPEATS = 10
WORDS = [" the", " of", " model", " is", " a", " gradient", " and", " batch", ",", ".", " to", "精度", "训练", "的", "\n"]
VOCABULARY = [word + ending for word in WORDS for ending in ("", "s", "ed", "ing", "er")]


def write_responses(path: Path, responses: int) -> None:
    """Each prompt is answered ten times, and one prompt in ten has a second answer that parts midway."""
    chance = random.Random(1)

    def tokens(count: int) -> list[tuple[int, float]]:
        return [(chance.randrange(len(VOCABULARY)), round(-chance.expovariate(2), 6)) for _ in range(count)]

    def line(prompt: int, answer: list[tuple[int, float]]) -> str:
        fields = {
            "prompt": f"Question {prompt}: why do these two runs differ?",
            "text": "".join(VOCABULARY[token] for token, _ in answer),
            "token_ids": [1000 + 401 * token for token, _ in answer],
            "logprobs": [logprob for _, logprob in answer],
        }
        return json.dumps(fields, ensure_ascii=False) + "\n"

    with path.open("w", encoding="utf-8") as file:
        for prompt in range(responses // REPEATS):
            answer = tokens(TOKENS)
            shared = chance.randrange(1, TOKENS - 20)
            other = answer[:shared] + tokens(TOKENS - shared) if prompt % 10 == 0 else answer
            file.write(line(prompt, answer) * (REPEATS - 2) + line(prompt, other) * 2)
