"""Layers that several architectures use. A `mask` is (batch, positions), and true where there is no padding."""

from collections.abc import Iterator, Sequence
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
        ngram_mask = build_length_mask(mask.sum(1) - self.width + 1, length)
        padded = functional.pad(words, (0, 0, 0, self.width - 1))
        if not is_unobserved_cpu_inference(self, words):
            joined = torch.cat([padded[:, shift : shift + length] for shift in range(self.width)], 2)
            return self.filters(joined).relu(), ngram_mask
        rows, starts = ngram_mask.nonzero(as_tuple=True)  # skips the padding, which is about half of a batch
        word_indices = (rows * padded.shape[1] + starts)[:, None] + torch.arange(self.width)
        packed = self.filters(functional.embedding(word_indices, padded.flatten(0, 1)).flatten(1)).relu_()
        features = packed.new_zeros((len(words) * length, packed.shape[1]))
        return features.index_copy_(0, rows * length + starts, packed).view(len(words), length, -1), ngram_mask


def build_length_mask(lengths: Tensor, size: int) -> Tensor:
    """Keep at least one position, so that pooling an empty text is defined."""
    return torch.arange(size, device=lengths.device) < lengths.clamp(min=1)[:, None]


def is_unobserved_cpu_inference(module: nn.Module, inputs: Tensor) -> bool:
    """Whether `module` scores a batch on a CPU, and may do so with other calls to its submodules than usual.

    Forward hooks, such as Captum's, expect one call for the whole batch.
    """
    return (
        not (module.training or torch.is_grad_enabled() or torch.jit.is_tracing())
        and inputs.is_cpu
        and len(inputs) > 1
        and not any(submodule._forward_hooks or submodule._forward_pre_hooks for submodule in module.modules())
    )


def run_grus_jointly(grus: Sequence[nn.GRU], inputs: Sequence[Tensor], masks: Sequence[Tensor]) -> list[Tensor]:
    """Return what `run_packed_rnn` does for each bidirectional GRU, but with all positions. For inference only.

    A step of a small GRU costs little but the overhead of its operations, so all directions take each step together.
    """
    size, lengths = max(gru.hidden_size for gru in grus), torch.stack(list(masks)).sum(2)
    batch_size, length = masks[0].shape

    def get_parameter(gru: nn.GRU, name: str) -> Tensor:
        """Return (directions, columns, 3 * size). Each gate is padded with units whose state stays zero."""
        gates = torch.stack([getattr(gru, f"{name}_l0"), getattr(gru, f"{name}_l0_reverse")])
        gates = functional.pad(gates.view(2, 3, gru.hidden_size, -1), (0, 0, 0, size - gru.hidden_size))
        return gates.flatten(1, 2).mT

    # `indices` is (GRUs, directions, packed positions): step by step, and within a step the longest rows first. If a
    # GRU has fewer positions in a row than another, its surplus steps come last and write to masked positions.
    row_lengths, order = lengths.amax(0).sort(descending=True)
    is_active = torch.arange(int(row_lengths[0]))[:, None] < row_lengths
    steps, ranks = is_active.nonzero().unbind(1)
    rows = order[ranks]
    indices = rows * length + torch.stack([steps.expand(len(grus), -1), (lengths[:, rows] - 1 - steps) % length], 1)
    input_gates = inputs[0].new_empty((len(grus), 2, len(rows), 3 * size))
    for gru, features, index, gates in zip(grus, inputs, indices, input_gates, strict=True):
        packed = functional.embedding(index, features.flatten(0, 1))
        torch.baddbmm(get_parameter(gru, "bias_ih"), packed, get_parameter(gru, "weight_ih"), out=gates)
    weights = torch.cat(
        [functional.pad(get_parameter(gru, "weight_hh"), (0, 0, 0, size - gru.hidden_size)) for gru in grus]
    )
    biases = torch.cat([get_parameter(gru, "bias_hh") for gru in grus])

    states = [weights.new_zeros((len(weights), batch_size, size))]
    step_sizes, gate_sizes = is_active.sum(1).tolist(), [2 * size, size]
    step_inputs = [part.split(step_sizes, 1) for part in input_gates.flatten(0, 1).split(gate_sizes, 2)]
    for step_size, gate_input, new_input in zip(step_sizes, *step_inputs, strict=True):
        state = states[-1].narrow(1, 0, step_size)
        gate_hidden, new_hidden = torch.baddbmm(biases, state, weights).split_with_sizes(gate_sizes, 2)
        reset, update = (gate_input + gate_hidden).sigmoid_().chunk(2, 2)
        states.append(new_input.addcmul(reset, new_hidden).tanh_().lerp_(state, update))

    outputs = []
    for gru, pair, index, mask in zip(grus, torch.cat(states[1:], 1).split(2), indices, masks, strict=True):
        unpacked = pair.new_zeros((batch_size * length, 2, gru.hidden_size))
        unpacked[index, torch.arange(2)[:, None]] = pair[:, :, : gru.hidden_size]
        outputs.append(unpacked.view(batch_size, length, -1).mul_(mask[:, :, None]))
    return outputs


def run_packed_rnn(layer: nn.RNNBase, inputs: Tensor, mask: Tensor) -> Tensor:
    """Run a bidirectional layer whose backward pass starts at each row's last real position, not in the padding."""
    if torch.jit.is_tracing():  # the ONNX graph takes texts of one length, so it need not pack
        return layer(inputs[:, : mask[0].sum()])[0]
    inputs = inputs.to(next(layer.parameters()).dtype)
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
