"""Running networks on the CPU, through OpenVINO."""

import threading
import warnings
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from lookcoder.core.arrays import Floats
from lookcoder.core.chunks import worker_count
from lookcoder.vision.privacy import silence_telemetry

if TYPE_CHECKING:
    import torch

_FIRST_RUN = threading.Lock()
"""OpenVINO builds static tables in its first inference, and deadlocks if two threads get there at once."""


def import_openvino() -> Any:
    silence_telemetry()
    import openvino

    return openvino


class Network:
    """A network file (OpenVINO, ONNX or TFLite), callable from several threads, on one core each."""

    def __init__(self, path: Path, *, exact: bool = True) -> None:
        """Without `exact`, processors that have 16-bit arithmetic use it."""
        workers = worker_count()
        config: dict[str, object] = {
            "NUM_STREAMS": workers,
            "INFERENCE_NUM_THREADS": workers,
            "ENABLE_CPU_PINNING": False,
        }
        precision = {"INFERENCE_PRECISION_HINT": "f32"} if exact else {}
        # A model in the store keeps its compiled form, which loads faster.
        if path.with_name("manifest.json").exists():
            config["CACHE_DIR"] = str(path.with_name(".compiled"))
        self._compiled = import_openvino().Core().compile_model(path, "CPU", config | precision)
        self._local, self._has_run = threading.local(), False

    def __call__(self, *inputs: NDArray[Any]) -> list[Floats]:
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        with nullcontext() if self._has_run else _FIRST_RUN:
            outputs = self._local.request.infer(list(inputs), share_inputs=True)
        self._has_run = True
        return list(outputs.values())


def convert(module: "torch.nn.Module", example: "torch.Tensor", shape: list[int] | None = None) -> Any:
    """Trace a torch module into an OpenVINO model for the example's shape, or for `shape` (-1: any)."""
    with warnings.catch_warnings(action="ignore"):  # tracing warns of every Python branch that it fixes
        return import_openvino().convert_model(
            module.eval(), example_input=example, input=[shape or list(example.shape)]
        )


def save(model: Any, path: Path) -> None:
    """Write an OpenVINO model as `path` (.xml) and its weights beside it."""
    import_openvino().save_model(model, path)
