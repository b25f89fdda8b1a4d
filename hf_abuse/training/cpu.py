"""Optimizations for training on a CPU. They do not change what the model learns."""

import ctypes
import os
import platform

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from hf_abuse.utils.environment import get_cpu_count


class ByteDropout(nn.Dropout):
    """Uses one random byte for each value, so its rate is rounded to a multiple of 1/256.

    `nn.Dropout` draws one number for each value on one core, which takes a fifth of a small encoder's step.
    """

    def forward(self, values: Tensor) -> Tensor:
        threshold = min(round(self.p * 256), 255)
        if not self.training or not threshold:
            return values
        draws = torch.empty(values.numel() // 8 + 1, dtype=torch.int64).random_(-(2**63), None)
        mask = draws.view(torch.uint8)[: values.numel()].view(values.shape) >= threshold
        return values * mask.to(values.dtype).mul_(256 / (256 - threshold))


def optimize_for_cpu(model: PreTrainedModel, bf16: bool) -> None:
    """Replace the model's dropout modules, and select its attention implementation."""
    for name, module in list(model.named_modules(remove_duplicate=False)):
        if type(module) is nn.Dropout:
            model.set_submodule(name, ByteDropout(module.p))
    if bf16:
        model.set_attn_implementation("eager")  # the fused CPU kernel has a slow backward pass in bfloat16


def configure_allocator() -> None:
    """Stop glibc from returning large tensors to the kernel, which must zero them again on the next step.

    This cannot be undone, so only an entry point calls it.
    """
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        for option in (trim_threshold, mmap_threshold):
            ctypes.CDLL(None).mallopt(option, 2**30)


def get_default_thread_count() -> int | None:
    """Override the one thread that `accelerate launch` sets for GPU training. `None` keeps torch's setting."""
    if "ACCELERATE_MIXED_PRECISION" in os.environ and os.environ.get("OMP_NUM_THREADS") == "1":
        return max(get_cpu_count() // int(os.environ.get("LOCAL_WORLD_SIZE", 1)), 1)
    return None
