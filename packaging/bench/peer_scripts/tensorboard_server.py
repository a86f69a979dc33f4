"""Starts TensorBoard's Rust data server on loopback, and takes the time that it reports for loading a folder.

It has its defaults, which are its fastest: it verifies no checksums and keeps a sample, always with the last point.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import grpc
import tensorboard_data_server
from tensorboard.context import RequestContext
from tensorboard.data import grpc_provider

SECONDS = {"s": 1, "ms": 1e-3, "µs": 1e-6}


def last_loss(port: int) -> dict[str, float]:
    address = f"127.0.0.1:{port}"
    with grpc.insecure_channel(address, options=[("grpc.enable_http_proxy", 0)]) as channel:
        provider = grpc_provider.GrpcDataProvider(address, grpc_provider.make_stub(channel))
        runs = provider.read_scalars(RequestContext(), experiment_id="", plugin_name="scalars", downsample=10)
    last = runs["."]["train/loss"][-1]
    return {"loss last": last.value, "loss last_step": last.step}


with tempfile.TemporaryDirectory() as scratch:
    port_file = Path(scratch) / "port"
    command = [tensorboard_data_server.server_binary(), "--logdir", sys.argv[1], "--host", "127.0.0.1", "--port", "0",
               "--port-file", str(port_file), "--reload", "once", "--verbose", "--die-after-stdin"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                          encoding="utf-8") as server:
        for line in server.stderr or ():
            if match := re.search(r"Finished load cycle \(([\d.]+)(\w+)\)", line):
                values = last_loss(int(port_file.read_text()))
                print(json.dumps({"seconds": float(match[1]) * SECONDS[match[2]], "values": values}))
                break
        else:
            sys.exit("the server ended before it had loaded the folder")
