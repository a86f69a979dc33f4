"""What each fuzzer starts from: the project's own samples, and the texts that its tests and parsers spell out."""

import json
import re
import struct
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "packaging/bench"))
from make_events import nested, record, varint  # noqa: E402

LITERAL = re.compile(rb'R"(\w*)\((.*?)\)\1"|\'"\'|((?:"(?:[^"\\\n]|\\.)*"\s*)+)', re.DOTALL)
PRINTED = (
    b"[Response(text='a\\n\\u4f60', generate_token_len=2, input_token_len=9, finish_reason='stop', token_ids=[1, 2], "
    b"logprobs=[{1: -0.5, 3: -1e-05}, {2: -inf}], logits=None, index=0)]\n"
    b"TurbomindEngineConfig(dtype=torch.float16, tp=2, shape=(1,), on=True)\n"
)


def files(pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(ROOT.glob(pattern))]


def literals(pattern: str) -> Iterator[bytes]:
    """The values of the string literals in these C++ files."""
    for source in files(pattern):
        for _, raw, quoted in LITERAL.findall(source):
            parts = re.findall(rb'"((?:[^"\\]|\\.)*)"', quoted)
            yield raw or b"".join(parts).decode("unicode_escape").encode("latin-1", "replace")


def documents(folder: str) -> list[bytes]:
    return [text for text in literals(f"tests/models/{folder}/*.*") if len(text) > 12 and re.search(rb"[\n{]", text)]


def logs() -> list[bytes]:
    samples = [sample for text in files("resources/dialects/*.json") for sample in json.loads(text)["samples"]]
    texts = ["".join(line + "\n" for line in sample["lines"]).encode() for sample in samples]
    return texts + documents("readers/formats/text")


def event_files() -> list[bytes]:
    tensors = [
        b"\x08\x01" + nested(4, struct.pack("<f", 2.5)),
        b"\x08\x02" + nested(6, struct.pack("<d", 2.5)),
        b"\x08\x13" + nested(13, varint(0x4100)),
        b"\x08\x09\x50\x07",
        b"\x08\x07" + nested(8, b'{"learning_rate": 0.1, "model": {"layers": 2}}'),
    ]
    values = [b"\x15" + struct.pack("<f", 2.5)] + [nested(8, tensor) for tensor in tensors]
    return [
        b"".join(record(1e9 + step, b"\x10" + varint(step) + nested(5, nested(1, nested(1, tag) + value)))
                 for step in (1, 2, 1, 300) for tag in tags)
        for value in values
        for tags in ([b"loss"], [b"train/loss", b"eval/loss", b"train/epoch"], [b"args/text_summary", b"lr"])
    ]


def dumps() -> list[bytes]:
    """The tests' texts, and each against a copy with other numbers."""
    texts = documents("readers/formats/msprobe")
    return texts + [text + b"\0" + text.replace(b"2", b"3") for text in texts]


def wandb_records() -> list[bytes]:
    """Each record follows a byte with its length."""
    def item(value: bytes, *path: bytes, field: int = 1) -> bytes:
        keys = b"".join(nested(1 if len(path) == 1 else 2, key) for key in path)
        return nested(field, keys + b"\x82\x01" + varint(len(value)) + value)

    config = item(b'{"lr": 0.1, "betas": [0.9, 0.95]}', b"optim") + item(b"3", b"max_steps")
    run = nested(1, b"id") + nested(4, config) + nested(8, b"name")
    others = [
        b"\x8a\x01" + varint(len(run)) + run,
        nested(5, item(b"", b"optim", b"lr", field=2)),
        nested(3, item(b"0.5", b"accuracy")),
        nested(7, item(b"1e9", b"gpu.process.0.memoryAllocatedBytes", field=3)),
        b"\x92\x01\x02\x08\x01",
    ]
    losses = [item(b"2.5", b"train", b"loss"), item(b'{"loss": NaN}', b"train"), item(b'{"_type": "a", "b": 1}', b"c")]
    files = [
        [nested(2, loss + item(b"%d" % (10 * step), counter) + nested(2, b"\x08" + varint(step))) for step in range(3)]
        for loss in losses for counter in (b"_step", b"_timestamp", b"train/global_step")
    ]
    return [b"".join(bytes([len(one)]) + one for one in history + others) for history in files]


