"""Errors that are common to all commands. The tests run with `HF_HUB_OFFLINE` set."""

import shutil
import signal
import subprocess
import time
from functools import partial

import pytest
from helpers.cli import PROGRAM, run_cli


@pytest.mark.parametrize("file", ["config.json", "model.safetensors", "tokenizer.json"])
@pytest.mark.parametrize("command", ["score", "evaluate", "calibrate", "train"])
def test_truncated_model_file_exits_with_status_2(
    cnn_gru_model_directory, labelled_csv_path, tmp_path, capfd, command, file
):
    model = shutil.copytree(cnn_gru_model_directory, tmp_path / "model")
    content = (model / file).read_bytes()
    (model / file).write_bytes(content[: len(content) // 2])
    arguments = {
        "calibrate": [labelled_csv_path, "--model", model, "--output_dir", tmp_path / "out"],
        "train": ["--train_file", labelled_csv_path, "--start_from", model, "--output_dir", tmp_path / "out"],
    }
    assert run_cli(command, *arguments.get(command, [labelled_csv_path, "--model", model])) == 2
    assert capfd.readouterr().err.count("hf-abuse: ") == 1
    assert not (tmp_path / "out").exists()


def test_export_reports_corrupt_weights(cnn_gru_model_directory, tmp_path, capfd):
    model = shutil.copytree(cnn_gru_model_directory, tmp_path / "model")
    (model / "model.safetensors").write_text("version https://git-lfs.github.com/spec/v1")
    assert run_cli("export", model) == 2
    assert "model.safetensors is " in capfd.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["score", "--text", "hello", "--model", "some/model"], "the Hub did not supply it"),
        (["score", "some/dataset"], "the Hub did not supply it"),
        (["corpus", "edos"], "Could not download"),  # no other test caches this corpus
    ],
)
def test_offline_download_exits_with_status_2(capfd, arguments, expected_message):
    assert run_cli(*arguments) == 2
    assert expected_message in capfd.readouterr().err.splitlines()[-1]


def test_sigint_stops_training_and_keeps_its_checkpoint(encoder_directory, labelled_csv_path, tmp_path):
    command_line = [
        PROGRAM,
        "train",
        "--encoder",
        encoder_directory,
        "--train_file",
        labelled_csv_path,
        "--output_dir",
        tmp_path / "out",
    ]
    command_line += ["--max_steps", "100000", "--save_steps", "20"]
    restore_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores SIGINT
    with (
        (tmp_path / "log").open("w") as log,
        subprocess.Popen(command_line, stdout=log, stderr=log, preexec_fn=restore_sigint) as process,
    ):
        while process.poll() is None and not list(tmp_path.glob("out/checkpoint-*/trainer_state.json")):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
    assert "Traceback" not in (tmp_path / "log").read_text()
    assert list(tmp_path.glob("out/checkpoint-*/trainer_state.json"))
