"""An on-disk cache of a teacher's scores, so that a killed run loses little work."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing

import numpy as np
from filelock import FileLock
from huggingface_hub import cached_assets_path
from tqdm import tqdm

from .base import Teacher

_CHUNK_SIZE = 2048


class CachedTeacher:
    """Caches scores by the digest of each text. The cache never contains a text.

    Processes that share the cache, such as the ranks of one run, lock it for each chunk of texts. They score each
    text once and finish together, so none waits in a collective operation that `ddp_timeout` would abort.
    """

    def __init__(self, teacher: Teacher) -> None:
        self._teacher = teacher
        self.label_schema, self.digest = teacher.label_schema, teacher.digest

    def predict_probabilities(self, texts: Sequence[str]) -> np.ndarray:
        path = cached_assets_path("hf_abuse", "teacher") / f"{self.digest}.sqlite"
        unique_texts = sorted(dict.fromkeys(texts), key=len)  # texts of similar length are scored together
        scores: dict[str, bytes] = {}
        character_count = sum(map(len, unique_texts))
        with tqdm(total=character_count, desc="Teacher", unit="char", unit_scale=True, delay=1) as progress:
            for start in range(0, len(unique_texts), _CHUNK_SIZE):
                chunk = unique_texts[start : start + _CHUNK_SIZE]
                with FileLock(path.with_suffix(".lock")), closing(sqlite3.connect(path)) as database, database:
                    scores |= self._score_chunk(chunk, database)
                progress.update(sum(map(len, chunk)))
        probabilities = np.frombuffer(b"".join(scores[text] for text in texts), np.float32)
        return probabilities.reshape(len(texts), len(self.label_schema.names))

    def _score_chunk(self, texts: Sequence[str], database: sqlite3.Connection) -> dict[str, bytes]:
        keys = {text: hashlib.sha256(text.encode()).digest() for text in texts}
        database.execute("CREATE TABLE IF NOT EXISTS scores (key BLOB PRIMARY KEY, scores BLOB)")
        query = f"SELECT key, scores FROM scores WHERE key IN ({','.join('?' * len(keys))})"
        scores = dict(database.execute(query, list(keys.values())))
        if missing_texts := [text for text, key in keys.items() if key not in scores]:
            probabilities = self._teacher.predict_probabilities(missing_texts).astype(np.float32)
            new_scores = {keys[text]: row.tobytes() for text, row in zip(missing_texts, probabilities, strict=True)}
            database.executemany("INSERT INTO scores VALUES (?, ?)", new_scores.items())
            scores |= new_scores
        return {text: scores[key] for text, key in keys.items()}
