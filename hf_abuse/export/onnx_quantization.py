"""Rewrites an encoder's matrix products to int8.

- Each token has its own activation scale. One scale for a whole tensor would be set by the few tokens with large
  outliers, and would make a score depend on the rest of its batch.
- Outlier channels are partly moved from the activations into the weights (SmoothQuant, Xiao et al. 2023).
- Each output channel has its own weight scale, the finest that cannot overflow on a processor without VNNI.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import deepcopy

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from hf_abuse.scoring.backends.onnx import create_session

from .onnx_graph import NodeBuilder, replace_nodes

MAX_ACTIVATION = 255
MAX_WEIGHT = 127
MIN_MAGNITUDE = 1e-6  # keeps the scale of an all-zero token or channel positive


def quantize_encoder(model: ModelProto, calibration_inputs: Iterable[np.ndarray]) -> ModelProto:
    """Return a copy of `model` with int8 products. The float weights stay: nodes that fold at load time round them.

    :param calibration_inputs: Values of `input_ids`. They only set the smoothing and the zero points: no activation
        is clipped, whatever the input.
    :raises ValueError: If the graph has no product of an encoder's weights.
    """
    weights = {tensor.name: tensor for tensor in model.graph.initializer if len(tensor.dims) == 2}
    products: dict[str, list[NodeProto]] = defaultdict(list)  # by input: the query, key and value share theirs
    for node in model.graph.node:
        if node.op_type == "MatMul" and "/encoder/" in node.name and node.input[1] in weights:
            products[node.input[0]].append(node)
    if not products:
        raise ValueError("The graph has no matrix product of the encoder to quantize.")

    activations = _collect_activations(model, list(products), calibration_inputs)
    builder = NodeBuilder("quantized")
    for node in model.graph.node:
        sibling_nodes = products.get(node.input[0], []) if node.op_type == "MatMul" else []
        if node not in sibling_nodes:
            builder.nodes.append(node)
        elif node == sibling_nodes[0]:
            matrices = [numpy_helper.to_array(weights[sibling.input[1]]) for sibling in sibling_nodes]
            _add_products(builder, sibling_nodes, matrices, activations[node.input[0]])
    return replace_nodes(model, builder.nodes, builder.constants)


def compute_weight_scales(matrix: np.ndarray) -> np.ndarray:
    """Return a scale for each column of (inputs, outputs).

    Without VNNI, x86 adds the products of two adjacent inputs in a saturating int16. That is exact if the two
    weights sum to at most 128 in magnitude, which leaves more precision than the usual limit of 64 on each.
    """
    pair_sums = np.add.reduceat(matrix, np.arange(0, len(matrix), 2))
    return np.abs(np.vstack([matrix, pair_sums])).max(0).clip(MIN_MAGNITUDE) / MAX_WEIGHT


def _collect_activations(model: ModelProto, names: list[str], inputs: Iterable[np.ndarray]) -> dict[str, np.ndarray]:
    """Return the (tokens, channels) values of each named tensor."""
    model = deepcopy(model)
    model.graph.output.extend(map(helper.make_empty_tensor_value_info, names))
    session = create_session(model.SerializeToString())
    runs = [session.run(names, {"input_ids": input_ids}) for input_ids in inputs]
    return {
        name: np.vstack([array.reshape(-1, array.shape[-1]) for array in arrays])
        for name, *arrays in zip(names, *runs, strict=True)
    }


def _add_products(
    builder: NodeBuilder, nodes: Sequence[NodeProto], matrices: Sequence[np.ndarray], samples: np.ndarray
) -> None:
    """Add the int8 form of `nodes`, which multiply one input, with values like `samples`, by `matrices`."""
    add, source = builder.add_node, nodes[0].input[0]
    channel_ranges = np.abs(samples).max(0).clip(MIN_MAGNITUDE)
    if samples.shape[1] <= matrices[0].shape[1]:
        smoothing = np.sqrt(channel_ranges / np.abs(np.hstack(matrices)).max(1).clip(MIN_MAGNITUDE))
        source, samples = add("Mul", source, 1 / smoothing), samples / smoothing
    else:  # the wide activations of a feed-forward block, where it costs time and gains no accuracy
        smoothing = np.ones_like(channel_ranges)

    # The product takes one zero point for all tokens, so it is set for the typical ratio of minimum to maximum.
    negative_fraction = np.median(-samples.min(1) / np.ptp(samples, axis=1).clip(MIN_MAGNITUDE))
    zero_point = np.uint8(np.clip(np.round(MAX_ACTIVATION * negative_fraction), 1, MAX_ACTIVATION - 1))
    step = np.float32(1 / (MAX_ACTIVATION - zero_point))
    negative_ranges = add("Mul", add("ReduceMin", source, axes=[-1]), -1 / (step * zero_point))
    token_scales = add("Max", add("ReduceMax", source, axes=[-1]), negative_ranges)
    quantized = add("QuantizeLinear", add("Div", source, token_scales), step, zero_point)

    for node, matrix in zip(nodes, matrices, strict=True):
        scales = compute_weight_scales(matrix * smoothing[:, None])
        scaled_weights = add("Div", add("Mul", node.input[1], smoothing[:, None]), scales)
        int8_weights = add("Cast", add("Round", scaled_weights), to=TensorProto.INT8)
        product = add("MatMulIntegerToFloat", quantized, int8_weights, step, scales, zero_point, domain="com.microsoft")
        add("Mul", product, token_scales, output=node.output[0])
