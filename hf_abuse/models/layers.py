"""Layers that several architectures use. A `mask` is (batch, positions), and true where there is no padding."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Lock

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

_cudnn_flags_lock = Lock()  # the flags are global to the process


class PositionLinear(nn.Linear):
    """A linear layer over token positions that takes fewer positions than it has, as if the rest were zeros.

    Dynamic padding then equals padding to full length, and a text scores the same in any batch.
    """

    def reset_parameters(self) -> None:
        # A unit starts with one weight for all positions, so that the last ones, which few texts reach, are not noise.
        bound = self.in_features**-0.5
        if not getattr(self.weight, "_is_hf_initialized", False):
            with torch.no_grad():
                self.weight.copy_(torch.empty_like(self.weight[:, :1]).uniform_(-bound, bound))
        nn.init.uniform_(self.bias, -bound, bound)

    def forward(self, scores: Tensor) -> Tensor:
        return functional.linear(scores, self.weight[:, : scores.shape[-1]], self.bias)


class NgramConvolution(nn.Module):
    """A convolution over word n-grams with ReLU, as one matrix product. Padding must be zeros.

    An n-gram that reaches into the padding is masked, except that a text shorter than `width` keeps its first.
    """

    def __init__(self, features: int, filters: int, width: int) -> None:
        super().__init__()
        self.filters = nn.Linear(features * width, filters)
        self.width = width

    def forward(self, words: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Map (batch, words, features) to (batch, words, filters) and its mask, indexed by an n-gram's first word."""
        length = words.shape[1]
        padded = functional.pad(words, (0, 0, 0, self.width - 1))
        joined = torch.cat([padded[:, shift : shift + length] for shift in range(self.width)], 2)
        return self.filters(joined).relu(), build_length_mask(mask.sum(1) - self.width + 1, length)


def build_length_mask(lengths: Tensor, size: int) -> Tensor:
    """Keep at least one position, so that pooling an empty text is defined."""
    return torch.arange(size, device=lengths.device) < lengths.clamp(min=1)[:, None]


def run_packed_rnn(layer: nn.RNNBase, inputs: Tensor, mask: Tensor) -> Tensor:
    """Run a bidirectional layer whose backward pass starts at each row's last real position, not in the padding."""
    if torch.jit.is_tracing():  # the ONNX graph takes texts of one length, so it need not pack
        return layer(inputs[:, : mask[0].sum()])[0]
    inputs = inputs.to(layer.weight_ih_l0.dtype)
    packed = pack_padded_sequence(inputs, mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
    with (
        torch.autocast(inputs.device.type, enabled=False),  # a step is too small to amortize the casts
        _disable_cudnn_tf32() if inputs.is_cuda else nullcontext(),
    ):
        return pad_packed_sequence(layer(packed)[0], batch_first=True)[0]


@contextmanager
def _disable_cudnn_tf32() -> Iterator[None]:
    """By default, cuDNN rounds the float32 operands of a recurrent layer to a 10-bit mantissa."""
    cudnn = torch.backends.cudnn
    with _cudnn_flags_lock, cudnn.flags(cudnn.enabled, deterministic=cudnn.deterministic, allow_tf32=False):
        yield


def max_pool(features: Tensor, mask: Tensor) -> Tensor:
    return features.masked_fill(~mask[:, : features.shape[1], None], -torch.inf).amax(1)
