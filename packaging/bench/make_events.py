"""A TensorBoard event file as PyTorch's SummaryWriter makes it: one event for each scalar."""

import functools
import random
import struct
from pathlib import Path

from make_logs import START, loss_at

TAGS = (b"train/loss", b"train/grad_norm", b"train/learning_rate", b"train/tokens_per_second")


def crc_of_byte(crc: int) -> int:
    for _ in range(8):
        crc = (crc >> 1) ^ (0x82F63B78 if crc & 1 else 0)
    return crc


CRC_TABLE = [crc_of_byte(byte) for byte in range(256)]


def checksum(data: bytes) -> bytes:
    crc = 0xFFFFFFFF
    for byte in data:
        crc = CRC_TABLE[(crc ^ byte) & 0xFF] ^ (crc >> 8)
    crc ^= 0xFFFFFFFF
    return struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF)


@functools.cache
def header(length: int) -> bytes:
    return struct.pack("<Q", length) + checksum(struct.pack("<Q", length))


def varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + varint(number >> 7)


def nested(field: int, data: bytes) -> bytes:
    return bytes([field << 3 | 2, len(data)]) + data


def record(wall_time: float, fields: bytes) -> bytes:
    event = struct.pack("<Bd", 0x09, wall_time) + fields
    return header(len(event)) + event + checksum(event)


def write_events(folder: Path, scalars: int) -> None:
    noise = random.Random(1).random
    steps = scalars // len(TAGS)
    before_values = [nested(5, nested(1, nested(1, tag) + b"\x15" + bytes(4)))[:-4] for tag in TAGS]
    folder.mkdir()
    with (folder / f"events.out.tfevents.{START}.node.1.0").open("wb") as file:
        file.write(record(START, nested(3, b"brain.Event:2")))
        for step in range(1, steps + 1):
            values = (loss_at(step, noise()), 0.2 + noise(), 3e-4 * (1 - 0.9 * step / steps), 5e5 + 4e4 * noise())
            step_field = b"\x10" + varint(step)
            for before, value in zip(before_values, values):
                file.write(record(START + step + noise() / 1000, step_field + before + struct.pack("<f", value)))
