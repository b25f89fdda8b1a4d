import os
import shutil
import tempfile
from pathlib import Path

import pytest

# Before any Hugging Face library is imported: the tests use no network, and do not modify the user's caches.
_home = tempfile.TemporaryDirectory(prefix="hf-abuse-tests-")
os.environ |= {"HF_HOME": _home.name, "HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1"}
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

from helpers.cli import run_cli
from helpers.datasets import (
    generate_labelled_texts,
    write_csv,
)
from helpers.models import save_encoder


@pytest.fixture(scope="session")
def encoder_directory(tmp_path_factory):
    return save_encoder("bert", tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="session")
def labelled_csv_path(tmp_path_factory):
    return write_csv(
        tmp_path_factory.mktemp("data") / "labelled.csv", [("text", "label"), *generate_labelled_texts(300)]
    )


@pytest.fixture(scope="session")
def crab_model_directory(tmp_path_factory, encoder_directory, labelled_csv_path):
    """A tiny CRAB that has learned which words are abusive."""
    directory = tmp_path_factory.mktemp("crab")
    flags = ["--encoder", encoder_directory, "--learning_rate", 3e-3, "--num_train_epochs", 12, "--save_steps", 0.5]
    assert run_cli("train", "--train_file", labelled_csv_path, "--output_dir", directory, *flags) == 0
    return directory


@pytest.fixture(scope="session")
def corpora_directory():
    if "HF_ABUSE_DATA" not in os.environ:
        pytest.skip("HF_ABUSE_DATA does not name a directory of corpora")
    return Path(os.environ["HF_ABUSE_DATA"])


@pytest.fixture(scope="session")
def cnn_gru_model_directory(tmp_path_factory, encoder_directory, labelled_csv_path):
    """A tiny CNN-GRU+ATT that has learned the same."""
    directory = tmp_path_factory.mktemp("cnn_gru")
    sizes = "{embedding_size: 24, filters: 16, gru_units: [8, 7, 6]}"
    flags = ["--recipe", "cnn-gru-att", "--encoder", encoder_directory, "--model_config", sizes, "--max_length", 32]
    flags += ["--learning_rate", 1e-2, "--num_train_epochs", 10, "--save_strategy", "no"]
    assert run_cli("train", "--train_file", labelled_csv_path, "--output_dir", directory, *flags) == 0
    return directory


@pytest.fixture
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )
