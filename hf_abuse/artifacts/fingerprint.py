"""Digests that identify a model and the ONNX graph that was exported from it."""

import hashlib
import json
from pathlib import Path

from .model_directory import GRAPH, TOKENIZER, WEIGHTS, read_config


def compute_graph_fingerprint(model_directory: Path) -> str:
    """Digest the weights and the config, except `flag_threshold`.

    Every exported graph records this value, so a change to the formula would invalidate them all.
    """
    config = read_config(model_directory)
    config.pop("flag_threshold", None)
    with (model_directory / WEIGHTS).open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(json.dumps(config, sort_keys=True).encode())
    return digest.hexdigest()


def compute_model_digest(model_directory: Path, graph_fingerprint: str | None = None) -> str:
    """Digest everything that determines the scores: the graph fingerprint and the tokenizer.

    :param graph_fingerprint: The directory's fingerprint, if it has been computed already.
    """
    graph_fingerprint = graph_fingerprint or compute_graph_fingerprint(model_directory)
    return hashlib.sha256(graph_fingerprint.encode() + (model_directory / TOKENIZER).read_bytes()).hexdigest()


def is_graph_current(model_directory: Path, graph_fingerprint: str | None = None) -> bool:
    """Check without loading the graph, since a stale one refers to the wrong bytes of the weights file.

    :param graph_fingerprint: The directory's fingerprint, if it has been computed already.
    """
    if not (path := model_directory / GRAPH).is_file():
        return False
    return (graph_fingerprint or compute_graph_fingerprint(model_directory)).encode() in path.read_bytes()
