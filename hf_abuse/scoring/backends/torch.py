"""Runs windows on torch: on a GPU, in a chosen dtype, or without a current ONNX graph."""

from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from huggingface_hub.errors import StrictDataclassError
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AutoModelForSequenceClassification

from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.models import WindowedClassifier
from hf_abuse.utils.batching import MAX_BATCH_ITEMS
from hf_abuse.utils.environment import limit_torch_threads

MAX_CPU_BATCH_TOKENS = 1024
# Launching a forward pass takes the CPU milliseconds whatever its size, so a GPU needs large batches.
MAX_GPU_BATCH_TOKENS = 65_536
MAX_GPU_BATCH_TEXTS = 4096
# All but cuDNN's, which compiles a plan for each new shape.
ATTENTION_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


def load_torch_model(model_directory: Path, dtype: str = "float32", **options: Any) -> WindowedClassifier:
    """Load a model with the installed classes. No code from the directory is run."""
    try:
        return AutoModelForSequenceClassification.from_pretrained(
            model_directory, dtype=getattr(torch, dtype), trust_remote_code=False, **options
        )
    except (OSError, ValueError, RuntimeError, StrictDataclassError) as error:
        raise InputError(f"Cannot load the model in {model_directory}: {error}") from error


def move_to_device(model: torch.nn.Module, device: str) -> None:
    try:
        model.to(device)
    except (AssertionError, RuntimeError) as error:  # a build of torch without CUDA raises AssertionError
        raise ArgumentError(f"Cannot run the model on `device` {device!r}: {error}", "device") from error


class TorchBackend:
    """On a GPU, one background thread runs the model while the caller tokenizes the next batch."""

    accepts_padding = True

    def __init__(self, model: WindowedClassifier, thread_count: int | None = None) -> None:
        self.model = model
        self._thread_count = thread_count
        is_cpu = model.device.type == "cpu"
        self.worker_count = 0 if is_cpu else 1
        self.max_batch_texts = MAX_BATCH_ITEMS if is_cpu else MAX_GPU_BATCH_TEXTS
        self.max_batch_tokens = self.min_batch_tokens = MAX_CPU_BATCH_TOKENS if is_cpu else MAX_GPU_BATCH_TOKENS

    @classmethod
    def from_directory(cls, model_directory: Path, device: str, dtype: str, thread_count: int | None) -> Self:
        model = load_torch_model(model_directory, dtype)
        move_to_device(model, device)
        return cls(model, thread_count)

    @torch.inference_mode()
    def run(
        self, input_ids: np.ndarray, lengths: np.ndarray, return_token_weights: bool
    ) -> tuple[np.ndarray, np.ndarray | None]:
        attention_mask = np.arange(input_ids.shape[1]) < lengths[:, None]
        ids, mask = (torch.from_numpy(array).to(self.model.device).long() for array in (input_ids, attention_mask))
        with sdpa_kernel(ATTENTION_KERNELS) if ids.is_cuda else limit_torch_threads(self._thread_count):
            logits, weights = self.model.forward_windows(ids, mask, return_token_weights)
        return logits.float().cpu().numpy(), None if weights is None else weights.float().cpu().numpy()
