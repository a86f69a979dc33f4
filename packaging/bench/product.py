"""Lockstep's commands as contenders, with what each read under the names that the peers use."""

import json
from pathlib import Path

from timing import Contender, Values, run_process

VERDICT_STATUSES = (0, 1, 3)


def totals(output: str) -> Values:
    values: Values = {}
    for run in json.loads(output)["runs"]:
        for name, metric in run["metrics"].items():
            for key in ("count", "sum", "last", "last_step"):
                values[f"{name} {key}"] = values.get(f"{name} {key}", 0) + metric[key]
    return values


def inspect(lockstep: Path, path: Path) -> Contender:
    return Contender("Lockstep", lambda: run_process([lockstep, "inspect", path, "--json"]), totals)


def profile(lockstep: Path, path: Path) -> Contender:
    def values(output: str) -> Values:
        device = json.loads(output)["runs"][0]["profiles"][0]["devices"][0]
        return {"busy us": device["span_us"] - device["idle_us"], "steps": len(device["steps"])}

    return Contender("Lockstep", lambda: run_process([lockstep, "inspect", path, "--json"]), values)


def compare(lockstep: Path, *arguments: str | Path) -> Contender:
    command: list[str | Path] = [lockstep, "compare", *arguments]

    def values(_: str) -> Values:
        output = run_process([*command, "--json"], VERDICT_STATUSES).output
        largest = max(comparison["max_abs_delta"] for comparison in json.loads(output)["comparisons"])
        return totals(output) | {"largest delta": largest}

    return Contender("Lockstep", lambda: run_process(command, VERDICT_STATUSES), values)


def ranking(lockstep: Path, pair: Path) -> Contender:
    def values(output: str) -> Values:
        metrics = json.loads(output)["comparisons"][0]["metrics"]
        return {"metrics": metrics["count"], "parted": metrics["parted"], "step": metrics["ranking"][0]["parts_at"]}

    command: list[str | Path] = [lockstep, "compare", *sorted(pair.iterdir()), "--json"]
    return Contender("Lockstep", lambda: run_process(command, VERDICT_STATUSES), values)


def outputs(lockstep: Path, path: Path) -> Contender:
    def values(output: str) -> Values:
        prompts = json.loads(output)["prompts"]
        return {key: sum(prompt[key] for prompt in prompts) for key in ("responses", "distinct")}

    return Contender("Lockstep", lambda: run_process([lockstep, "outputs", path, "--json"], VERDICT_STATUSES), values)
