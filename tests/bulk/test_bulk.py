import json
import os
import pickle
import shutil
import signal
import subprocess
import time

import datasets
import pyarrow as pa
import pyarrow.parquet
import pytest
from distributed import Client, LocalCluster
from helpers.cli import PROGRAM, run_cli
from helpers.datasets import build_parquet, generate_labelled_texts, write_csv

from hf_abuse import Classifier, InputError, model_path
from hf_abuse.utils.files import lock_directory

TEXTS = [f"{text} {index}" for index, (text, _) in enumerate(generate_labelled_texts(6000))]


@pytest.fixture
def input_directory(tmp_path):
    directory = tmp_path / "posts"
    write_csv(directory / "a.csv", [("id", "text"), *enumerate(TEXTS[:30])])
    lines = [json.dumps({"text": text, "likes": 1}) for text in TEXTS[30:40]]
    (directory / "b.jsonl").write_text("\n".join(lines))
    (directory / "c.parquet").write_bytes(build_parquet({"id": range(10), "text": TEXTS[40:50]}))
    (directory / "README.md").write_text("Not posts.")
    return directory


def get_part_timestamps(directory):
    return {path.name: path.stat().st_mtime_ns for path in directory.glob("part-*")}


def test_directory_glob_and_file_list_give_the_same_rows(input_directory, capfd):
    for inputs in ([input_directory], [input_directory / "[abc].*"], sorted(input_directory.glob("?.*"))):
        assert run_cli("score", *inputs, "--model", "fast") == 0
        rows = [json.loads(line) for line in capfd.readouterr().out.splitlines()]
        assert [row["text"] for row in rows] == TEXTS[:50]
        assert (rows[31]["source_file"], rows[31]["source_line"]) == (str(input_directory / "b.jsonl"), 2)


def test_data_file_in_an_unsupported_format_is_an_error(input_directory, capfd):
    (input_directory / "d.csv.xz").write_bytes(b"\xfd7zXZ\x00")
    assert run_cli("score", input_directory, "--model", "fast") == 2
    assert "d.csv.xz has an unsupported format" in capfd.readouterr().err


def test_rerun_scores_only_missing_parts(input_directory, capfd):
    output = input_directory / "scored"
    command = ["score", input_directory, "--output", output, "--part_rows", 20, "--model", "fast"]
    assert run_cli(*command) == 0
    first_table, timestamps = pyarrow.parquet.read_table(output), get_part_timestamps(output)
    assert first_table["text"].to_pylist() == TEXTS[:50]
    assert first_table["likes"].to_pylist() == [None] * 30 + [1] * 10 + [None] * 10

    (output / min(timestamps)).unlink()
    write_csv(input_directory / "a0.csv", [("id", "text"), (1, "new"), (2, "x" * 100_001)])
    assert run_cli(*command) == 1
    assert "a0.csv, line 3" in capfd.readouterr().err
    assert len(get_part_timestamps(output).items() & timestamps.items()) == 3
    assert pyarrow.parquet.read_table(output).slice(0, 50) == first_table


def test_rerun_rejects_a_changed_job(input_directory, tmp_path, capfd):
    model_directory = shutil.copytree(model_path("fast"), tmp_path / "model")
    command = ["score", input_directory, "--model", model_directory, "--output", tmp_path / "scored"]

    def get_error(*flags):
        assert run_cli(*command, *flags) == 2
        return capfd.readouterr().err

    assert run_cli(*command) == 0
    assert "the options changed" in get_error("--part_rows", 5)
    assert "neither an empty directory" in get_error("--output", model_directory)
    tokenizer = json.loads((model_directory / "tokenizer.json").read_bytes())
    (model_directory / "tokenizer.json").write_text(json.dumps(tokenizer | {"normalizer": None}))
    assert "the model changed" in get_error()
    write_csv(input_directory / "a.csv", [("id", "text"), (1, "other")])
    assert "a.csv changed" in get_error()


