import json
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
import psutil
import pytest
import torch
from datasets import ClassLabel, Dataset
from helpers.cli import ROOT, run_cli, run_cli_subprocess
from helpers.datasets import generate_labelled_texts, write_csv

from hf_abuse import Classifier, InputError
from hf_abuse.calibration.scaling import fit_calibration
from hf_abuse.training import train_classifier
from hf_abuse.training.cpu import ByteDropout
from hf_abuse.utils.environment import limit_torch_threads

HEADER = ("text", "label")


def read_record(model_directory):
    return json.loads((model_directory / "run.json").read_text())


def test_trained_model_flags_abuse_in_last_window(crab_model_directory):
    texts, labels = zip(*generate_labelled_texts(100, seed=1), strict=True)
    classifier = Classifier.from_pretrained(crab_model_directory)
    predictions = classifier.predict(texts)
    assert np.mean([each.label == label for each, label in zip(predictions, labels, strict=True)]) > 0.95
    assert all(each.flagged == (each.label == "abusive") for each in predictions)
    assert classifier.predict("the garden looks good " * 1250 + "stupid clown idiot")[0].flagged


def test_model_directory_is_complete_without_pickles_or_local_paths(crab_model_directory, tmp_path_factory):
    names = {path.name for path in crab_model_directory.iterdir() if path.suffix != ".py"}
    tokenizer_files = {"tokenizer.json", "tokenizer_config.json"}
    assert names == {"README.md", "config.json", "model.onnx", "model.safetensors", "run.json", *tokenizer_files}
    for path in crab_model_directory.iterdir():
        for local_path in (tmp_path_factory.getbasetemp(), ROOT, Path(sys.prefix, "lib")):
            assert bytes(local_path) not in path.read_bytes(), path.name


