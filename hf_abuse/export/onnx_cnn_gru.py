"""Replaces the traced body of CNN-GRU+ATT with a compact graph that accepts padding.

The model is so small that a trace spends half of its time on copies, masks and shape arithmetic. This graph is
time-major, as the GRU operator is, and multiplies in two dimensions, where biases and activations fuse.
"""

from typing import Any

import numpy as np
from onnx import ModelProto, TensorProto
from torch import nn

from hf_abuse.models import CnnGruAttForSequenceClassification
from hf_abuse.models.modeling_cnn_gru import Channel
from hf_abuse.scoring.backends.onnx import PADDING_COUNTS

from .onnx_graph import NodeBuilder, add_optional_input, replace_nodes


def has_compact_graph(model: nn.Module) -> bool:
    """The paper's baselines and `sum_directions` keep their traced graph."""
    if not isinstance(model, CnnGruAttForSequenceClassification):
        return False
    return bool(model.config.attention and model.config.kernel_sizes and not model.config.sum_directions)


def compact_cnn_gru(graph: ModelProto, model: CnnGruAttForSequenceClassification) -> ModelProto:
    """Return a copy of the traced `graph`, with new nodes for `token_weights` and for all before the calibration."""
    builder = NodeBuilder("compact")
    add, max_width = builder.add_node, max(model.config.kernel_sizes)
    token_count = add("Gather", add("Shape", "input_ids"), np.int64(1))
    word_counts = add("Sub", add("Sub", token_count, np.int64(2)), PADDING_COUNTS)
    word_counts = add("Expand", word_counts, add("Shape", "input_ids", end=1))

    # Drop the first token, and add positions for the last n-grams to reach into. All but the words become zeros.
    input_ids = add("Transpose", add("Pad", "input_ids", np.array([0, -1, 0, max_width])))
    positions = add("Range", np.int64(0), add("Add", token_count, np.int64(max_width - 1)), np.int64(1))
    is_word = add("Less", add("Unsqueeze", positions, np.array([1])), word_counts)
    word_factors = add("Unsqueeze", add("Cast", is_word, to=TensorProto.FLOAT), np.array([2]))
    words = add("Mul", add("Gather", _to_array(model.embeddings.weight), input_ids), word_factors)
    shifted_words = [
        add("Slice", words, np.array([shift]), np.array([shift - max_width])) for shift in range(max_width)
    ]
    positions = add("Slice", positions, np.array([0]), np.array([-max_width]))
    shape = add("Concat", add("Shape", shifted_words[0], end=2), np.array([-1]), axis=0)

    vectors, weights = zip(
        *(_add_channel(builder, channel, shifted_words, word_counts, positions, shape) for channel in model.channels),
        strict=True,
    )
    hidden = add("Relu", _add_linear(builder, model.dense, add("Flatten", add("Concat", *vectors, axis=2))))
    calibration_node = next(node for node in graph.graph.node if "model.calibration.scale" in node.input)
    add("Identity", _add_linear(builder, model.classifier, hidden), output=calibration_node.input[0])
    add("Pad", add("Concat", *weights, axis=1), np.array([0, 0, 1, 0, 0, 0]), output="token_weights")

    replaced_names = {calibration_node.input[0], "token_weights"}
    traced_nodes = [node for node in graph.graph.node if replaced_names.isdisjoint(node.output)]
    compact_graph = replace_nodes(graph, [*builder.nodes, *traced_nodes], builder.constants)
    return add_optional_input(compact_graph, PADDING_COUNTS, np.zeros(1, np.int64))


def _add_channel(
    builder: NodeBuilder, channel: Channel, shifted_words: list[str], word_counts: str, positions: str, shape: str
) -> tuple[str, str]:
    """Return the channel's (windows, 1, size) vector and (windows, 1, positions) attention.

    :param shape: (positions, windows, -1).
    """
    assert channel.convolution is not None
    assert channel.attention is not None
    add, width, gru = builder.add_node, channel.convolution.width, channel.gru
    ngrams = add("Concat", *shifted_words[:width], axis=2) if width > 1 else shifted_words[0]
    features = add("Relu", _add_linear(builder, channel.convolution.filters, add("Flatten", ngrams, axis=2)))
    ngram_counts = add("Max", add("Sub", word_counts, np.int64(width - 1)), np.int64(1))

    biases = np.hstack([_get_gru_parameter(gru, "bias_ih"), _get_gru_parameter(gru, "bias_hh")])
    states = add(
        "GRU",
        add("Reshape", features, shape),
        _get_gru_parameter(gru, "weight_ih"),
        _get_gru_parameter(gru, "weight_hh"),
        biases,
        add("Cast", ngram_counts, to=TensorProto.INT32),
        hidden_size=gru.hidden_size,
        direction="bidirectional",
        linear_before_reset=1,
    )
    states = add("Reshape", add("Transpose", states, perm=[2, 0, 1, 3]), np.array([0, 0, -1]))

    projection, _, context = channel.attention
    keys = add("Tanh", _add_linear(builder, projection, add("Flatten", states, axis=2)))
    is_ngram = add("Less", positions, add("Reshape", ngram_counts, np.array([-1, 1, 1])))
    scores = add("Reshape", add("MatMul", keys, _to_array(context.weight).T), add("Shape", is_ngram))
    weights = add("Softmax", add("Where", is_ngram, scores, np.float32(-np.inf)))
    return add("MatMul", weights, states), weights


def _add_linear(builder: NodeBuilder, layer: nn.Module, rows: str) -> str:
    return builder.add_node("Gemm", rows, _to_array(layer.weight), _to_array(layer.bias), transB=1)


def _get_gru_parameter(gru: nn.GRU, name: str) -> np.ndarray:
    """Stack both directions, and reorder the gates from torch's (reset, update, new) to (update, reset, new)."""
    directions = [np.split(_to_array(getattr(gru, f"{name}_l0{suffix}")), 3) for suffix in ("", "_reverse")]
    return np.stack([np.concatenate([update, reset, new]) for reset, update, new in directions])


def _to_array(parameter: Any) -> np.ndarray:
    return parameter.detach().numpy()
