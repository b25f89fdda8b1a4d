"""Word vectors for a new model: from a fastText file, or derived from a pretrained encoder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from huggingface_hub import snapshot_download
from transformers import AutoModel

from hf_abuse.errors import ArgumentError
from hf_abuse.utils.hub import HubOptions, is_hub_id

from .fasttext import FASTTEXT_SUFFIXES, read_fasttext_vectors


def derive_encoder_vectors(
    encoder: str, token_ids: Sequence[Sequence[int]], size: int, hub_options: HubOptions
) -> np.ndarray:
    """Average the encoder's embeddings of each word's tokens, and keep their `size` principal components.

    The result has unit variance, like a new `nn.Embedding`.
    """
    model = AutoModel.from_pretrained(encoder, dtype=torch.float32, **hub_options)
    table = model.get_input_embeddings().weight.detach()
    if size > table.shape[1]:
        message = f"embedding_size in `model_config` is {size}, but {encoder} has only {table.shape[1]} dimensions."
        raise ArgumentError(message, "model_config")
    table = table - table.mean(0)
    table = table @ torch.linalg.eigh(torch.cov(table.T)).eigenvectors[:, -size:]
    vectors = np.stack([table.numpy()[list(ids)].sum(0) / max(len(ids), 1) for ids in token_ids])
    return vectors / vectors.std()


def load_fasttext_vectors(source: str, words: Sequence[str], hub_options: HubOptions) -> np.ndarray:
    """Read a local fastText file, or the only one in a Hub repository."""
    if source.endswith(FASTTEXT_SUFFIXES):
        return read_fasttext_vectors(Path(source).expanduser(), words)
    if not is_hub_id(source):
        expected = f"encoder, a Hub id or a file ending in {', '.join(FASTTEXT_SUFFIXES)}"
        raise ArgumentError(f"`vectors` must be {expected}, got {source!r}.", "vectors")
    patterns = [f"*{suffix}" for suffix in FASTTEXT_SUFFIXES]
    options: dict[str, Any] = dict(hub_options)
    directory = Path(snapshot_download(source, allow_patterns=patterns, **options))
    paths = [path for pattern in patterns for path in directory.rglob(pattern)]
    if len(paths) != 1:
        message = f"{source} has {len(paths)} fastText files in {directory}. Set `vectors` to one."
        raise ArgumentError(message, "vectors")
    return read_fasttext_vectors(paths[0], words)
