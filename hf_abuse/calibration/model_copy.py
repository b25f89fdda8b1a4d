"""Copies a model directory with another calibration, without loading the model.

Only two small tensors change. They are overwritten in place, so the graph's offsets into the weights file stay valid.
"""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import onnx

from hf_abuse.artifacts.fingerprint import compute_graph_fingerprint, is_graph_current
from hf_abuse.artifacts.model_directory import CONFIG, DATA_FILES, GRAPH, WEIGHTS, read_config

from .scaling import Calibration

_CODE_DIRECTORY = Path(__file__).parents[1] / "models"
_TENSOR_TYPES = {"F16": onnx.TensorProto.FLOAT16, "BF16": onnx.TensorProto.BFLOAT16, "F32": onnx.TensorProto.FLOAT}


def compose_calibration(model_directory: Path, calibration: Calibration) -> tuple[Calibration, Calibration]:
    """Apply `calibration` after the model's own, and round the result to the precision of the weights file.

    :return: The tensors to store, and the transform of the model's present logits that storing them amounts to.
    """
    tensors = _map_calibration_tensors(model_directory / WEIGHTS, "r")
    old = Calibration(*(np.array(tensor, np.float64) for tensor in tensors))
    exact = (old.scale * calibration.scale, old.shift * calibration.scale + calibration.shift)
    stored = Calibration(*(values.astype(tensors.scale.dtype).astype(np.float64) for values in exact))
    scale = stored.scale / old.scale
    return stored, Calibration(scale, stored.shift - old.shift * scale)


def write_calibrated_model(
    model_directory: Path, output_directory: Path, calibration: Calibration, flag_threshold: float
) -> None:
    """Copy the model's files into the empty `output_directory`, with this package's model code."""
    for name in set(DATA_FILES) - {GRAPH}:
        if (model_directory / name).is_file():
            shutil.copyfile(model_directory / name, output_directory / name)
    config = read_config(model_directory)
    config["flag_threshold"] = flag_threshold
    (output_directory / CONFIG).write_text(json.dumps(config, indent=2) + "\n")
    for reference in config.get("auto_map", {}).values():
        _copy_module(reference.split(".")[-2], output_directory)
    for tensor, values in zip(_map_calibration_tensors(output_directory / WEIGHTS, "r+"), calibration, strict=True):
        tensor[:] = values

    if is_graph_current(model_directory) and (graph := _load_calibrated_graph(model_directory, calibration)):
        onnx.helper.set_model_props(graph, {"fingerprint": compute_graph_fingerprint(output_directory)})
        (output_directory / GRAPH).write_bytes(graph.SerializeToString())
    else:
        from hf_abuse.export.onnx import export_onnx_if_supported  # imports torch

        export_onnx_if_supported(output_directory)


def _map_calibration_tensors(weights_path: Path, mode: str) -> Calibration:
    with weights_path.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        data_start = file.tell()

    def map_tensor(name: str) -> np.ndarray:
        entry = header[f"calibration.{name}"]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(_TENSOR_TYPES[entry["dtype"]])
        return np.memmap(weights_path, dtype, mode, data_start + entry["data_offsets"][0], tuple(entry["shape"]))  # type: ignore[call-overload]

    return Calibration(*map(map_tensor, Calibration._fields))


def _load_calibrated_graph(model_directory: Path, calibration: Calibration) -> onnx.ModelProto | None:
    """Return the graph with `calibration`, or `None` if the exporter merged those tensors with equal ones."""
    graph = onnx.load(model_directory / GRAPH, load_external_data=False)
    initializers = {tensor.name: tensor for tensor in graph.graph.initializer}
    reader_counts = Counter(name for node in graph.graph.node for name in node.input)
    for field, values in calibration._asdict().items():
        name = f"model.calibration.{field}"
        if name not in initializers or reader_counts[name] != 1:
            return None
        initializers[name].CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float32), name))
    return graph


def _copy_module(module_name: str, output_directory: Path) -> None:
    """Copy a module of `models` and the modules that it imports, as `save_pretrained` does."""
    source = _CODE_DIRECTORY / f"{Path(module_name).name}.py"
    if source.is_file() and not (output_directory / source.name).exists():
        shutil.copyfile(source, output_directory / source.name)
        for imported_name in re.findall(r"^\s*from \.(\w+) import", source.read_text("utf-8"), re.MULTILINE):
            _copy_module(imported_name, output_directory)
