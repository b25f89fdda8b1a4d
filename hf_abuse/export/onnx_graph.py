"""Building blocks for rewriting an ONNX graph."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from hf_abuse.scoring.backends.onnx import TOKEN_WEIGHTS_SWITCH


class NodeBuilder:
    """Collects new nodes and their constants, under names that start with `prefix`."""

    def __init__(self, prefix: str) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self._prefix = prefix

    def add_node(
        self, operator: str, *inputs: str | np.ndarray | np.generic, output: str | None = None, **attributes: Any
    ) -> str:
        """Append a node, and return the name of its output. An input is a tensor's name or a constant."""
        names = [value if isinstance(value, str) else self._add_constant(value) for value in inputs]
        output = output or f"{self._prefix}/{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _add_constant(self, value: np.ndarray | np.generic) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), f"{self._prefix}/c{len(self.constants)}"))
        return self.constants[-1].name


def replace_nodes(model: ModelProto, nodes: Sequence[NodeProto], constants: Iterable[TensorProto] = ()) -> ModelProto:
    """Return a copy of `model` with other `nodes` and additional `constants`, without what no output depends on."""
    nodes, used_names = find_required_nodes(nodes, [output.name for output in model.graph.output])
    initializers = [tensor for tensor in (*model.graph.initializer, *constants) if tensor.name in used_names]
    produced_names = {name for node in nodes for name in node.output}
    initializers = [tensor for tensor in initializers if tensor.name not in produced_names]
    graph = helper.make_graph(nodes, model.graph.name, model.graph.input, model.graph.output, initializers)
    graph.value_info.extend(info for info in model.graph.value_info if info.name in produced_names)
    return helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)


def find_required_nodes(nodes: Sequence[NodeProto], output_names: Iterable[str]) -> tuple[list[NodeProto], set[str]]:
    """Return those of the topologically sorted `nodes` that the outputs depend on, and the tensors that they read."""
    used_names, required_nodes = set(output_names), []
    for node in reversed(nodes):
        if used_names.intersection(node.output):
            required_nodes.append(node)
            used_names.update(node.input)
    return required_nodes[::-1], used_names


def add_optional_input(model: ModelProto, name: str, default: np.ndarray) -> ModelProto:
    """Return a copy of `model` with an input of the type and rank of `default`."""
    model = deepcopy(model)
    tensor = numpy_helper.from_array(default, name)
    model.graph.initializer.append(tensor)
    model.graph.input.append(helper.make_tensor_value_info(name, tensor.data_type, [None] * default.ndim))
    return model


def make_token_weights_optional(model: ModelProto) -> ModelProto:
    """Return a copy that computes `token_weights` only if the input `TOKEN_WEIGHTS_SWITCH` is true, its default.

    ONNX Runtime runs every node, whichever outputs a call requests.
    """
    model = deepcopy(model)
    graph = model.graph
    logit_nodes, logit_tensors = find_required_nodes(graph.node, ["logits"])
    weight_nodes = [node for node in graph.node if logit_tensors.isdisjoint(node.output)]
    weight_nodes[-1].output[0] = "computed_weights"
    empty_node = helper.make_node(
        "Constant", [], ["no_weights"], value=numpy_helper.from_array(np.zeros((0, 0, 0), "f"))
    )
    branches = {
        name: helper.make_graph(
            nodes, name, [], [helper.make_tensor_value_info(nodes[-1].output[0], TensorProto.FLOAT, None)]
        )
        for name, nodes in {"then_branch": weight_nodes, "else_branch": [empty_node]}.items()
    }
    condition = helper.make_node("If", [TOKEN_WEIGHTS_SWITCH], ["token_weights"], **branches)
    del graph.node[:]
    graph.node.extend([*logit_nodes, condition])
    return add_optional_input(model, TOKEN_WEIGHTS_SWITCH, np.array(True))
