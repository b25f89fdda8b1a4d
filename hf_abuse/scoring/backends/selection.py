"""Selects and loads a backend. Each backend's library is imported only when it is selected."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict

from hf_abuse.artifacts.fingerprint import is_graph_current
from hf_abuse.errors import ArgumentError
from hf_abuse.utils.environment import get_cpu_count, get_default_device

from .base import Backend

if TYPE_CHECKING:
    import torch

logger = logging.getLogger(__name__)

BACKENDS = ("onnx", "torch")
DTYPES = ("float32", "float16", "bfloat16")


class BackendOptions(TypedDict, total=False):
    """Where and how a model runs. `Classifier.from_pretrained` describes each option."""

    threads: int | None
    device: str | None
    backend: Literal["onnx", "torch"] | None
    dtype: str | torch.dtype | None


def load_backend(model_directory: Path, graph_fingerprint: str, options: BackendOptions) -> Backend:
    """Use ONNX Runtime on a CPU if the graph is current and no option requires torch."""
    threads, device, backend = options.get("threads"), options.get("device"), options.get("backend")
    dtype = parse_dtype(options.get("dtype"))
    if threads is not None and threads < 1:
        raise ArgumentError(f"`threads` must be 1 or more, got {threads}.", "threads")
    if backend not in (None, *BACKENDS):
        raise ArgumentError(f"`backend` must be one of {', '.join(BACKENDS)}, got {backend!r}.", "backend")
    if backend == "onnx" and (dtype or device not in (None, "cpu")):
        raise ArgumentError("The onnx `backend` takes no `dtype`, and no `device` other than cpu.", "backend")
    device = "cpu" if backend == "onnx" else device or get_default_device()

    if backend != "torch" and device == "cpu" and dtype is None:
        if is_graph_current(model_directory, graph_fingerprint):
            from .onnx import OnnxBackend

            return OnnxBackend.from_directory(model_directory, threads or get_cpu_count())
        message = f"No ONNX graph matches the model. To write one: hf-abuse export {model_directory}"
        if backend == "onnx":
            raise ArgumentError(message, "backend")
        logger.warning("%s\nUntil then it runs on torch, which is slower.", message)

    from .torch import TorchBackend

    return TorchBackend.from_directory(model_directory, device, dtype or "float32", threads)


def parse_dtype(dtype: str | torch.dtype | None) -> str | None:
    """Return the name of a floating-point type that is given by name or as a `torch.dtype`."""
    name = None if dtype is None else str(dtype).removeprefix("torch.")
    if name is not None and name not in DTYPES:
        raise ArgumentError(f"`dtype` must be one of {', '.join(DTYPES)}, got {name!r}.", "dtype")
    return name
