"""The benchmark's inputs. Each is made from a fixed seed when it is first needed, and then kept."""

import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from make_csv import write_csv, write_layer_pair
from make_events import write_events
from make_logs import write_chatter, write_log, write_runs
from make_responses import write_responses
from make_startup import write_startup
from make_trace import write_trace
from make_trainer_state import write_trainer_state

WRITERS: dict[str, Callable[[Path], None]] = {
    "megatron-1m.log": partial(write_log, steps=1_000_000),
    "megatron-10m.log": partial(write_log, steps=10_000_000),
    "startup.log": partial(write_startup, ranks=16_384, steps=5000),
    "trainer_state.json": partial(write_trainer_state, records=500_000),
    "table-5m.csv": partial(write_csv, rows=5_000_000),
    "table-50m.csv": partial(write_csv, rows=50_000_000),
    "layers-200": partial(write_layer_pair, metrics=200, steps=10_000),
    "layers-2000": partial(write_layer_pair, metrics=2000, steps=10_000),
    "events-1m": partial(write_events, scalars=1_000_000),
    "events-10m": partial(write_events, scalars=10_000_000),
    "trace-370mb.json": partial(write_trace, steps=52),
    "trace-3700mb.json": partial(write_trace, steps=520),
    "pair-5k": partial(write_runs, runs=2, steps=5000),
    "pair-50k": partial(write_runs, runs=2, steps=50_000),
    "runs-100": partial(write_runs, runs=100, steps=5000),
    "runs-1000": partial(write_runs, runs=1000, steps=5000),
    "chatter-5gb.log": partial(write_chatter, size=5_000_000_000, steps=1000),
    "responses-10k.jsonl": partial(write_responses, responses=10_000),
    "responses-100k.jsonl": partial(write_responses, responses=100_000),
}


def input_in(folder: Path, name: str) -> Path:
    path = folder / name
    if not path.exists():
        print(f"writing {path}", file=sys.stderr)
        unfinished = folder / "unfinished" / name
        unfinished.parent.mkdir(parents=True, exist_ok=True)
        shutil.rmtree(unfinished, ignore_errors=True)
        # A child's peak memory starts at its parent's, so this process must stay small.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(WRITERS[name], unfinished).result()
        unfinished.rename(path)
    return path
