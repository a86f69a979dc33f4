"""Write the made-up logs that packaging/screenshots opens, into the current folder."""

import json
import math
import random
from pathlib import Path

STEPS = range(1, 301)


def write(path: str, lines: list[str]) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("\n".join(lines) + "\n")


def losses(model: str, run: random.Random, drift: float = 0) -> list[float]:
    """Runs of one model see the same batches, so their curves share all but a little noise."""
    batches = random.Random(model)
    start = batches.uniform(4, 8)
    return [(1.5 + start / (1 + step / 40) + batches.gauss(0, 0.04)) * (1 + run.gauss(0, 0.002) + drift * step / 300)
            for step in STEPS]


def training_log(path: str, model: str, step_ms: float, memory: int, devices: int = 1, drift: float = 0) -> None:
    run = random.Random(path)
    write(path, [f"model={model} global_batch_size={32 * devices} world_size={devices}"] + [
        f"step {step}/300 | loss {loss:.5f} | step_time {step_ms * run.gauss(1, 0.01):.1f} ms | memory {memory} MiB"
        for step, loss in zip(STEPS, losses(model, run, drift))])


def benchmark() -> None:
    for model, step_ms, speedup in [("bert", 180, 1.12), ("gpt2", 310, 1.31), ("resnet50", 95, 0.96)]:
        for devices, slowdown in [(1, 1), (8, 1.06)]:
            for side, ms in [("pytorch", step_ms), ("paddle", step_ms / speedup)]:
                training_log(f"bench/{side}/{model}_N1C{devices}.log", model, ms * slowdown, 9000 + int(ms) * 20,
                             devices)


def submission() -> None:
    for model, step_ms in [("bert", 180), ("gpt2", 310), ("llama", 920), ("resnet50", 95)]:
        training_log(f"baselines/{model}.log", model, step_ms, 9000 + step_ms * 20)
        if model != "llama":
            training_log(f"vendor/{model}.log", model, step_ms / 1.4, 8500 + step_ms * 20,
                         drift=0.06 if model == "gpt2" else 0)


def layer_metrics() -> None:
    """One layer's gradient goes wrong at step 120, and the loss follows."""
    layers = [f"grad_norm/layers.{layer}.{part}" for layer in range(12) for part in ("attn", "mlp")]
    for side in ("gpu", "npu"):
        run, batches = random.Random(side), random.Random(0)
        rows = [",".join(["step", "loss", *layers])]
        for step, loss in zip(STEPS, losses("gpt2", run)):
            is_wrong = side == "npu" and step >= 120
            norms = [(0.2 + 2 / (step + 5)) * batches.gauss(1, 0.05) * run.gauss(1, 0.003)
                     * (1.6 if is_wrong and name.endswith(".7.mlp") else 1) for name in layers]
            loss *= 1 + (max(0, step - 150) / 3000 if is_wrong else 0)
            rows.append(",".join([str(step), *(f"{value:.5f}" for value in [loss, *norms])]))
        write(f"metrics/{side}.csv", rows)


def tensor_dumps() -> None:
    """The output of one attention module is 4% too large."""
    def tensor(norm: float) -> dict[str, object]:
        return {"type": "torch.Tensor", "dtype": "torch.bfloat16", "shape": [64, 64], "Max": norm / 16,
                "Min": -norm / 17, "Mean": norm / 5000, "Norm": norm}

    for side in ("gpu", "npu"):
        run, norm = random.Random(side), 60.0
        entries: dict[str, object] = {}
        for layer in range(12):
            for module in ("norm1.RMSNorm", "attn.Attention", "norm2.RMSNorm", "mlp.MLP"):
                is_wrong = side == "npu" and layer == 7 and module.startswith("attn")
                output = norm * (1 + 0.02 * math.sin(len(entries))) * run.gauss(1.04 if is_wrong else 1, 0.0001)
                entries[f"Module.layers.{layer}.{module}.forward.0"] = {"input_args": [tensor(norm)],
                                                                        "output": [tensor(output)]}
                norm = output
        dump = {"task": "statistics", "level": "L0", "dump_data_dir": None, "data": entries}
        write(f"dumps/{side}/step0/rank0/dump.json", [json.dumps(dump, indent=1)])


def timers() -> None:
    """Megatron's timers, with a slower reduction of the gradients."""
    for side, backward, reduction in [("base", 410, 35), ("new", 402, 127)]:
        run, lines = random.Random(side), []
        for step, loss in zip(STEPS, losses("gpt2", run)):
            parts = {"forward-compute": 205, "backward-compute": backward, "all-grads-sync": reduction, "optimizer": 48}
            times = {name: ms * run.gauss(1, 0.01) for name, ms in parts.items()}
            lines += [f" iteration {step}/ 300 | consumed samples: {32 * step} | elapsed time per iteration (ms): "
                      f"{sum(times.values()) + 9:.1f} | global batch size: 32 | lm loss: {loss:.6E} |",
                      "(min, max) time across ranks (ms):"]
            lines += [f"    {name} ....: ({ms * 0.98:.2f}, {ms:.2f})" for name, ms in times.items()]
        write(f"timers/{side}.log", lines)


def answers() -> None:
    """The two sets part at a near tie in one answer."""
    replies = {"Why is the sky blue?": "Air scatters blue light more than red light, so the sky looks blue.",
               "What is 17 times 3?": "17 times 3 is 51.", "Name the capital of Peru.": "It is Lima."}
    for side in ("loop", "batch"):
        records = []
        for prompt, reply in replies.items():
            model, run = random.Random(prompt), random.Random(side)
            words = (reply.replace("more than", "far more than") if side == "batch" else reply).split()
            top = [{f" {word}": -model.uniform(0.05, 0.6) + run.gauss(0, 0.005)} for word in words]
            if "sky" in prompt:
                top[4] = {f" {words[4]}": -0.68, " more" if side == "batch" else " far": -0.71}
            tokens = [next(iter(choices)) for choices in top]
            logprobs = {"tokens": tokens, "token_logprobs": [max(choices.values()) for choices in top],
                        "top_logprobs": top}
            choice = {"text": "".join(tokens), "logprobs": logprobs, "finish_reason": "stop"}
            records.append(json.dumps({"prompt": prompt, "response": {"choices": [choice]}}))
        write(f"answers/{side}.jsonl", records)


def unknown_names() -> None:
    run = random.Random(0)
    write("acme.log", [f"step={step} J={loss:.4f} reg_loss={run.gauss(0.012, 0.001):.4f} clock={step * 0.31:.2f}"
                       for step, loss in zip(STEPS, losses("acme", run))])


if __name__ == "__main__":
    for inputs in (benchmark, submission, layer_metrics, tensor_dumps, timers, answers, unknown_names):
        inputs()
