"""Reads two tables with polars, and has NumPy find the columns whose gap over 100 steps is ten times the usual."""

import importlib
import json
import sys
import time

numpy, polars = (importlib.import_module(name) for name in ("numpy", "polars"))
BLOCK = 100

start = time.perf_counter()
tables = [polars.read_csv(path) for path in sys.argv[1:]]
baseline, candidate = (table.drop("step").to_numpy().T for table in tables)
gaps = numpy.abs(candidate / baseline - 1).reshape(len(baseline), -1, BLOCK).mean(axis=2)
parted = gaps > 10 * numpy.median(gaps, axis=0)
step = tables[0]["step"][int(parted.any(axis=0).argmax()) * BLOCK]
values = {"metrics": len(gaps), "parted": int(parted.any(axis=1).sum()), "step": step}
print(json.dumps({"seconds": time.perf_counter() - start, "values": values}))
