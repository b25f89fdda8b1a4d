"""The recipe, and the directory in which each stage stores its output."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from hf_abuse.data.splits import compute_duplicate_key

# Row indices count through these stages in order. `parents` holds indices of rows in earlier stages.
_ROW_STAGES = ("corpora", "sentences", "recombination", "translation", "derivation")
GENERATED_SOURCES = ("templates", "augmentations", "words")  # the sources of the `sentences` stage
UNSPACED_LANGUAGES = ("ja", "zh")
DENSE_LANGUAGES = ("ja", "ko", "zh")  # they have about three times as many tokens for each character


@dataclass(frozen=True)
class Workspace:
    """:param recipe: The settings of each stage, by stage name."""

    corpora_directory: Path
    output_directory: Path
    recipe: Mapping[str, Any]

    def get_directory(self, stage: str) -> Path:
        directory = self.output_directory / stage
        directory.mkdir(parents=True, exist_ok=True)
        return directory

    def read_rows(self, *stages: str) -> pd.DataFrame:
        frames = [pd.read_parquet(self.output_directory / stage / "rows.parquet") for stage in stages]
        return pd.concat(frames, ignore_index=True)

    def read_all_rows(self) -> pd.DataFrame:
        return self.read_rows(*(stage for stage in _ROW_STAGES if stage in self.recipe["stages"]))

    def write_rows(self, stage: str, rows: pd.DataFrame) -> None:
        rows.to_parquet(self.get_directory(stage) / "rows.parquet", index=False, compression="zstd")

    def read_json(self, stage: str, name: str) -> Any:
        return json.loads((self.output_directory / stage / f"{name}.json").read_bytes())

    def write_json(self, stage: str, name: str, value: Any) -> None:
        (self.get_directory(stage) / f"{name}.json").write_text(json.dumps(value, ensure_ascii=False), "utf-8")

    def drop_held_out(self, rows: pd.DataFrame) -> pd.DataFrame:
        """Remove the rows whose text duplicates a validation or test text, unless it is empty."""
        held_out = np.load(self.output_directory / "corpora" / "held_out.npy")
        return rows[~np.isin(hash_texts(rows.text.tolist()), held_out) | (rows.text == "")]


def inherit_targets(rows: pd.DataFrame, targets: np.ndarray) -> np.ndarray:
    """Extend the `targets` of the rows without parents, which come first, with the maximum over each row's parents."""
    parents = rows.parents.iloc[len(targets) :]
    parent_counts = parents.map(len).to_numpy()
    parent_targets = targets[np.fromiter(chain.from_iterable(parents), np.int64)]
    return np.concatenate([targets, np.fmax.reduceat(parent_targets, np.cumsum(parent_counts) - parent_counts)])


def hash_texts(texts: Iterable[str]) -> np.ndarray:
    """Return a 64-bit hash of each text's duplicate key."""
    digests = (hashlib.blake2b(compute_duplicate_key(text).encode(), digest_size=8).digest() for text in texts)
    return np.frombuffer(b"".join(digests), np.uint64)
