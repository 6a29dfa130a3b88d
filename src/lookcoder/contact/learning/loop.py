"""The training loop for networks. It needs only torch, NumPy, OpenCV and safetensors.

Every step's batch and dropout follow from the seed and the step's number alone, so a run that is resumed
from its checkpoint equals one that was never stopped.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from lookcoder.contact.learning.sampling import augment, resample
from lookcoder.core.arrays import Bools, Floats, Image, Ints
from lookcoder.core.files import written_whole

CHECKPOINT_EVERY_S = 60.0
_PAPER_STEPS, _PAPER_BATCH, _PAPER_RATE, _PAPER_FRAMES = 200_000, 128, 0.005, 1_891_000
_LEAST_STEPS, _LEAST_BATCH, _ROWS_PER_BATCH_ROW = 40, 16, 64
_POSE_UNIT_DEG, _LONGEST_GRADIENT = 15.0, 5.0


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch: int
    rate: float
    """A tenth of it is used from halfway."""
    seed: int
    fine_tuning: bool
    """Keep the statistics of batch normalisation, which were learnt from far more faces."""


def scaled_schedule(frames: int, seed: int, fine_tuning: bool, steps: int | None = None) -> Schedule:
    """Return the paper's schedule, shrunk so that each frame is seen as often as there: about 14 times."""
    batch = int(np.clip(frames // _ROWS_PER_BATCH_ROW, _LEAST_BATCH, _PAPER_BATCH))
    scaled = round(_PAPER_STEPS * _PAPER_BATCH / batch * frames / _PAPER_FRAMES)
    steps = steps or int(np.clip(scaled, _LEAST_STEPS, _PAPER_STEPS))
    return Schedule(steps, batch, _PAPER_RATE / 10 if fine_tuning else _PAPER_RATE, seed, fine_tuning)


@dataclass(frozen=True, eq=False)
class Lessons:
    """What a network learns from. `rows` are the examples that it may see."""

    crop: Callable[[int], Image]
    contact: Bools
    pose_deg: Floats | None
    """NaN where the landmarks failed. None for a network without a pose branch."""
    rows: Ints


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def loss_of(outputs: Tensor, contact: Tensor, pose_deg: Tensor | None) -> Tensor:
    """Every face trains the contact branch; only those with a pose train the pose branch."""
    loss = functional.binary_cross_entropy_with_logits(outputs[:, 0], contact)
    if pose_deg is None:
        return loss
    known = pose_deg.isfinite().all(dim=1)
    errors = functional.smooth_l1_loss(outputs[known, 1:4], pose_deg[known] / _POSE_UNIT_DEG, reduction="sum")
    return loss + errors / len(outputs)


def train_network(
    network: nn.Module,
    lessons: Lessons,
    schedule: Schedule,
    checkpoint: Path,
    advance: Callable[[float], None] = lambda steps: None,
) -> None:
    """Train in place, on a GPU if there is one, going on from `checkpoint` if that exists."""
    device = best_device()
    _to(network, device).train()
    for layer in network.modules():
        if schedule.fine_tuning and isinstance(layer, nn.BatchNorm1d | nn.BatchNorm2d):
            layer.eval()
    optimiser = torch.optim.SGD(
        network.parameters(), schedule.rate, momentum=0.9, weight_decay=5e-4, fused=True
    )
    first = _resume(network, optimiser, checkpoint)
    advance(first)
    batch_at, saved_at = _batches(lessons, schedule), time.monotonic()
    with torch.random.fork_rng(), torch.backends.cudnn.flags(enabled=True, deterministic=True):
        for step in range(first, schedule.steps):
            torch.manual_seed(schedule.seed * _PAPER_STEPS + step)
            crops, contact, pose_deg = batch_at(step)
            with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
                outputs = network(_as_input(crops, device))
            pose = (
                None
                if lessons.pose_deg is None
                else torch.tensor(pose_deg, dtype=torch.float32, device=device)
            )
            optimiser.zero_grad()
            loss_of(
                outputs.float(), torch.tensor(contact, dtype=torch.float32, device=device), pose
            ).backward()
            nn.utils.clip_grad_norm_(network.parameters(), _LONGEST_GRADIENT)
            optimiser.param_groups[0]["lr"] = schedule.rate / (1 if 2 * step < schedule.steps else 10)
            optimiser.step()
            if time.monotonic() - saved_at >= CHECKPOINT_EVERY_S:
                _save(network, optimiser, step + 1, checkpoint)
                saved_at = time.monotonic()
            advance(1)
    network.eval()


def predict(network: nn.Module, batches: Iterable[Sequence[Image]]) -> Floats:
    """Return the probability of eye contact for each crop."""
    device = next(network.parameters()).device
    with torch.no_grad():
        logits = [network.eval()(_as_input(crops, device))[:, 0].cpu() for crops in batches]
    return torch.cat([torch.empty(0), *logits]).double().sigmoid().numpy()


def first_layers(network: nn.Module, crop: Image) -> dict[str, Floats]:
    """Return the first layer's filters, and what the first three layers make of a crop."""
    layers = [layer for layer in network.modules() if isinstance(layer, nn.Conv2d)][:3]
    maps: list[Tensor] = []
    hooks = [layer.register_forward_hook(lambda _, __, output: maps.append(output[0])) for layer in layers]
    predict(network, [[crop]])
    for hook in hooks:
        hook.remove()
    named = {"filters": layers[0].weight} | {f"layer_{n}": output for n, output in enumerate(maps, 1)}
    return {name: values.detach().cpu().numpy() for name, values in named.items()}


def _batches(lessons: Lessons, schedule: Schedule) -> Callable[[int], tuple[list[Image], Bools, Floats]]:
    steps_in_pass = max(len(lessons.rows) // schedule.batch, 1)
    poses = np.zeros((len(lessons.contact), 3)) if lessons.pose_deg is None else lessons.pose_deg

    @lru_cache(1)
    def rows_of_pass(number: int) -> Ints:
        rng = np.random.default_rng([schedule.seed, 0, number])
        return resample(lessons.rows, lessons.contact, steps_in_pass * schedule.batch, rng)

    def batch_at(step: int) -> tuple[list[Image], Bools, Floats]:
        rows = rows_of_pass(step // steps_in_pass).reshape(steps_in_pass, -1)[step % steps_in_pass]
        rng = np.random.default_rng([schedule.seed, 1, step])
        crops, shown = zip(*(augment(lessons.crop(row), poses[row], rng) for row in rows), strict=True)
        return list(crops), lessons.contact[rows], np.array(shown)

    return batch_at


def _to(network: nn.Module, device: torch.device) -> nn.Module:
    moved: nn.Module = network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    return moved


def _as_input(crops: Sequence[Image], device: torch.device) -> Tensor:
    return torch.from_numpy(np.stack(crops)).to(device).permute(0, 3, 1, 2).float()


def _has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _save(network: nn.Module, optimiser: torch.optim.SGD, step: int, path: Path) -> None:
    momenta = {
        f"momentum.{name}": optimiser.state[parameter]["momentum_buffer"]
        for name, parameter in network.named_parameters()
    }
    state = {**network.state_dict(), **momenta, "step": torch.tensor(step)}
    with written_whole(path) as temporary:
        save_file({name: value.contiguous() for name, value in state.items()}, temporary)


def _resume(network: nn.Module, optimiser: torch.optim.SGD, path: Path) -> int:
    """Restore a checkpoint, and return the number of the next step."""
    try:
        state = load_file(path)
    except (OSError, SafetensorError):
        return 0
    network.load_state_dict({name: state[name] for name in network.state_dict()})
    for name, parameter in network.named_parameters():
        optimiser.state[parameter]["momentum_buffer"] = torch.empty_like(parameter).copy_(
            state[f"momentum.{name}"]
        )
    return int(state["step"])
