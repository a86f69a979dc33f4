"""Starts the regex script once for each log, as a shell loop would."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

totals: Counter[str] = Counter()
for log in sys.argv[1:]:
    output = subprocess.check_output([sys.executable, str(Path(__file__).with_name("regex_script.py")), log])
    totals.update(json.loads(output)["values"])
print(json.dumps({"values": totals}))
