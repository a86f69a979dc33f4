"""The log of a large job: nearly all of it is what each rank prints as it starts, with NCCL_DEBUG=INFO."""

import random
from collections.abc import Iterator
from pathlib import Path

from make_logs import arguments, step_lines

DEVICES = 8
CHANNELS = 16
SUBJECTS = ("adam", "attention", "checkpoint", "data", "decoder", "encoder", "eval", "expert", "fp8", "log", "moe",
            "profile", "rotary", "router", "tokenizer", "vision", "wandb", "zero")
ASPECTS = ("backend", "buffer_size", "dir", "dropout", "enabled", "factor", "interval", "margin", "mode", "overlap")
VALUES = ("None", "False", "True", "0", "1", "128", "0.1", "1e-08", "[]", "auto", "/scratch/jobs/gpt/cache")
NOTICES = (
    "[{date} {clock},{ms:03d}] [INFO] [real_accelerator.py:203:get_accelerator] Setting ds_accelerator to cuda",
    "[{date} {clock},{ms:03d}] [INFO] [comm.py:637:init_distributed] cdb=None",
    "[{date} {clock},{ms:03d}] [INFO] [utils.py:782:see_memory_usage] MA {real:.2f} GB  Max_MA {real:.2f} GB",
    "[rank{rank}]:[W101 {clock}.{big:09d} ProcessGroupNCCL.cpp:4115] [PG ID 0 Rank {rank}] using GPU {device} for a"
    " barrier, as the devices of this process are not known yet",
    "/opt/venv/lib/python3.10/site-packages/torch/cuda/amp/autocast_mode.py:{ms}: FutureWarning: this decorator is"
    " deprecated and will be removed in a later release",
    "  warnings.warn(",
    "Loading extension module fused_softmax_cuda...",
    "Time to load fused_adam op: {real} seconds",
    " > number of parameters on (tensor, pipeline) model parallel rank ({device}, 0): {big}",
    "INFO:megatron.core.datasets.gpt_dataset:\tLoad the sample index from {big:08x}{address:012x}-sample_index.npy",
    "INFO:megatron.core.datasets.indexed_dataset:> total number of documents: {big}",
    "\tmodule.decoder.layers.{device}.self_attention.linear_qkv.weight",
)


def nccl_lines(chance: random.Random, rank: int, ranks: int) -> Iterator[str]:
    device, node = rank % DEVICES, rank // DEVICES
    comm = f"comm 0x{chance.getrandbits(47):x} rank {rank} nranks {ranks} cudaDev {device} busId {device * 23 + 7:x}000"
    yield f"Bootstrap : Using ib0:10.2.{node}.{chance.randrange(255)}<0>"
    yield "NET/Plugin: No plugin found (libnccl-net.so), using the internal one"
    yield "NCCL_IB_TIMEOUT set by environment to 22."
    yield f"NET/IB : Using {' '.join(f'[{port}]mlx5_{port}:1/IB' for port in range(4))} [RO]; OOB ib0:10.2.{node}.1<0>"
    yield f"ncclCommInitRank {comm} commId 0x{chance.getrandbits(64):x} - Init START"
    yield f"Setting affinity for GPU {device} to {chance.getrandbits(16):x},ffff0000,{chance.getrandbits(32):08x}"
    yield "Trees " + " ".join(f"[{tree}] {chance.randrange(-1, ranks)}/-1/-1->{rank}->{chance.randrange(-1, ranks)}"
                              for tree in range(CHANNELS))
    for peer in ((rank + 1) % ranks, (rank - 1) % ranks, chance.randrange(ranks)):
        way = "via P2P/CUMEM/read" if peer // DEVICES == node else f"[send] via NET/IB/{device // 2}/GDRDMA"
        for channel in range(CHANNELS):
            yield f"Channel {channel:02d}/0 : {rank}[{device}] -> {peer}[{peer % DEVICES}] {way}"
        yield chance.choice(("Connected all rings", "Connected all trees"))
    yield f"{CHANNELS} coll channels, 0 nvls channels, {CHANNELS} p2p channels, 2 p2p channels per peer"
    yield f"ncclCommInitRank {comm} commId 0x{chance.getrandbits(64):x} - Init COMPLETE"
    for count in range(6):
        yield (f"AllReduce: opCount {count:x} sendbuff 0x{chance.getrandbits(47):x} count {chance.randrange(10**8)}"
               f" datatype 9 op 0 root 0 stream 0x{chance.getrandbits(47):x}")


def rank_lines(chance: random.Random, rank: int, ranks: int, settings: dict[str, str]) -> Iterator[str]:
    device, process = rank % DEVICES, chance.randrange(1000, 4_000_000)
    if device == 0:
        yield from (f"  {name} {'.' * (48 - len(name))} {value}" for name, value in settings.items())
    for notice in NOTICES * 2:
        yield notice.format(date="2025-01-01", clock=f"00:{chance.randrange(60):02d}:{chance.randrange(60):02d}",
                            ms=chance.randrange(1000), real=9 * chance.random(), big=chance.randrange(10**9),
                            address=chance.getrandbits(48), rank=rank, device=device)
    prefix = f"gpu-node{rank // DEVICES:03d}:{process}:{process + chance.randrange(900)} [{device}] NCCL INFO "
    yield from (prefix + line for line in nccl_lines(chance, rank, ranks))


def write_startup(path: Path, ranks: int, steps: int) -> None:
    """Ranks print at the same time, so the lines of a node's ranks are mixed. No line is copied from a pool."""
    chance = random.Random(1)
    settings = {f"{subject}_{aspect}": chance.choice(VALUES) for subject in SUBJECTS for aspect in ASPECTS}
    with path.open("w") as file:
        file.write(arguments(steps))
        for first in range(0, ranks, DEVICES):
            printing = [rank_lines(chance, rank, ranks, settings) for rank in range(first, first + DEVICES)]
            while printing:
                lines = chance.choice(printing)
                if line := next(lines, None):
                    file.write(line + "\n")
                else:
                    printing.remove(lines)
        file.writelines(step_lines(steps, 1))
