"""A reader for fastText's `.bin` and `.vec` files, optionally gzipped. It loads only the requested vectors."""

import gzip
import re
import struct
import zlib
from collections.abc import Iterator, Sequence
from io import BufferedIOBase
from pathlib import Path

import numpy as np

from hf_abuse.errors import InputError

FASTTEXT_SUFFIXES = (".bin", ".vec", ".bin.gz", ".vec.gz")

_MAGIC = 793712314
# magic, version, model kind, bucket count, minn, maxn, entry count, word count, pruned count
_HEADER = struct.Struct("<2i28x4i12x2i12xq")
_MATRIX_HEADER = struct.Struct("<?2q")  # quantized, row count, dimension
_ENTRY = re.compile(rb"([^\0]*+)\0.{9}", re.DOTALL)  # a word, its count and its type
_BLOCK_BYTES = 1 << 20
_SUPERVISED = 3


def read_fasttext_vectors(path: Path, words: Sequence[str]) -> np.ndarray:
    """Return (words, dimension) vectors.

    A `.bin` file composes any word from its character n-grams. A word that a `.vec` file lacks gets zeros.
    """
    read_vectors = _read_binary_vectors if path.name.removesuffix(".gz").endswith(".bin") else _read_text_vectors
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        try:
            return read_vectors(file, [word.encode() for word in words])
        except (ValueError, EOFError, struct.error, gzip.BadGzipFile, zlib.error) as error:
            raise InputError(f"{path} is not a valid fastText file: {error}") from error


def _read_text_vectors(file: BufferedIOBase, words: list[bytes]) -> np.ndarray:
    if not (header := re.fullmatch(rb"(\d+) ([1-9]\d*)\s*", file.readline(100))):
        raise ValueError("the first line must be the word count and the dimension")
    word_count, dimension = map(int, header.groups())
    vectors = dict.fromkeys(words, np.zeros(dimension, np.float32))
    row_count = 0
    for line in filter(bytes.strip, file):
        row_count += 1
        word, _, values = line.partition(b" ")
        if word in vectors:
            vectors[word] = np.array(values.split(), np.float32).reshape(dimension)
    if row_count != word_count:
        raise ValueError(f"the header states {word_count} words, but the file has {row_count}")
    return np.stack([vectors[word] for word in words])


def _read_binary_vectors(file: BufferedIOBase, words: list[bytes]) -> np.ndarray:
    header = _HEADER.unpack(file.read(_HEADER.size))
    magic, version, model_kind, bucket_count, min_size, max_size, entry_count, word_count, pruned_count = header
    if magic != _MAGIC:
        raise ValueError(f"the magic number is {magic}, expected {_MAGIC}")
    if not bucket_count or (version == 11 and model_kind == _SUPERVISED):  # these have no n-grams
        max_size = 0
    word_rows: dict[bytes, list[int]] = {word: [] for word in words}
    for index, word in enumerate(_read_dictionary(file, entry_count)):
        if word in word_rows and index < word_count:
            word_rows[word].append(index)
    file.seek(file.tell() + 8 * max(pruned_count, 0))
    is_quantized, row_count, dimension = _MATRIX_HEADER.unpack(file.read(_MATRIX_HEADER.size))
    if is_quantized:
        raise ValueError("quantized models are not supported")
    if dimension < 1 or row_count < word_count + bucket_count:
        raise ValueError(
            f"the matrix has the shape ({row_count}, {dimension}), expected {word_count + bucket_count} rows"
        )
    for word, rows in word_rows.items():
        rows += [word_count + _hash_ngram(ngram) % bucket_count for ngram in _iter_ngrams(word, min_size, max_size)]

    row_indices = sorted(set().union(*word_rows.values(), [row_count - 1]))  # the last row detects a truncated file
    matrix_offset, row_bytes = file.tell(), 4 * dimension
    matrix = {}
    for index in row_indices:  # ascending, so that a gzip stream is decompressed once
        file.seek(matrix_offset + index * row_bytes)
        if len(row := file.read(row_bytes)) < row_bytes:
            raise EOFError(f"the file ends before row {index} of the matrix")
        matrix[index] = np.frombuffer(row, "<f4")
    zeros = np.zeros(dimension, np.float32)
    return np.stack([np.mean([matrix[index] for index in word_rows[word]] or [zeros], 0) for word in words])


def _read_dictionary(file: BufferedIOBase, entry_count: int) -> Iterator[bytes]:
    """Yield the word of each entry, and leave `file` positioned after the last entry."""
    buffer, position = b"", 0
    for _ in range(entry_count):
        while not (entry := _ENTRY.match(buffer, position)):
            if not (block := file.read(_BLOCK_BYTES)):
                raise EOFError("the file ends inside the dictionary")
            buffer, position = buffer[position:] + block, 0
        position = entry.end()
        yield entry[1]
    file.seek(file.tell() - len(buffer) + position)


def _iter_ngrams(word: bytes, min_size: int, max_size: int) -> Iterator[str]:
    characters = "" if word == b"</s>" else f"<{word.decode()}>"
    for size in range(max(min_size, 1), min(max_size, len(characters)) + 1):
        margin = int(size == 1)  # a lone boundary marker is not an n-gram
        yield from (characters[start : start + size] for start in range(margin, len(characters) - size + 1 - margin))


def _hash_ngram(ngram: str) -> int:
    """Compute 32-bit FNV-1a as fastText does, over signed bytes."""
    value = 2166136261
    for byte in memoryview(ngram.encode()).cast("b"):
        value = (value ^ byte) * 16777619 & 0xFFFFFFFF
    return value
