"""Exports a model directory's ONNX graph: windows of token ids in, calibrated logits and token weights out."""

import io
import logging
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch

from hf_abuse.artifacts.fingerprint import compute_graph_fingerprint
from hf_abuse.artifacts.model_directory import GRAPH, WEIGHTS
from hf_abuse.errors import InputError
from hf_abuse.models import CrabForSequenceClassification, WindowedClassifier
from hf_abuse.models.modeling_encoder import EncoderClassifier
from hf_abuse.scoring.backends.onnx import OnnxBackend, create_session
from hf_abuse.scoring.backends.torch import load_torch_model
from hf_abuse.scoring.scorer import load_tokenizer
from hf_abuse.utils.files import staged_directory

from .onnx_cnn_gru import compact_cnn_gru, has_compact_graph
from .onnx_external_data import share_weights
from .onnx_fusion import fuse_operators
from .onnx_graph import make_token_weights_optional
from .onnx_packing import pack_tokens
from .onnx_quantization import quantize_encoder

logger = logging.getLogger(__name__)

OPSET = 17
CALIBRATION_LENGTHS = (4, 8, 16, 32, 64)
CALIBRATION_ROWS_PER_LENGTH = 8


class _WindowModule(torch.nn.Module):
    def __init__(self, model: WindowedClassifier) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor | None]:
        return self.model.forward_windows(input_ids, None, True)


def export_onnx(model_directory: Path) -> None:
    """Write the graph of a saved model, with an encoder's products in int8 and the weights left in their file.

    :raises InputError: If the model cannot be traced, or its graph does not reproduce its logits.
    """
    model = load_torch_model(model_directory, attn_implementation="eager")
    try:
        if isinstance(model, EncoderClassifier):
            fuse_operators(model.encoder)
        graph = _trace_model(model)
        if has_compact_graph(model):
            graph = compact_cnn_gru(graph, model)
        _verify_graph(_pack_if_supported(graph, model), model)
        if isinstance(model, EncoderClassifier):
            graph = quantize_encoder(graph, _generate_calibration_inputs(model_directory, model.config.window_size))
    except Exception as error:  # an encoder can be any code, and fail in any way
        raise InputError(f"This model cannot be exported to ONNX: {str(error).strip()[:300]}") from error
    graph = _pack_if_supported(make_token_weights_optional(share_weights(graph, model_directory / WEIGHTS)), model)
    onnx.helper.set_model_props(graph, {"fingerprint": compute_graph_fingerprint(model_directory)})
    with staged_directory(model_directory) as staged:
        (staged / GRAPH).write_bytes(graph.SerializeToString())


def export_onnx_if_supported(model_directory: Path) -> None:
    try:
        export_onnx(model_directory)
    except InputError as error:
        logger.warning("%s\nIt will run on torch.", error)


def _trace_model(model: WindowedClassifier) -> onnx.ModelProto:
    """Trace unpadded windows of one length."""
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _WindowModule(model).eval(),
            (torch.ones((2, model.config.window_size), dtype=torch.int64),),
            buffer,  # type: ignore[arg-type]  # the TorchScript exporter also accepts a stream
            input_names=["input_ids"],
            output_names=["logits", "token_weights"],
            dynamic_axes={
                "input_ids": {0: "windows", 1: "tokens"},
                "logits": {0: "windows"},
                "token_weights": {0: "windows", 2: "tokens"},
            },
            opset_version=OPSET,
            dynamo=False,
        )
    graph = onnx.load_from_string(buffer.getvalue())
    if all(opset.domain != "com.microsoft" for opset in graph.opset_import):
        graph.opset_import.add(domain="com.microsoft", version=1)
    return graph


def _pack_if_supported(graph: onnx.ModelProto, model: WindowedClassifier) -> onnx.ModelProto:
    is_crab = isinstance(model, CrabForSequenceClassification)
    return pack_tokens(graph, model.config.encoder_config.hidden_size) if is_crab else graph


def _verify_graph(graph: onnx.ModelProto, model: WindowedClassifier) -> None:
    """Compare logits on several shapes, since a trace can freeze a value that should vary with the shape."""
    backend, size = OnnxBackend(create_session(graph.SerializeToString()), 1), model.config.window_size
    padded_batches = [[size, size // 2 + 1, 2]] if backend.accepts_padding else []
    for lengths in ([size] * 2, [size // 2 + 1] * 3, [2], *padded_batches):
        input_ids = torch.arange(len(lengths) * lengths[0]).view(len(lengths), -1) % 5
        logits, _ = backend.run(input_ids.numpy(), np.array(lengths), return_token_weights=False)
        expected = [model.forward_windows(input_ids[[row], :length])[0] for row, length in enumerate(lengths)]
        torch.testing.assert_close(torch.from_numpy(logits), torch.cat(expected), atol=1e-3, rtol=1e-3)


def _generate_calibration_inputs(model_directory: Path, window_size: int) -> list[np.ndarray]:
    """Return batches of random tokens. Outlier channels belong to the weights, so any input reveals them."""
    tokenizer, generator = load_tokenizer(model_directory), np.random.default_rng(0)
    special_ids = tokenizer.encode("").ids
    batches = []
    for length in CALIBRATION_LENGTHS:
        shape = (CALIBRATION_ROWS_PER_LENGTH, min(length, window_size))
        input_ids = generator.integers(tokenizer.get_vocab_size(), size=shape)
        input_ids[:, 0], input_ids[:, -1] = special_ids[0], special_ids[-1]
        batches.append(input_ids)
    return batches
