"""Replaces a graph's copies of the weights with references into `model.safetensors`.

The added nodes rebuild each tensor from that file. ONNX Runtime folds them once, when it loads the graph.
"""

import hashlib
import json
from pathlib import Path

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

from .onnx_graph import NodeBuilder, replace_nodes

MIN_SHARED_SIZE = 2048  # a tensor with fewer values stays in the graph
_ONNX_TYPES = {"F16": TensorProto.FLOAT16, "F32": TensorProto.FLOAT}


def share_weights(model: ModelProto, weights_path: Path) -> ModelProto:
    """Return a copy of `model` that reads from `weights_path` each tensor that it finds there."""
    stored_tensors = _index_stored_tensors(weights_path)
    builder = NodeBuilder("rebuilt")
    sources: dict[str, str] = {}  # for each replaced tensor, the one that it is cast from
    for tensor in model.graph.initializer:
        if np.prod(tensor.dims) < MIN_SHARED_SIZE or tensor.data_type != TensorProto.FLOAT:
            continue
        values = numpy_helper.to_array(tensor)
        if stored := stored_tensors.get(_digest_values(values)):
            sources[tensor.name] = stored.name
        elif stored := stored_tensors.get(_digest_values(values.T)):
            sources[tensor.name] = builder.add_node("Transpose", stored.name)
        else:
            continue
        builder.add_node("Cast", sources[tensor.name], output=tensor.name, to=TensorProto.FLOAT)

    for node in model.graph.node:
        if node.op_type == "Gather" and node.input[0] in sources:
            # Cast after the look-up, so that an embedding table stays memory-mapped in its stored precision.
            attributes = {attribute.name: helper.get_attribute_value(attribute) for attribute in node.attribute}
            rows = builder.add_node("Gather", sources[node.input[0]], node.input[1], **attributes)
            builder.add_node("Cast", rows, output=node.output[0], to=TensorProto.FLOAT)
        else:
            builder.nodes.append(node)
    return replace_nodes(model, builder.nodes, stored_tensors.values())


def _index_stored_tensors(weights_path: Path) -> dict[bytes, TensorProto]:
    """Return a reference to each float tensor, by a digest of its values: the exporter renames what it transposes."""
    data = memoryview(weights_path.read_bytes())
    data_start = 8 + int.from_bytes(data[:8], "little")
    tensors = {}
    for name, entry in json.loads(bytes(data[8:data_start])).items():
        if onnx_type := _ONNX_TYPES.get(entry.get("dtype")):
            start, end = (data_start + offset for offset in entry["data_offsets"])
            tensor = TensorProto(name=f"stored/{name}", dims=entry["shape"], data_type=onnx_type)
            tensor.data_location = TensorProto.EXTERNAL
            for key, value in {"location": weights_path.name, "offset": start, "length": end - start}.items():
                tensor.external_data.add(key=key, value=str(value))
            values = np.frombuffer(data[start:end], helper.tensor_dtype_to_np_dtype(onnx_type))
            tensors[_digest_values(values.reshape(entry["shape"]))] = tensor
    return tensors


def _digest_values(values: np.ndarray) -> bytes:
    return hashlib.sha256(repr(values.shape).encode() + values.astype(np.float32).tobytes()).digest()
