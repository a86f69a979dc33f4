#!/usr/bin/env bash
# usage: job.sh PROGRAM
# A user's main job, with nothing but a shell. It runs inside a bare root, and leaves its exports in /results.
set -euo pipefail
program=$1

expect_status() {
    local status=0
    "$program" "${@:2}" >/results/stdout 2>/results/stderr || status=$?
    if ((status != $1)) || grep -v '^lockstep: Wrote \|^Wrote ' /results/stderr; then
        cat /results/stdout /results/stderr
        echo "FAILED: lockstep ${*:2} ended with $status, not with $1 and no complaint"
        exit 1
    fi
}

mkdir "训练 日志"
cp /given/logs/* "训练 日志"
cd "训练 日志"
expect_status 0 compare 基线.log 重跑.log
expect_status 1 compare 基线.log 新款芯片.log --figure /results/figure.png --figure /results/figure.pdf \
    --figure /results/figure.svg --table /results/table.xlsx --report /results/report.pdf --save 评审.lockstep --bundle
expect_status 0 series 国标.log
grep -qx '3,2.1' /results/stdout || { echo "FAILED: a log in GB18030 is misread"; exit 1; }

# The bundle is a zip with Chinese names in it.
rm ./*.log
expect_status 1 compare 评审.lockstep --json
grep -q 新款芯片 /results/stdout || { echo "FAILED: the saved review has lost its names"; exit 1; }
if grep source-missing /results/stdout; then exit 1; fi
