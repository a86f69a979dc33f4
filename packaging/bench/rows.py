"""What is measured, and what it must reach."""

import json
from collections.abc import Callable
from pathlib import Path

import product
from bench import SLOW_ROUNDS, Bench, require_same
from peers import ripgrep, script
from report import Line, duration, faster, megabytes, within
from timing import Contender, interleave, run_process


def memory_against_file(ours: Contender, path: Path, most: float) -> Line:
    peak, size = ours.peak_bytes, path.stat().st_size
    return within(most).judge("the same, peak memory", (peak, megabytes(peak)), (size, f"the file: {megabytes(size)}"))


def log(bench: Bench) -> list[Line]:
    path = bench.input("megatron-1m.log")
    ours = product.inspect(bench.lockstep, path)
    regex = script("Python regex script", bench.python, "re", "regex_script.py", path)
    lines = bench.race("`inspect`, Megatron log of 1,000,000 steps", ours, (regex, faster(10)),
                       (ripgrep(path), within(3.5)))
    return [*lines, memory_against_file(ours, path, 0.45)]


def startup(bench: Bench) -> list[Line]:
    path = bench.input("startup.log")
    return bench.race("`inspect`, log that is 99% start-up and NCCL chatter", product.inspect(bench.lockstep, path),
                      (ripgrep(path), within(15)))


def trainer_state(bench: Bench) -> list[Line]:
    path = bench.input("trainer_state.json")
    ours = product.inspect(bench.lockstep, path)
    peer = script("Python's `json.load`", bench.python, "json", "json_load.py", path)
    lines = bench.race("`inspect`, `trainer_state.json` of 500,000 records", ours, (peer, faster(4)))
    return [*lines, memory_against_file(ours, path, 1.5)]


def csv(bench: Bench) -> list[Line]:
    path = bench.input("table-5m.csv")
    polars, pandas = (script(name, bench.python, name, "read_csv.py", name, path) for name in ("polars", "pandas"))
    return bench.race("`inspect`, CSV of 5,000,000 rows", product.inspect(bench.lockstep, path), (polars, faster(1)),
                      (pandas, faster()))


def events(bench: Bench) -> list[Line]:
    folder = bench.input("events-1m")
    reader = script("TensorBoard's Python reader", bench.python, "tensorboard", "tensorboard_reader.py", folder,
                    most_rounds=SLOW_ROUNDS)
    server = script("TensorBoard's Rust server", bench.python, "tensorboard_data_server", "tensorboard_server.py",
                    folder)
    return bench.race("`inspect`, event file of 1,000,000 scalars", product.inspect(bench.lockstep, folder),
                      (reader, faster(50)), (server, faster(1)))


def trace(bench: Bench) -> list[Line]:
    path = bench.input("trace-370mb.json")
    ours = product.profile(bench.lockstep, path)
    peer = script("Python's `json.load`", bench.python, "json", "trace_load.py", path, most_rounds=SLOW_ROUNDS)
    lines = bench.race("`inspect`, PyTorch trace of 370 MB", ours, (peer, faster(12)))
    return [*lines, memory_against_file(ours, path, 0.5)]


def trace_tenfold(bench: Bench) -> list[Line]:
    tenth, whole = (product.profile(bench.lockstep, bench.input(f"trace-{size}mb.json")) for size in (370, 3700))
    return [bench.tenfold("PyTorch trace of 3.7 GB", tenth, whole, "steps", 520)]


def figure_of(bench: Bench, pair: Path) -> Contender:
    return product.compare(bench.lockstep, *sorted(pair.iterdir()), "--figure", bench.scratch / "lockstep.png",
                           "--size", "1200x600", "--dpi", "144")


def figure(bench: Bench) -> list[Line]:
    pair = bench.input("pair-5k")
    peer = script("matplotlib script", bench.python, "matplotlib", "plot_script.py", *sorted(pair.iterdir()),
                  bench.scratch / "matplotlib.png")
    return bench.race("two logs of 5,000 steps to a PNG", figure_of(bench, pair), (peer, faster(4)))


def metrics(bench: Bench) -> list[Line]:
    pair = bench.input("layers-2000")
    peer = script("polars and NumPy", bench.python, "polars", "rank_metrics.py", *sorted(pair.iterdir()))
    lines = bench.race("two CSVs of 2,000 metrics and 10,000 steps, read and ranked",
                       product.ranking(bench.lockstep, pair), (peer, faster(1)))
    tenth, whole = (product.ranking(bench.lockstep, each) for each in (bench.input("layers-200"), pair))
    return [*lines, bench.tenfold("2,000 metrics against 200", tenth, whole, "metrics", 2000)]


