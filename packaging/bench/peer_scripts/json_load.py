"""Times `json.load` alone, on a trainer_state.json."""

import json
import sys
import time

with open(sys.argv[1]) as file:
    start = time.perf_counter()
    history = json.load(file)["log_history"]
    seconds = time.perf_counter() - start
values = {f"{name} sum": sum(record[name] for record in history) for name in ("loss", "grad_norm")}
values |= {"loss count": len(history), "loss last_step": history[-1]["step"]}
print(json.dumps({"seconds": seconds, "values": values}))
