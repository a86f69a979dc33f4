"""Times the loader under TensorBoard's EventAccumulator, which is its fastest way to read events in Python."""

import json
import sys
import time
from collections import defaultdict
from pathlib import Path

from tensorboard.backend.event_processing.event_file_loader import LegacyEventFileLoader

scalars: dict[str, list[float]] = defaultdict(list)
loader = LegacyEventFileLoader(str(next(Path(sys.argv[1]).iterdir())))
start = time.perf_counter()
for event in loader.Load():
    for value in event.summary.value:
        scalars[value.tag].append(value.simple_value)
seconds = time.perf_counter() - start
losses, norms = scalars["train/loss"], scalars["train/grad_norm"]
values = {"loss count": len(losses), "loss sum": sum(losses), "grad_norm sum": sum(norms)}
print(json.dumps({"seconds": seconds, "values": values}))
