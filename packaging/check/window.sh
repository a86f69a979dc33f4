#!/usr/bin/env bash
# usage: window.sh PROGRAM
# Runs inside a bare root: opens the review that job.sh saved, and lists what the program has loaded.
set -euo pipefail
"$1" "训练 日志/评审.lockstep" 2>/results/window-stderr &
while [[ ! -e /results/seen && -e /proc/$! ]]; do sleep 0.2; done
grep -o '/.*' "/proc/$!/maps" | sort -u >/results/loading
mv /results/loading /results/loaded
wait $!
