"""Megatron-LM logs in which every field varies as it does in a real job."""

import math
import random
import time
from collections.abc import Iterator
from pathlib import Path

BATCH = 256
START = 1_735_689_600
STEP_LINE = (
    " [%s] iteration %8d/%8d | consumed samples: %12d | elapsed time per iteration (ms): %.1f |"
    " throughput per GPU (TFLOP/s/GPU): %.1f | learning rate: %.6E | global batch size: %5d | lm loss: %.6E |"
    " loss scale: %.1f | grad norm: %.3f | number of skipped iterations: %3d | number of nan iterations:   0 |\n"
)
CHATTER_LINES = (
    "node{0:02d}:{1}:{2} [{3}] NCCL INFO Channel {0:02d}/0 : {3}[{3}] -> 0[0] via P2P/CUMEM/read\n",
    "node{0:02d}:{1}:{2} [{3}] NCCL INFO AllReduce: opCount {2:x} sendbuff 0x7f{1:010x} count {1} datatype 9 op 0\n",
    "[rank{3}]:W0101 00:{0:02d}:11.{1} {2} torch/_dynamo/variables/tensor.py:776] Graph break from `Tensor.item()`\n",
    "/opt/venv/lib/python3.10/site-packages/torch/autograd/graph.py:{2}: UserWarning: c10d::broadcast_: an autograd"
    " kernel was not registered to the Autograd key(s) but we are trying to backprop through it.\n",
    "  return Variable._execution_engine.run_backward(  # Calls into the C++ engine to run the backward pass\n",
    "INFO:megatron.core.datasets.indexed_dataset:Load the _IndexReader from /data/shard_{1}_text_document.idx\n",
)


def arguments(steps: int) -> str:
    values = {
        "bf16": False, "data_parallel_size": 8, "fp16": True, "global_batch_size": BATCH, "hidden_size": 2048,
        "log_interval": 1, "lr": 0.0003, "micro_batch_size": 4, "num_layers": 24, "pipeline_model_parallel_size": 1,
        "seed": 1234, "seq_length": 2048, "tensor_model_parallel_size": 1, "train_iters": steps, "world_size": 8,
    }
    lines = [f"  {name} {'.' * (48 - len(name))} {value}\n" for name, value in values.items()]
    return f"{'-' * 24} arguments {'-' * 24}\n{''.join(lines)}{'-' * 20} end of arguments {'-' * 21}\n"


def loss_at(step: int, noise: float) -> float:
    return 1.9 + 9 / math.sqrt(1 + step / 40) + 0.08 * noise


def step_lines(steps: int, seed: int) -> Iterator[str]:
    """Runs see the same batches whatever their seed, which stands for rounding and for the machine's jitter."""
    batch, own = random.Random(0).random, random.Random(seed).random
    clock, scale, warmup = float(START), 65536.0, max(steps // 100, 1)
    for step in range(1, steps + 1):
        step_ms = 940 + 120 * own() + (9000 if step == 1 else 0)
        clock += step_ms / 1000
        rate = 3e-4 * step / warmup if step < warmup else 1.65e-4 + 1.35e-4 * math.cos(math.pi * step / steps)
        if step % 1000 == 0:
            scale = scale * 2 if scale < 2**20 else 2.0**14
        loss = loss_at(step, batch()) + 0.002 * own()
        stamp = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(clock))
        yield STEP_LINE % (stamp, step, steps, step * BATCH, step_ms, 410_000 / step_ms, rate, BATCH, loss, scale,
                           loss * (0.1 + 0.2 * batch()), 0)


def write_log(path: Path, steps: int, seed: int = 1) -> None:
    with path.open("w") as file:
        file.write(arguments(steps))
        file.writelines(step_lines(steps, seed))


def write_runs(folder: Path, runs: int, steps: int) -> None:
    folder.mkdir()
    for run in range(runs):
        write_log(folder / (f"run-{run:04d}.log" if run else "baseline.log"), steps, seed=run + 1)


def write_chatter(path: Path, size: int, steps: int) -> None:
    chance = random.Random(1)
    pool = [
        chance.choice(CHATTER_LINES).format(*(chance.randrange(top) for top in (32, 999_999, 9999, 8)))
        for _ in range(100_000)
    ]
    text = "".join(pool).encode()
    between = size // steps
    with path.open("wb") as file:
        file.write(arguments(steps).encode())
        for line in step_lines(steps, 1):
            start = text.index(b"\n", chance.randrange(len(text) - between - 1000)) + 1
            file.write(text[start:text.index(b"\n", start + between) + 1] + line.encode())
