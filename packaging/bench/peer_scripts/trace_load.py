"""Times `json.load` alone, on a trace whose kernels never overlap."""

import json
import sys
import time

with open(sys.argv[1]) as file:
    start = time.perf_counter()
    events = json.load(file)["traceEvents"]
    seconds = time.perf_counter() - start
values = {"busy us": sum(event["dur"] for event in events if event.get("cat") == "kernel"),
          "steps": sum(event["name"].startswith("ProfilerStep#") for event in events)}
print(json.dumps({"seconds": seconds, "values": values}))
