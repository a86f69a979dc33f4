"""Times `read_csv` alone, of polars or of pandas."""

import importlib
import json
import sys
import time

library = importlib.import_module(sys.argv[1])
start = time.perf_counter()
table = library.read_csv(sys.argv[2])
seconds = time.perf_counter() - start
values = {f"{name} sum": float(table[name].sum()) for name in ("loss", "grad_norm")}
values |= {"loss count": len(table), "loss last_step": float(table["step"].max())}
print(json.dumps({"seconds": seconds, "values": values}))
