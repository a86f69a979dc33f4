"""A trace as PyTorch's profiler writes it with shapes and stacks: most of it is Python's frames."""

import random
from pathlib import Path

LAUNCHES_PER_STEP = 2000
FRAMES_PER_LAUNCH = 9
STEP_US = 200_000
OPERATORS = ["aten::mm", "aten::addmm", "aten::add", "aten::mul", "aten::native_layer_norm", "aten::copy_"]
TEMPLATE = "void at::native::vectorized_elementwise_kernel<4, at::native::Functor{}<c10::BFloat16>, Array<char*, 3> >"


def event(category: str, name: str, start: float, duration: float, arguments: str, pid: int = 4021) -> str:
    return (f'  {{\n    "ph": "X", "cat": "{category}", "name": "{name}", "pid": {pid}, "tid": {pid},\n'
            f'    "ts": {start:.3f}, "dur": {duration:.3f},\n    "args": {{\n      {arguments}\n    }}\n  }},\n')


def flow(phase: str, launch: int, time: float) -> str:
    return (f'  {{\n    "ph": "{phase}", "id": {launch}, "pid": 4021, "tid": 4021, "ts": {time:.3f},\n'
            f'    "cat": "ac2g", "name": "ac2g"\n  }},\n')


def write_trace(path: Path, steps: int) -> None:
    chance = random.Random(1)
    with path.open("w") as file:
        file.write('{\n  "schemaVersion": 1,\n  "distributedInfo": {"rank": 0, "world_size": 8},\n  "traceEvents": [\n')
        for step in range(steps):
            begin = 3.7e12 + step * STEP_US
            events = [event("user_annotation", f"ProfilerStep#{step}", begin, STEP_US, '"External id": 1')]
            for place in range(LAUNCHES_PER_STEP):
                launch = step * LAUNCHES_PER_STEP + place
                time = begin + place * STEP_US / LAUNCHES_PER_STEP
                ids = f'"External id": {launch}, "correlation": {launch}'
                shapes = f'"External id": {launch}, "Input type": ["float", "float"], "Input Dims": [[8, 512], [512]]'
                kernel = TEMPLATE.format(place % 200) if place % 50 else "ncclDevKernel_AllReduce_Sum_bf16_RING_LL"
                events += [
                    event("python_function", f"torch/nn/modules/module.py({1500 + depth}): _call_impl", time + depth,
                          60 - 2 * depth, f'"Python parent id": {launch + depth}, "Python id": {launch + depth + 1}')
                    for depth in range(FRAMES_PER_LAUNCH)
                ]
                events += [
                    event("cpu_op", "aten::linear", time + 10, 30, shapes),
                    event("cpu_op", OPERATORS[place % len(OPERATORS)], time + 12, 25, shapes),
                    event("cuda_runtime", "cudaLaunchKernel", time + 20, 6, f'{ids}, "cbid": 211'),
                    event("kernel", kernel, time + 30, chance.uniform(5, 69),
                          f'{ids}, "device": 0, "context": 1, "stream": 7, "registers per thread": 32, '
                          '"shared memory": 0, "grid": [1024, 1, 1], "block": [128, 1, 1]', pid=0),
                    flow("s", launch, time + 20),
                    flow("f", launch, time + 30),
                ]
            file.write("".join(events))
        file.write('  {"ph": "i", "name": "Record Window End", "pid": "", "tid": "", "ts": 0}\n  ]\n}\n')
