"""For each limit in docs/formats.md, input that passes it; and where memory is at stake, input that is just inside."""

import gzip
import io
import os
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

MIB = 1 << 20
LOG = b"".join(b"step %d loss %.4f\n" % (step, 5 / step) for step in range(1, 30))
LONG = b"x" * MIB
ANSWER = b'{"prompt": "why?", "generated_text": "so it is"}\n'


class Case(NamedTuple):
    name: str
    write: Callable[[Path], object]  # into a folder
    says: str  # what the limit's message holds; empty for input that must be read without one


def file(name: str, parts: Callable[[], Iterable[bytes]]) -> Callable[[Path], None]:
    def write(folder: Path) -> None:
        with (folder / name).open("wb") as output:
            output.writelines(parts())

    return write


def filler(unit: bytes, mebibytes: int) -> list[bytes]:
    return [unit * (MIB // len(unit))] * mebibytes


def zipped(members: Iterable[tuple[str, Iterable[bytes]]], method: int = zipfile.ZIP_STORED) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method, compresslevel=1) as archive:
        for name, parts in members:
            with archive.open(name, "w") as member:
                member.writelines(parts)
    return packed.getvalue()


def nested_zips(depth: int) -> bytes:
    return zipped([("inner.zip", [nested_zips(depth - 1)]) if depth > 1 else ("a.log", [LOG])])


def zip_in_zip(mebibytes: int) -> list[bytes]:
    inner = zipped([("a.log", [LOG]), ("weights.bin", filler(b"\0", mebibytes))])
    return [zipped([("inner.zip", [inner])], zipfile.ZIP_DEFLATED)]


def workbook(rows: Iterable[bytes]) -> list[bytes]:
    return [zipped([
        ("xl/workbook.xml", [b'<workbook xmlns:r="r"><sheet name="a" r:id="1"/></workbook>']),
        ("xl/_rels/workbook.xml.rels", [b'<all><Relationship Id="1" Target="a.xml"/></all>']),
        ("xl/a.xml", [b"<worksheet>", *rows, b"</worksheet>"]),
    ], zipfile.ZIP_DEFLATED)]


def table(columns: int) -> list[bytes]:
    header = b"step,loss" + b"".join(b",m%d" % index for index in range(columns - 2)) + b"\n"
    return [header] + [b"%d" % step + b",2.5" * (columns - 1) + b"\n" for step in range(1, 200)]


def runs(count: int) -> list[bytes]:
    return [b"run,step,loss\n"] + [b"r%d,%d,2.5\n" % (run, step) for run in range(count) for step in (1, 2, 3)]


def metrics(count: int) -> list[bytes]:
    letters = bytes.maketrans(b"0123456789", b"abcdefghij")
    return [b'{"step": %d, "loss": 2.5, "m_%s": 1}\n' % (i, (b"%d" % i).translate(letters)) for i in range(count)]


def backwards(count: int) -> list[bytes]:
    return [b'{"step": %d, "eval_loss": 2.5}\n' % step for step in range(count, 0, -1)]


def losses(count: int) -> list[bytes]:
    return [b'{"loss": [', b"2.5," * (count - 1), b"2.5]}"]


def numbered(pattern: bytes, count: int) -> list[bytes]:
    return [pattern % index for index in range(count)]


def json_runs(count: int) -> list[bytes]:
    return [b"{", b",\n".join(numbered(b'"r%d": {"loss": [2.5, 2.4, 2.3]}', count)), b"}"]


def beside_a_log(name: str, parts: Callable[[], Iterable[bytes]]) -> Callable[[Path], None]:
    def write(folder: Path) -> None:
        (folder / "train.log").write_bytes(LOG)
        file(name, parts)(folder)

    return write


def under_a_long_key() -> list[bytes]:
    return [b'{"step": 9, "loss": 2.5, "', LONG, b'": {', *numbered(b'"k%d": 1, ', 9000), b'"k": 1}}\n']


def crowded_folder(folder: Path) -> None:
    for index in range(200_001):
        if index % 50_000 == 0:
            original = folder / f"{index}.png"
            original.touch()
        else:
            os.link(original, folder / f"{index}.png")


def special_files(folder: Path) -> None:
    (folder / "train.log").write_bytes(LOG)
    os.mkfifo(folder / "pipe.log")
    (folder / "loop").symlink_to(folder)


CASES = [
    Case("log-line", file("a.log", lambda: [LOG, *filler(b"loss 1 ", 300), b"\n"]), "1,048,576"),
    Case("log-line-inside", file("a.log", lambda: [LOG, *[b"x=1 " * (MIB // 4 - 1) + b"\n"] * 8]), ""),
    Case("metrics", file("a.jsonl", lambda: metrics(100_000)), "5,000"),
    Case("table-row", file("a.csv", lambda: [*table(9), *filler(b"1,", 300)]), "16 MiB"),
    Case("table-row-inside", file("a.csv", lambda: [*table(9), *filler(b"1,", 15), b"\n"]), ""),
    Case("json-line", file("a.jsonl", lambda: [*metrics(9), b'{"a": "', *filler(b"x", 300)]), "16 MiB"),
    Case("json-line-inside",
         file("a.jsonl", lambda: [*metrics(9), b'{"step": 9, "a": [', *filler(b"1,", 15), b"1]}\n"]), ""),
    Case("outputs-line", file("a.jsonl", lambda: [ANSWER * 9, ANSWER[:-3], *filler(b"x", 300)]), "16 MiB"),
    Case("outputs-object", file("a.json", lambda: [b"[\n{\n", ANSWER[1:-3], *filler(b"x", 300)]), "256 MiB"),
    Case("outputs-object-inside",
         file("a.json", lambda: [b"[\n{\n", ANSWER[1:-3], *filler(b"so ", 255), b'"}]']), ""),
    Case("columns", file("a.csv", lambda: table(5_001)), "5,000"),
    Case("columns-far-past", file("a.csv", lambda: table(100_000)), "5,000"),
    Case("columns-inside", file("a.csv", lambda: table(5_000)), ""),
    Case("steps-backwards", file("a.jsonl", lambda: backwards(300_000)), ""),
    Case("runs", file("a.csv", lambda: runs(200_000)), "5,000"),
    Case("runs-inside", file("a.csv", lambda: runs(5_000)), ""),
    Case("json-runs", file("a.json", lambda: json_runs(200_000)), "5,000"),
    Case("json-runs-inside", file("a.json", lambda: json_runs(5_000)), ""),
    Case("json-bytes", file("a.json", lambda: [b'{"loss": [', *filler(b"2.5,", 300)]), "256 MiB"),
    Case("json-values", file("a.json", lambda: losses(60_000_000)), "8,000,000"),
    Case("json-values-inside", file("a.json", lambda: losses(7_999_000)), ""),
    Case("json-values-in-many", file("a.json", lambda: [*losses(100_000), b"\n"] * 600), "8,000,000"),
    Case("json-nesting", file("a.json", lambda: filler(b'{"loss":[', 20)), "100"),
    Case("workbook", file("a.xlsx", lambda: workbook(filler(b"<row/>", 300))), "256 MiB"),
    Case("workbook-rows", file("a.xlsx", lambda: workbook(filler(b"<row/>", 255))), "1,048,576"),
    Case("config-bytes", beside_a_log("config.yaml", lambda: numbered(b"key_%d: 1\n", 300_000)), "2 MiB"),
    Case("config-settings", beside_a_log("config.yaml", lambda: numbered(b"key_%d: 1\n", 140_000)), ""),
    Case("config-aliases",
         beside_a_log("config.yaml", lambda: [b"a: &a ", LONG, b"\n", *numbered(b"k%d: *a\n", 9000)]), ""),
    Case("config-variables",
         beside_a_log("run.sh", lambda: [b"a=", LONG, b"\n", *numbered(b"train --k%d $a\n", 9000)]), ""),
    Case("name-in-yaml",
         beside_a_log("config.yaml", lambda: [b"? ", LONG, b"\n:\n", *numbered(b" k%d: 1\n", 9000)]), ""),
    Case("name-in-ini", beside_a_log("config.ini", lambda: [b"[", LONG, b"]\n", *numbered(b"k%d = 1\n", 9000)]), ""),
    Case("name-in-json", beside_a_log("config.json", under_a_long_key), ""),
    Case("name-in-json-lines", file("a.jsonl", lambda: [*metrics(9), *under_a_long_key()]), ""),
    Case("archive-depth", file("a.zip", lambda: [nested_zips(50)]), "8 deep"),
    Case("archive-depth-inside", file("a.zip", lambda: [nested_zips(8)]), ""),
    Case("archive-entries", file("a.zip", lambda: [zipped((f"{i}.png", []) for i in range(100_001))]), "100,000"),
    Case("unpacked", file("a.log.gz", lambda: [gzip.compress(LOG)] + [gzip.compress(b"x" * 16 * MIB)] * 128), "MiB"),
    Case("zip-in-zip", file("a.zip", lambda: zip_in_zip(513)), "512 MiB"),
    Case("zip-in-zip-inside", file("a.zip", lambda: zip_in_zip(511)), ""),
    Case("folder-entries", crowded_folder, "200,000"),
    Case("pipe-and-link-loop", special_files, ""),
]
