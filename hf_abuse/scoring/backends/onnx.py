"""Runs windows on ONNX Runtime."""

import os
from pathlib import Path
from typing import Self

import numpy as np

from hf_abuse.artifacts.model_directory import GRAPH, build_damaged_file_error
from hf_abuse.utils.batching import MAX_BATCH_ITEMS

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # it has no effect after the import

import onnxruntime

MAX_BATCH_TOKENS = 512  # a larger call is no faster, since its activations leave the cache
MIN_PACKED_BATCH_TOKENS = 32  # for an encoder, this takes far longer than a switch between threads
PACKED_GRAPH_NAME = "packed"
# Optional inputs. Graphs that release 0.1 exported have neither.
TOKEN_WEIGHTS_SWITCH = "return_token_weights"
PADDING_COUNTS = "padding_counts"


def create_session(graph: Path | bytes) -> onnxruntime.InferenceSession:
    """Create a session that runs each call on the caller's thread alone."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every input shape
    options.log_severity_level = 3  # it warns about any optional input
    return onnxruntime.InferenceSession(
        graph,
        options,
        providers=["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # that kernel is 6 times slower than Add and LayerNormalization
    )


class OnnxBackend:
    """Makes single-threaded calls, on one thread for each core. The graph's inputs determine how it is batched."""

    def __init__(self, session: onnxruntime.InferenceSession, thread_count: int) -> None:
        self.session = session
        self.worker_count = thread_count if thread_count > 1 else 0
        self.max_batch_texts = MAX_BATCH_ITEMS
        self.max_batch_tokens = 1 if session.get_inputs()[0].shape[0] == 1 else MAX_BATCH_TOKENS
        is_packed = session.get_modelmeta().graph_name == PACKED_GRAPH_NAME
        self.min_batch_tokens = MIN_PACKED_BATCH_TOKENS if is_packed else self.max_batch_tokens
        optional_inputs = {tensor.name for tensor in session.get_overridable_initializers()}
        self.accepts_padding = PADDING_COUNTS in optional_inputs
        self._has_switch = TOKEN_WEIGHTS_SWITCH in optional_inputs

    @classmethod
    def from_directory(cls, model_directory: Path, thread_count: int) -> Self:
        try:
            return cls(create_session(model_directory / GRAPH), thread_count)
        except Exception as error:  # ONNX Runtime's errors share no narrower class
            raise build_damaged_file_error(model_directory / GRAPH, error) from error

    def run(
        self, input_ids: np.ndarray, lengths: np.ndarray, return_token_weights: bool
    ) -> tuple[np.ndarray, np.ndarray | None]:
        inputs = {"input_ids": input_ids}
        if self.accepts_padding:
            inputs[PADDING_COUNTS] = input_ids.shape[1] - lengths
        if self._has_switch:
            inputs[TOKEN_WEIGHTS_SWITCH] = np.array(return_token_weights)
        if return_token_weights:
            return tuple(self.session.run(["logits", "token_weights"], inputs))
        return self.session.run(["logits"], inputs)[0], None
