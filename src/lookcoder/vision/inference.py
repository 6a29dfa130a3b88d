"""Running networks on the CPU, through OpenVINO."""

import threading
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from lookcoder.core.arrays import Floats
from lookcoder.core.chunks import worker_count
from lookcoder.vision.privacy import silence_telemetry

if TYPE_CHECKING:
    import torch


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
        if path.with_name(
            "manifest.json"
        ).exists():  # in the store: keep the compiled form, which loads faster
            config["CACHE_DIR"] = str(path.with_name(".compiled"))
        self._compiled = import_openvino().Core().compile_model(path, "CPU", config | precision)
        self._local = threading.local()

    def __call__(self, *inputs: NDArray[Any]) -> list[Floats]:
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        return list(self._local.request.infer(list(inputs), share_inputs=True).values())


def convert(module: "torch.nn.Module", example: "torch.Tensor", shape: list[int] | None = None) -> Any:
    """Trace a torch module into an OpenVINO model for the example's shape, or for `shape` (-1: any)."""
    with warnings.catch_warnings(action="ignore"):  # tracing warns of every Python branch that it fixes
        return import_openvino().convert_model(
            module.eval(), example_input=example, input=[shape or list(example.shape)]
        )


def save(model: Any, path: Path) -> None:
    """Write an OpenVINO model as `path` (.xml) and its weights beside it."""
    import_openvino().save_model(model, path)