def database_rows() -> list[bytes]:
    """The profiler, then each row's table and values, as ProfileTargets.cpp takes them."""
    def row(table: int, *values: int) -> bytes:
        return bytes([table]) + b"".join(bytes([0, value]) for value in values)

    return [b"\0" + row(0, 30, 90, 0, 1, 0, 0) + row(2, 10, 20, 1, 0, 0) + row(3, 0, 99, 0, 2) + row(3, 5, 25, 0, 4),
            b"\1" + row(4, 30, 90, 0, 1, 1) + row(5, 1, 0) + row(7, 5, 25, 0, 4, 0) + row(8, 0, 1) + row(9, 1, 0, 99)]


def named_files() -> list[bytes]:
    answers = documents("readers/formats/outputs") + [PRINTED, b'prompt,output\nwhy?,"so, and ""so"""\nhow?,thus\n']
    kinds = {
        b"out.jsonl": answers + documents("readers/formats/json"),
        b"out.json": answers + documents("readers/formats/json"),
        b"out.csv": answers[-1:],
        b"serve.log": answers + documents("readers/formats/kernels"),
        b"config.yaml": documents("readers/formats/config"),
        b"run.sh": documents("readers/formats/config"),
    }
    return [name + b"\n" + text for name, texts in kinds.items() for text in texts]


class Target(NamedTuple):
    seeds: Callable[[], list[bytes]]
    sources: list[str]  # whose words go into the fuzzer's dictionary
    most_bytes: int

    def words(self) -> set[bytes]:
        return {word for pattern in self.sources for word in literals(pattern) if 1 < len(word) < 32}


TARGETS = {
    "text": Target(logs, ["models/readers/formats/text/*.cpp", "resources/names/*"], 1500),
    "table": Target(lambda: documents("readers/formats/table"),
                    ["models/readers/formats/table/*.cpp", "resources/layouts.json"], 600),
    "events": Target(event_files, ["models/readers/formats/events/*.cpp", "resources/names/metrics.json"], 1200),
    "wandb": Target(wandb_records, ["models/readers/formats/wandb/*.cpp", "resources/names/metrics.json"], 1200),
    "dump": Target(dumps, ["models/readers/formats/msprobe/*.cpp", "models/analysis/tensors/Operations.cpp"], 3000),
    "trace": Target(lambda: documents("readers/formats/profiles"),
                    ["models/readers/formats/profiles/Trace*.cpp", "tests/support/Traces.h"], 2000),
    "ascend": Target(lambda: documents("readers/formats/profiles"), ["models/readers/formats/profiles/Ascend*"], 600),
    "database": Target(database_rows, ["tests/fuzz/ProfileTargets.cpp"], 300),
    "timers": Target(lambda: documents("readers/formats/timers"),
                     ["models/readers/formats/timers/*.cpp", "models/analysis/time/TimerNesting.cpp"], 500),
    "literal": Target(lambda: [*PRINTED.splitlines(), *literals("tests/models/readers/formats/outputs/*")],
                      ["models/readers/formats/outputs/Python*.cpp", "models/readers/json/JsonValue.cpp"], 400),
    "file": Target(named_files,
                   [f"models/readers/formats/{part}/*.cpp" for part in ("outputs", "json", "config", "kernels")],
                   1500),
    "dialect": Target(lambda: files("resources/dialects/*.json") + documents("readers/formats/text"),
                      ["models/readers/formats/text/Dialect.cpp"], 5000),
    "rule": Target(lambda: files("resources/rules/*.json") + documents("review"), ["models/review/Rule*.cpp"], 1000),
    "review": Target(lambda: files("tests/models/review/saving/version1/linked.lockstep") + documents("review/saving"),
                     ["models/review/saving/*.cpp"], 6000),
}
