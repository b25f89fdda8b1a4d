import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers.cli import ROOT, run_cli
from helpers.training import write_labelled_csv
from safetensors.numpy import load_file

from hf_abuse.training.trainer_arguments import ClassifierTrainingArguments
from hf_abuse.utils.files import lock_directory


@pytest.fixture(scope="module")
def deterministic_flags(encoder_directory, tmp_path_factory):
    """Flags under which only the batches determine the weights. Plain SGD exposes a wrongly scaled gradient."""
    directory = tmp_path_factory.mktemp("deterministic")
    return [
        *("--train_file", write_labelled_csv(directory / "train.csv", 44)),
        *("--validation_file", write_labelled_csv(directory / "validation.csv", 8, 1)),
        *("--encoder", encoder_directory, "--model_config", "dropout: 0"),
        *("--encoder_config", "{hidden_dropout_prob: 0, attention_probs_dropout_prob: 0}"),
        *("--optim", "sgd", "--learning_rate", 0.3, "--head_learning_rate", 0.3, "--max_grad_norm", 0),
        *("--max_steps", 3, "--bf16", "false", "--save_strategy", "no", "--per_device_train_batch_size", 8),
    ]


@pytest.fixture(scope="module")
def large_batch_reference(deterministic_flags, tmp_path_factory):
    directory = tmp_path_factory.mktemp("large_batch")
    assert run_cli("train", *deterministic_flags, "--per_device_train_batch_size", 16, "--output_dir", directory) == 0
    return directory


def assert_same_weights(model_directory, expected_directory):
    expected = load_file(expected_directory / "model.safetensors")
    for name, value in load_file(model_directory / "model.safetensors").items():
        np.testing.assert_allclose(value, expected[name], rtol=4e-3, atol=1e-4, err_msg=name)


def launch_two_ranks(*flags, script=ROOT / "train.py"):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [Path(sys.executable).with_name("accelerate"), "launch", "--multi_gpu", "--num_processes", 2]
    command += ["--main_process_ip", "127.0.0.1", "--main_process_port", port, script, *flags]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
    return subprocess.run(
        list(map(str, command)), env=environment, capture_output=True, text=True, timeout=300, check=False
    )


@pytest.mark.filterwarnings("ignore:.*gradient_checkpointing.*:FutureWarning")
@pytest.mark.parametrize(
    "flags",
    [["--gradient_accumulation_steps", 2], ["--per_device_train_batch_size", 16, "--gradient_checkpointing"]],
    ids=str,
)
def test_memory_saving_options_match_the_large_batch(deterministic_flags, large_batch_reference, tmp_path, flags):
    assert run_cli("train", *deterministic_flags, *flags, "--output_dir", tmp_path) == 0
    assert_same_weights(tmp_path, large_batch_reference)


@pytest.mark.parametrize("average_tokens", ["true", "false"])
def test_data_parallel_matches_the_large_batch(
    deterministic_flags, large_batch_reference, tmp_path, monkeypatch, average_tokens
):
    """Without a GPU, `DataParallel` runs the whole batch in one call, and Trainer scales the loss as for two GPUs."""
    monkeypatch.setattr(ClassifierTrainingArguments, "n_gpu", 2)
    flags = ["--average_tokens_across_devices", average_tokens, "--use_cpu"]
    assert run_cli("train", *deterministic_flags, *flags, "--output_dir", tmp_path) == 0
    assert_same_weights(tmp_path, large_batch_reference)


# Makes a teacher take longer than `ddp_timeout`.
SLOW_TEACHER_SCRIPT = """
import sys, time
from hf_abuse.cli.main import main
from hf_abuse.training.teachers.model import ModelTeacher

predict = ModelTeacher.predict_probabilities
ModelTeacher.predict_probabilities = lambda self, texts: time.sleep(20) or predict(self, texts)
sys.exit(main(["train", *sys.argv[1:]]))
"""


def test_two_ranks_outlast_a_slow_teacher_and_match_the_large_batch(
    deterministic_flags, crab_model_directory, tmp_path
):
    (script := tmp_path / "slow_teacher.py").write_text(SLOW_TEACHER_SCRIPT)
    flags = [*deterministic_flags, "--max_steps", 2, "--save_strategy", "steps", "--save_steps", 2]
    flags += ["--distill_from", crab_model_directory]
    result = launch_two_ranks(*flags, "--ddp_timeout", 15, "--output_dir", tmp_path / "two", script=script)
    assert result.returncode == 0, result.stderr
    assert json.loads((tmp_path / "two/run.json").read_text())["settings"]["world_size"] == 2
    assert run_cli("train", *flags, "--gradient_accumulation_steps", 2, "--output_dir", tmp_path / "one") == 0
    assert_same_weights(tmp_path / "two", tmp_path / "one")


def test_process_outside_the_process_group_trains_nothing(deterministic_flags, tmp_path):
    result = launch_two_ranks(*deterministic_flags, "--use_cpu", "false", "--output_dir", tmp_path / "out")
    assert result.returncode != 0
    assert "did not join one run" in result.stderr
    assert not (tmp_path / "out").exists()


def test_locked_output_directory_is_rejected(deterministic_flags, tmp_path, capfd):
    with lock_directory(tmp_path):
        assert run_cli("train", *deterministic_flags, "--output_dir", tmp_path, "--overwrite") == 2
    assert "Another process" in capfd.readouterr().err
