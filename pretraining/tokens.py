"""The `tokens` stage: every row's token ids for the teacher and for the students, aligned with each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from tokenizers import Tokenizer
from transformers import AutoTokenizer

from .parallel import run_tasks
from .workspace import Workspace

WINDOW_SIZE = 128
_CHUNK_ROWS = 10_000
_ROW_STRIDE = 1 << 16  # exceeds the length of any text


@dataclass(frozen=True)
class TokenizedTexts:
    """The tokens of many texts, concatenated.

    :param lengths: The token count of each text, special tokens included.
    :param ends: The character offset at which each token ends. It is 0 for a special token.
    """

    ids: np.ndarray
    lengths: np.ndarray
    ends: np.ndarray

    @classmethod
    def from_texts(cls, tokenizer: Tokenizer, texts: Sequence[str], max_length: int) -> Self:
        tokenizer.no_padding()
        tokenizer.enable_truncation(max_length)
        chunks = [texts[start : start + _CHUNK_ROWS] for start in range(0, len(texts), _CHUNK_ROWS)]
        arrays = run_tasks([partial(_tokenize_chunk, tokenizer, chunk) for chunk in chunks])
        return cls(*map(np.concatenate, zip(*arrays, strict=True)))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**np.load(path))

    def save(self, path: Path) -> None:
        np.savez(path, ids=self.ids, lengths=self.lengths, ends=self.ends)

    def compute_positions(self) -> np.ndarray:
        """Return a non-decreasing key for each token, comparable between two tokenizations of the same texts."""
        row_offsets = np.repeat(np.arange(len(self.lengths)) * _ROW_STRIDE, self.lengths)
        return np.maximum.accumulate(row_offsets + self.ends)


def build_tokens(workspace: Workspace) -> None:
    rows, directory = workspace.read_all_rows(), workspace.get_directory("tokens")
    texts = rows.text.tolist()
    tokenize_for_students(workspace, texts).save(directory / "student.npz")
    underived_count = int(rows.parents.isna().sum())  # they precede the derived rows
    tokenize_for_teacher(workspace, texts[:underived_count]).save(directory / "teacher.npz")


def tokenize_for_students(workspace: Workspace, texts: Sequence[str]) -> TokenizedTexts:
    tokenizer = Tokenizer.from_file(str(workspace.get_directory("vocabulary") / "tokenizer.json"))
    return TokenizedTexts.from_texts(tokenizer, texts, WINDOW_SIZE)


def tokenize_for_teacher(workspace: Workspace, texts: Sequence[str]) -> TokenizedTexts:
    settings = workspace.recipe["teacher"]
    tokenizer = AutoTokenizer.from_pretrained(settings["encoder"]).backend_tokenizer
    return TokenizedTexts.from_texts(tokenizer, texts, settings["max_length"])


def build_span_labels(rows: pd.DataFrame, tokens: TokenizedTexts) -> np.ndarray:
    """Label each token by whether its last character is in a marked span. Rows without span labels get NaN."""
    labels = np.full(len(tokens.ids), np.nan, np.float32)
    starts = np.cumsum(tokens.lengths) - tokens.lengths
    for index in np.flatnonzero(rows.span_offsets.notna()):
        window = slice(starts[index], starts[index] + tokens.lengths[index])
        labels[window] = np.isin(tokens.ends[window] - 1, rows.span_offsets.iloc[index])
    return labels


def _tokenize_chunk(tokenizer: Tokenizer, texts: Sequence[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    encodings = [tokenizer.encode(text) for text in texts]
    return (
        np.fromiter(chain.from_iterable(encoding.ids for encoding in encodings), np.int32),
        np.fromiter(map(len, encodings), np.int64),
        np.fromiter((end for encoding in encodings for _, end in encoding.offsets), np.int32),
    )
