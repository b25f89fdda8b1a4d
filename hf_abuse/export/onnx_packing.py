"""Lets a CRAB graph take windows of different lengths in one call, without computing on their padding.

A call has a fixed cost of about 20 tokens. Between the embeddings and the head, the tokens of all windows form one
sequence, and only attention separates them. It uses no mask, so int8 rounding is the same in any batch.
"""

from copy import deepcopy

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper

from hf_abuse.scoring.backends.onnx import PACKED_GRAPH_NAME, PADDING_COUNTS

from .onnx_graph import NodeBuilder, add_optional_input

_ATTENTION = "MultiHeadAttention"


def pack_tokens(model: ModelProto, hidden_size: int) -> ModelProto:
    """Return a copy of a CRAB graph with the optional input `PADDING_COUNTS`, or `model` if its attention is not fused.

    The first and the last layer normalization of such an encoder produce its embeddings and its final states.
    """
    if all(node.op_type != _ATTENTION for node in model.graph.node):
        return model
    model, builder = deepcopy(model), NodeBuilder("packed")
    add, zero, one = builder.add_node, np.array([0]), np.array([1])
    token_count = add("Gather", add("Shape", "input_ids"), np.int64(1))
    lengths = add("Expand", add("Sub", token_count, PADDING_COUNTS), add("Shape", "input_ids", end=1))
    ends = add("CumSum", lengths, np.int64(0))
    positions = add("Range", np.int64(0), token_count, np.int64(1))
    is_token = add("Less", positions, add("Unsqueeze", lengths, one))
    packed_indices = add("Add", add("Unsqueeze", add("Sub", ends, lengths), one), positions)
    # A run is a sequence of consecutive windows of one length.
    is_run_end = add("Not", add("Equal", lengths, add("Pad", lengths, np.array([-1, 1]))))
    run_lengths = add("Compress", lengths, is_run_end)
    run_bounds = add("Pad", add("Compress", ends, is_run_end), np.array([1, 0]))

    first, *_, last = (node for node in model.graph.node if node.op_type == "LayerNormalization")
    for node in model.graph.node:
        if node.op_type == _ATTENTION:
            _add_attention_loop(builder, node, run_lengths, run_bounds, hidden_size)
            continue
        output = node.output[0]
        if node in (first, last):
            node.output[0] = f"{output}/source"
        builder.nodes.append(node)
        if node == first:
            rows = add("Flatten", node.output[0], axis=2)
            add("Unsqueeze", add("Compress", rows, add("Reshape", is_token, -one), axis=0), zero, output=output)
        elif node == last:  # padding gets a row of zeros, which adds nothing to the head's matching scores
            rows = add("Pad", add("Flatten", node.output[0], axis=2), np.array([0, 0, 1, 0]))
            add("Gather", rows, add("Where", is_token, packed_indices, np.int64(-1)), output=output)

    nodes = deepcopy(builder.nodes)
    del model.graph.node[:], model.graph.value_info[:]
    model.graph.name = PACKED_GRAPH_NAME
    model.graph.node.extend(nodes)
    model.graph.initializer.extend(builder.constants)
    return add_optional_input(model, PADDING_COUNTS, np.zeros(1, np.int64))


def _add_attention_loop(builder: NodeBuilder, node: NodeProto, lengths: str, bounds: str, hidden_size: int) -> None:
    """Apply the attention `node` to each run of the (1, tokens, `hidden_size`) inputs.

    :param lengths: The window length of each run.
    :param bounds: The index of each run's first token, and then the token count.
    """
    body = NodeBuilder(f"{node.output[0]}/body")
    add, one = body.add_node, np.array([1])
    index = add("Unsqueeze", "run_index", np.array([0]))
    start, end = add("Gather", bounds, index), add("Gather", bounds, add("Add", index, one))
    shape = add("Concat", -one, add("Gather", lengths, index), np.array([hidden_size]), axis=0)
    inputs = [add("Reshape", add("Slice", name, start, end, one), shape) for name in node.input]
    states = add(_ATTENTION, *inputs, domain=node.domain, num_heads=helper.get_node_attr_value(node, "num_heads"))
    parts = add("SequenceInsert", "parts", add("Reshape", states, np.array([1, -1, hidden_size])))
    graph = helper.make_graph(
        body.nodes,
        "attention",
        [
            helper.make_tensor_value_info("run_index", TensorProto.INT64, []),
            condition := helper.make_tensor_value_info("condition", TensorProto.BOOL, []),
            helper.make_tensor_sequence_value_info("parts", TensorProto.FLOAT, None),
        ],
        [condition, helper.make_tensor_sequence_value_info(parts, TensorProto.FLOAT, None)],
        body.constants,
    )
    add = builder.add_node
    all_parts = add("Loop", add("Size", lengths), np.bool_(True), add("SequenceEmpty"), body=graph)
    add("ConcatFromSequence", all_parts, output=node.output[0], axis=1)
