import pytest
from helpers.cli import run_cli


@pytest.fixture
def train(encoder_directory, labelled_csv_path, tmp_path):
    """Train a tiny model for two steps into `tmp_path / "out"`, and return the exit status."""

    def run_train(*flags, train_file=labelled_csv_path):
        defaults = ["--encoder", encoder_directory, "--max_steps", 2, "--save_strategy", "no"]
        return run_cli("train", "--train_file", train_file, "--output_dir", tmp_path / "out", *defaults, *flags)

    return run_train