def test_second_run_does_not_modify_a_locked_directory(input_directory, tmp_path, capfd):
    command = ["score", input_directory, "--model", "fast", "--output", output := tmp_path / "scored"]
    with lock_directory(output):
        (partial_path := output / ".part-000000-000000.parquet.0.partial").touch()
        assert run_cli(*command) == 2
        assert "Another process" in capfd.readouterr().err
        assert partial_path.exists()
    assert run_cli(*command) == 0
    assert not partial_path.exists()


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (pa.array([1], pa.int32()), pa.array([2**40]), pa.array([1, 2**40])),
        (pa.array([0.5], pa.float32()), pa.array([0.1]), pa.array([0.5, 0.1])),
        (pa.array([1]), pa.array([0.5]), pa.array([1.0, 0.5])),
        (pa.array([[1]], pa.list_(pa.int8())), pa.array([[2]]), pa.array([[1], [2]])),
        (pa.array([1], pa.timestamp("ms")), pa.array([1], pa.timestamp("us")), pa.array([1000, 1], "timestamp[us]")),
        (pa.array([None]), pa.array([1]), pa.array([None, 1])),
        (pa.array([2**62 + 1]), pa.array([0.5]), pa.array([str(2**62 + 1), "0.5"])),
        (pa.array([2**63], pa.uint64()), pa.array([-1]), pa.array([str(2**63), "-1"])),
        (pa.array([1]), pa.array(["a"]), pa.array(["1", "a"])),
    ],
    ids=lambda array: str(array.type),
)
@pytest.mark.parametrize("output_name", ["parts", "out.parquet"])
def test_column_types_are_unified_without_loss(tmp_path, first, second, expected, output_name):
    for name, values in (("a", first), ("b", second)):
        (tmp_path / f"{name}.parquet").write_bytes(build_parquet({"text": ["hello"], "value": values}))
    assert run_cli("score", tmp_path / "?.parquet", "--model", "fast", "--output", tmp_path / output_name) == 0
    assert pyarrow.parquet.read_table(tmp_path / output_name)["value"].combine_chunks() == expected


def test_every_row_is_written_once_when_a_worker_is_killed(tmp_path):
    path, output = write_csv(tmp_path / "in.csv", [("text",), *zip(TEXTS)]), tmp_path / "out"
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with (
        LocalCluster(scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}, **options) as cluster,
        Client(cluster) as client,
    ):
        worker_pid = min(client.run(os.getpid).values())
        command = [PROGRAM, "score", path, "--model", "fast", "--output", output, "--part_rows", "50"]
        with subprocess.Popen([*command, "--scheduler", cluster.scheduler_address]) as process:
            while process.poll() is None and len(get_part_timestamps(output)) < 10:
                time.sleep(0.005)
            os.kill(worker_pid, signal.SIGKILL)
            assert not (output / "_SUCCESS").exists()
            assert process.wait(120) == 0
    table = pyarrow.parquet.read_table(output)
    assert table["text"].to_pylist() == TEXTS
    expected_scores = [prediction.scores["abusive"] for prediction in Classifier.from_pretrained("fast").predict(TEXTS)]
    assert table["score_abusive"].to_pylist() == pytest.approx(expected_scores, abs=1e-5)


def test_unpickling_rejects_a_replaced_model(tmp_path):
    model_directory = shutil.copytree(model_path("fast"), tmp_path / "model")
    pickled = pickle.dumps(Classifier.from_pretrained(model_directory))
    assert len(pickled) < 1000
    shutil.copytree(model_path("default"), model_directory, dirs_exist_ok=True)
    with pytest.raises(InputError, match="not the model that was pickled"):
        pickle.loads(pickled)


def test_classifier_works_in_a_multiprocess_datasets_map():
    classifier = Classifier.from_pretrained("fast", threads=1)

    def flag_texts(batch):
        return {"flagged": [prediction.flagged for prediction in classifier.predict(batch["text"])]}

    dataset = datasets.Dataset.from_dict({"text": TEXTS[:40]}).map(flag_texts, batched=True, num_proc=2)
    assert dataset["flagged"][:] == flag_texts({"text": TEXTS[:40]})["flagged"]
