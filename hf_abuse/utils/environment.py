"""Hardware detection. torch is imported only where it is needed."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import torch


def get_cpu_count() -> int:
    """Return the number of cores that this process may use."""
    return os.process_cpu_count() or 1


def get_default_device() -> str:
    """Return "cuda" if a CUDA GPU is usable, else "cpu"."""
    if not shutil.which("nvidia-smi"):  # avoids importing torch on a machine without a GPU
        return "cpu"
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


@contextmanager
def limit_torch_threads(thread_count: int | None) -> Iterator[None]:
    """Set torch's intra-op thread count, and restore it on exit. `None` leaves it unchanged."""
    import torch

    previous_count = torch.get_num_threads()
    if thread_count is None or thread_count == previous_count:
        yield
        return
    torch.set_num_threads(thread_count)
    try:
        yield
    finally:
        torch.set_num_threads(previous_count)


def get_training_dtype() -> torch.dtype:
    """Return bfloat16 where the hardware multiplies in it. Elsewhere it is emulated, and slower than float32."""
    import torch

    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = not torch.accelerator.is_available() and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32