def wait_until_stopped(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
                time.sleep(0.01)


def test_killed_run_resumes_to_identical_weights(encoder_directory, labelled_csv_path, tmp_path, capfd):
    flags = ["--train_file", labelled_csv_path, "--encoder", encoder_directory, "--max_steps", 120, "--save_steps", 20]
    flags += ["--metric_for_best_model", "loss", "--threads", 1]
    assert run_cli("train", *flags, "--output_dir", tmp_path / "complete") == 0

    killed = tmp_path / "killed"
    launch = [Path(sys.executable).with_name("accelerate"), "launch", ROOT / "train.py"]
    with subprocess.Popen([*launch, *map(str, flags), "--output_dir", killed], start_new_session=True) as process:
        while process.poll() is None and not (killed / "checkpoint-40").exists():
            time.sleep(0.005)
        children = psutil.Process(process.pid).children(recursive=True)
        os.killpg(process.pid, signal.SIGKILL)
    wait_until_stopped(children)  # the training process holds the directory's lock until it has exited
    assert not (killed / "config.json").exists()

    assert run_cli("train", *flags, "--output_dir", killed, "--optim", "sgd") == 2
    assert "unfinished run with other settings" in capfd.readouterr().err
    assert run_cli("train", *flags, "--output_dir", killed, "--logging_steps", 50) == 0
    assert "Resuming from" in capfd.readouterr().err
    assert (killed / "model.safetensors").read_bytes() == (tmp_path / "complete/model.safetensors").read_bytes()


@pytest.mark.parametrize(("min_steps", "expected_step"), [(0, 20), (80, 40)])
def test_best_checkpoint_from_min_steps_on_is_kept(train, tmp_path, min_steps, expected_step):
    """The validation labels are inverted, so every training step increases the validation loss."""
    rows = [(text, "ok" if label == "abusive" else "abusive") for text, label in generate_labelled_texts(40, seed=2)]
    validation_file = write_csv(tmp_path / "validation.csv", [HEADER, *rows])
    flags = ["--validation_file", validation_file, "--learning_rate", 3e-3, "--lr_scheduler_type", "constant"]
    flags += ["--save_strategy", "steps", "--save_steps", 20, "--metric_for_best_model", "loss"]
    assert train(*flags, "--max_steps", expected_step, "--load_best_model_at_end", "false") == 0
    expected = (tmp_path / "out/model.safetensors").read_bytes()
    assert train(*flags, "--max_steps", 60, "--min_steps", min_steps, "--overwrite") == 0
    assert (tmp_path / "out/model.safetensors").read_bytes() == expected


@pytest.mark.parametrize("name", ["layers.py", "modeling_crab.py", "README.md", "config.json", "run.json"])
@pytest.mark.parametrize("flags", [[], ["--overwrite"]])
def test_unrelated_file_is_never_replaced(train, tmp_path, capfd, name, flags):
    (path := tmp_path / "out" / name).parent.mkdir()
    path.write_text("{}")
    assert train(*flags) == 2
    assert f"would replace {path}" in capfd.readouterr().err
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "{}"


def test_unfinished_run_marker_does_not_allow_replacing_a_model(train, tmp_path, capfd):
    assert train() == 0
    expected = (tmp_path / "out/model.safetensors").read_bytes()
    (tmp_path / "out/unfinished-run.txt").write_text("digest")
    assert train("--seed", 1) == 2
    assert "--overwrite" in capfd.readouterr().err
    assert (tmp_path / "out/model.safetensors").read_bytes() == expected


@pytest.mark.parametrize(
    ("flags", "content", "expected_message"),
    [
        (["--model_config", "heads: 2"], None, "no field heads"),
        (["--model_config", "num_heads: 0"], None, "num_heads"),
        (["--flag_labels", "rude"], None, "'rude'"),
        (["--unlabelled_file", "in.csv"], None, "--unlabelled_file has no effect without --distill_from"),
        (["--teacher", "no/such"], None, "--teacher has no effect without --corpora"),
        (["--variation", "{contrasts: 1}"], None, "--variation has no effect without --corpora"),
        (["--teacher_credit", "someone"], None, "without --teacher or --distill_from"),
        (["--keep_labels"], None, "--keep_labels has no effect without --start_from"),
        (["--span_weight", 1], None, "--span_weight requires span annotations: add toxic_spans"),
        (["--vectors", "encoder"], None, "crab architecture does not support --vectors"),
        (["--recipe", "cnn", "--activation_checkpointing"], None, "does not support --gradient_checkpointing"),
        (["--complement_label", "fine"], None, "requires multi-label data"),
        (["--dataset", "olid"], None, "one source of data"),
        ([], "text,label\na,ok\nb,\n", "line 3"),
        ([], "text,label\na,ok\nb,OK \n", "two or more"),
        ([], "text,kind,who\na,ok,me\n", "--label_column"),
        (["--label_columns", "x"], "text,x\na,7\n", "line 2: '7'"),
    ],
)
def test_invalid_input_is_reported_before_anything_is_written(
    train, labelled_csv_path, tmp_path, monkeypatch, capfd, flags, content, expected_message
):
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text(content or labelled_csv_path.read_text())
    assert train(*flags, train_file="in.csv") == 2
    assert expected_message in capfd.readouterr().err
    assert not Path("out").exists()


@pytest.mark.parametrize("names", [("left", "right"), ("ok", "pending")])
def test_ambiguous_label_names_give_no_flag(train, tmp_path, names):
    rows = [(text, names[label == "abusive"]) for text, label in generate_labelled_texts(40)]
    assert train(train_file=write_csv(tmp_path / "in.csv", [HEADER, *rows])) == 0
    assert Classifier.from_pretrained(tmp_path / "out").predict("clown")[0].flagged is None


def test_data_report_counts_labels_duplicates_overlap_and_truncation(train, tmp_path, capfd):
    rows = [*generate_labelled_texts(60), ("Same post", "ok"), ("same POST!", "abusive"), ("kill all " * 40, "threat")]
    test_file = write_csv(tmp_path / "test.csv", [HEADER, ("same post", "ok"), ("a new clown", "abusive")])
    assert train("--test_file", test_file, train_file=write_csv(tmp_path / "in.csv", [HEADER, *rows])) == 0
    report = capfd.readouterr().err
    for expected in ("'abusive' 31, 'ok' 31, 'threat' 1", "Duplicates: 1", "Conflicts: 1", "line 62 and"):
        assert expected in report
    assert "1 test rows repeat" in report
    assert "Truncated 1 training texts and 0 validation texts to 32 tokens" in report
    assert "threat" in Classifier.from_pretrained(tmp_path / "out").label_schema.names
    record = read_record(tmp_path / "out")
    assert record["rows"]["truncated"] == 1
    assert record["results"][0]["corpus"] == "Own test data"


def test_train_classifier_accepts_datasets(encoder_directory, tmp_path):
    def build_dataset(row_count, seed):
        rows = [{"post": text, "label": label} for text, label in generate_labelled_texts(row_count, seed)]
        return Dataset.from_list(rows).cast_column("label", ClassLabel(names=["ok", "abusive"]))

    test_dataset = build_dataset(40, 2)
    options = {"encoder": encoder_directory, "learning_rate": 3e-3, "num_train_epochs": 12, "save_strategy": "no"}
    classifier = train_classifier(
        build_dataset(300, 0),
        build_dataset(20, 1),
        test_dataset,
        output_dir=tmp_path,
        text_column="post",
        **options,
    )
    flags = [prediction.flagged for prediction in classifier.predict(test_dataset["post"])]
    assert np.mean(np.equal(flags, test_dataset["label"][:])) > 0.9
    record = read_record(tmp_path)
    assert [record["rows"]["train"], record["rows"]["validation"]] == [300, 20]
    assert record["results"][0]["corpus"] == "Own test data"
    with pytest.raises(InputError, match="`train_dataset` and `train_file`"):
        train_classifier(test_dataset, output_dir=tmp_path / "other", train_file="in.csv", **options)


def test_calibration_recovers_a_known_distortion():
    rng = np.random.default_rng(0)
    logits = rng.normal(size=(20_000, 2))
    probabilities = 1 / (1 + np.exp(-(2 * logits - 1)))
    probabilities[:, 1] = np.nan
    np.testing.assert_allclose(fit_calibration(logits, probabilities), [[2, 1], [-1, 0]], atol=0.02)
    classes = (3 * logits + rng.gumbel(size=logits.shape)).argmax(1)
    np.testing.assert_allclose(fit_calibration(logits, classes), [[3, 3], [0, 0]], atol=0.15)


def test_thread_count_is_restored():
    thread_count = torch.get_num_threads()
    with limit_torch_threads(thread_count + 1):
        assert torch.get_num_threads() == thread_count + 1
    assert torch.get_num_threads() == thread_count


def test_byte_dropout_has_the_requested_rate_and_preserves_the_mean():
    dropout, ones = ByteDropout(0.1), torch.ones(333, 1001)
    assert (dropout(ones) == 0).float().mean() == pytest.approx(0.1, abs=0.005)
    assert dropout(ones).mean() == pytest.approx(1, abs=0.005)
    assert dropout.eval()(ones) is ones


@pytest.mark.parametrize("max_bytes", [20_000, 400_000], ids=["weights", "checkpoint"])
def test_full_disk_exits_with_status_2_and_leaves_no_model(encoder_directory, labelled_csv_path, tmp_path, max_bytes):
    flags = ["--train_file", labelled_csv_path, "--encoder", encoder_directory, "--max_steps", 2]
    limit_file_size = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (max_bytes, max_bytes))
    result = run_cli_subprocess("train", *flags, "--output_dir", tmp_path, preexec_fn=limit_file_size)
    assert result.returncode == 2, result.stderr
    assert b"Traceback" not in result.stderr
    assert not (tmp_path / "config.json").exists()