def drawing(bench: Bench) -> list[Line]:
    program = next((path for path in bench.build.rglob("draw_bench") if path.is_file()), None)
    if not program:
        return [Line("drawing", theirs="`draw_bench` is not built", result="skipped")]
    medians = json.loads(run_process([program]).output)

    def shown(key: str, name: str = "") -> tuple[float, str]:
        return medians[key], (f"{name}: " if name else "") + duration(medians[key] / 1000)

    stock = shown("stock_frame_ms", "stock QCustomPlot's frame")
    return [
        faster(5).judge("a frame, 8 runs of 1,000,000 steps", shown("frame_ms"), stock),
        within(1.5).judge("a frame, 10,000,000 steps", shown("frame_10m_ms"), shown("frame_ms", "a tenth")),
        within(5).judge("a new tolerance, until it is drawn", shown("tolerance_ms"), stock),
        within(12).judge("the same, 10,000,000 steps", shown("tolerance_10m_ms"), shown("tolerance_ms", "a tenth")),
        Line("the GUI thread's longest block meanwhile", shown("longest_gui_block_ms")[1]),
    ]


def table_of(bench: Bench, runs: Path) -> Contender:
    return product.compare(bench.lockstep, runs, "--table", bench.scratch / "table.csv")


def folder(bench: Bench) -> list[Line]:
    runs = bench.input("runs-1000")
    logs = sorted(runs.iterdir())
    together = script("Python regex script, one process", bench.python, "re", "regex_script.py", *logs,
                      most_rounds=SLOW_ROUNDS)
    apart = script("the same, a process for each log", bench.python, "re", "script_on_each.py", *logs, most_rounds=1)
    return bench.race("1,000 runs of 5,000 steps to a table", table_of(bench, runs), (together, faster(10)),
                      (apart, faster()))


def inspect_tenfold(work: str, small: str, large: str, losses: int) -> Callable[[Bench], list[Line]]:
    def row(bench: Bench) -> list[Line]:
        tenth, whole = (product.inspect(bench.lockstep, bench.input(name)) for name in (small, large))
        return [bench.tenfold(work, tenth, whole, "loss count", losses)]

    return row


def figure_tenfold(bench: Bench) -> list[Line]:
    tenth, whole = (figure_of(bench, bench.input(name)) for name in ("pair-5k", "pair-50k"))
    return [bench.tenfold("two logs of 50,000 steps to a PNG", tenth, whole, "loss count", 100_000)]


def folder_tenfold(bench: Bench) -> list[Line]:
    tenth, whole = (table_of(bench, bench.input(name)) for name in ("runs-100", "runs-1000"))
    return [bench.tenfold("1,000 runs against 100", tenth, whole, "loss count", 5_000_000)]


def chatter(bench: Bench) -> list[Line]:
    ours = product.inspect(bench.lockstep, bench.input("chatter-5gb.log"))
    interleave([ours], min(bench.rounds, SLOW_ROUNDS))
    require_same(ours.values(ours.first_output), {"loss count": 1000}, "the input")
    peak = (ours.peak_bytes, bench.shown(ours)[1])
    return [within(1).judge("5 GB of chatter with 1,000 steps, peak memory", peak, (200e6, "200 MB"))]


def outputs(bench: Bench) -> list[Line]:
    tenth, whole = (product.outputs(bench.lockstep, bench.input(f"responses-{size}.jsonl")) for size in ("10k", "100k"))
    line = bench.tenfold("`outputs`, 100,000 responses of 256 tokens", tenth, whole, "responses", 100_000)
    require_same(whole.values(whole.first_output), {"distinct": 11_000}, "the input")
    return [line, within(12).judge("the same, peak memory", (whole.peak_bytes, megabytes(whole.peak_bytes)),
                                   (tenth.peak_bytes, f"a tenth: {megabytes(tenth.peak_bytes)}"))]


ROWS: dict[str, Callable[[Bench], list[Line]]] = {
    "log": log,
    "startup": startup,
    "trainer-state": trainer_state,
    "csv": csv,
    "events": events,
    "trace": trace,
    "figure": figure,
    "metrics": metrics,
    "drawing": drawing,
    "folder": folder,
    "log-x10": inspect_tenfold("Megatron log of 10,000,000 steps", "megatron-1m.log", "megatron-10m.log", 10_000_000),
    "csv-x10": inspect_tenfold("CSV of 50,000,000 rows", "table-5m.csv", "table-50m.csv", 50_000_000),
    "events-x10": inspect_tenfold("event file of 10,000,000 scalars", "events-1m", "events-10m", 2_500_000),
    "trace-x10": trace_tenfold,
    "figure-x10": figure_tenfold,
    "folder-x10": folder_tenfold,
    "chatter": chatter,
    "outputs": outputs,
}
