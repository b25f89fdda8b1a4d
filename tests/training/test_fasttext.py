"""Compares the reader with the `fasttext` program."""

import gzip
import json
import shutil
import subprocess

import numpy as np
import pytest
from helpers.datasets import generate_labelled_texts
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from hf_abuse import InputError
from hf_abuse.training.initialization.fasttext import read_fasttext_vectors

pytestmark = pytest.mark.skipif(not shutil.which("fasttext"), reason="fasttext is not installed")

KNOWN_WORDS = ["clown", "naïve", "дурак", "</s>"]
WORDS = [*KNOWN_WORDS, "clowns", "x", "日本語", "🤡"]


def run_fasttext(*arguments, stdin=None):
    return subprocess.run(["fasttext", *map(str, arguments)], input=stdin, capture_output=True, check=True).stdout


def train_vectors(directory, mode="skipgram", *flags):
    lines = [f"__label__{label} {text} naïve дурак\n" for text, label in generate_labelled_texts(50)]
    (directory / "texts.txt").write_text("".join(lines), encoding="utf-8")
    flags = ["-dim", 10, "-bucket", 300, "-minCount", 1, "-thread", 1, "-epoch", 1, *flags]
    run_fasttext(mode, "-input", directory / "texts.txt", "-output", directory / "vectors", *flags)
    for name in ("vectors.bin", "vectors.vec"):
        (directory / f"{name}.gz").write_bytes(gzip.compress((directory / name).read_bytes()))
    output = run_fasttext("print-word-vectors", directory / "vectors.bin", stdin="\n".join(WORDS).encode())
    return np.array([line.split()[1:] for line in output.splitlines()], float)


@pytest.fixture(scope="module")
def vectors(tmp_path_factory):
    """The directory of the files, and the vectors that `fasttext` prints for `WORDS`."""
    directory = tmp_path_factory.mktemp("fasttext")
    return directory, train_vectors(directory)


@pytest.mark.parametrize("name", ["vectors.bin", "vectors.bin.gz", "vectors.vec", "vectors.vec.gz"])
def test_each_format_matches_fasttext(vectors, name):
    directory, expected = vectors
    if ".vec" in name:
        expected = expected * np.isin(WORDS, KNOWN_WORDS)[:, None]
    np.testing.assert_allclose(read_fasttext_vectors(directory / name, WORDS), expected, atol=1e-5)


@pytest.mark.parametrize("flags", [["cbow", "-minn", 1, "-maxn", 2], ["supervised"]], ids=["unigrams", "no n-grams"])
def test_other_ngram_settings_match_fasttext(tmp_path, flags):
    expected = train_vectors(tmp_path, *flags)
    np.testing.assert_allclose(read_fasttext_vectors(tmp_path / "vectors.bin", WORDS), expected, atol=1e-5)


@pytest.mark.parametrize("name", ["vectors.bin", "vectors.bin.gz", "vectors.vec", "vectors.vec.gz"])
@pytest.mark.parametrize("fraction", [0, 0.01, 0.5])
def test_truncated_file_raises_input_error(vectors, tmp_path, name, fraction):
    content = (vectors[0] / name).read_bytes()
    (tmp_path / name).write_bytes(content[: int(fraction * len(content))])
    with pytest.raises(InputError, match="not a valid fastText file"):
        read_fasttext_vectors(tmp_path / name, WORDS)


def test_vectors_reach_the_saved_model(train, vectors, tmp_path):
    assert train("--recipe", "cnn-gru-att-paper", "--vectors", vectors[0] / "vectors.bin") == 0
    table = AutoModelForSequenceClassification.from_pretrained(tmp_path / "out").embeddings.weight.detach()
    token_id = AutoTokenizer.from_pretrained(tmp_path / "out").convert_tokens_to_ids("clown")
    np.testing.assert_allclose(table[token_id], vectors[1][0], atol=1e-4)
    assert json.loads((tmp_path / "out/run.json").read_text())["settings"]["vectors"] == "local files"
