import json
import shutil

import pytest
from helpers.cli import run_cli
from helpers.datasets import generate_labelled_texts, write_csv
from helpers.evaluation import run_evaluate


def write_labelled_csv(path, names, column="label"):
    rows = [(text, names.get(label, label)) for text, label in generate_labelled_texts(60, seed=4)]
    return write_csv(path, [("text", column), *rows])


def copy_with_threshold(model_directory, output_directory, flag_threshold):
    config_path = shutil.copytree(model_directory, output_directory) / "config.json"
    config_path.write_text(json.dumps(json.loads(config_path.read_text()) | {"flag_threshold": flag_threshold}))
    return output_directory


@pytest.mark.parametrize(
    "names", [(" ＯＫ.", "Abusive"), ("0", "1"), ("keep", "remove"), ("noHate", "hate"), ("NON_TOXIC", "TOXIC")]
)
def test_labels_match_by_name_or_by_polarity(crab_model_directory, tmp_path, capfd, names):
    path = write_labelled_csv(tmp_path / "in.csv", dict(zip(["ok", "abusive"], names, strict=True)))
    report = run_evaluate(capfd, path, "--model", crab_model_directory)
    assert [metrics["support"] for metrics in report["classes"].values()] == [30, 30]
    assert min(report["macro_f1"], report["auc"]) > 0.95
    assert run_cli("evaluate", path, "--model", crab_model_directory) == 0
    assert f"{report['macro_f1']:.3f}" in capfd.readouterr().out


@pytest.mark.parametrize("command", ["evaluate", "calibrate"])
@pytest.mark.parametrize("label", ["pending", "unsure", "skip", "n/a", "praise", "positive", "nonconsensual", "okk"])
@pytest.mark.parametrize("harmless_label", ["ok", "keep"])
def test_ambiguous_label_requires_flag_labels(crab_model_directory, tmp_path, capfd, command, label, harmless_label):
    path = write_csv(
        tmp_path / "in.csv", [("text", "label"), ("good", harmless_label), ("clown", "toxic"), ("wall", label)]
    )
    flags = ["--output_dir", tmp_path / "out"] * (command == "calibrate")
    assert run_cli(command, path, "--model", crab_model_directory, *flags) == 2
    assert "--flag_labels" in capfd.readouterr().err
    assert list(tmp_path.iterdir()) == [path]


def test_flag_labels_define_the_classes_of_the_predictions_file(crab_model_directory, tmp_path, capfd):
    path, output_path = write_labelled_csv(tmp_path / "in.csv", {"ok": "q", "abusive": "z"}), tmp_path / "out.jsonl"
    flags = ["--model", crab_model_directory, "--flag_labels", "Z", "--predictions", output_path]
    report = run_evaluate(capfd, path, *flags)
    assert report["classes"]["z"]["recall"] > 0.95
    assert [json.loads(line)["gold"] for line in output_path.read_text().splitlines()] == ["q", "z"] * 30
    assert run_cli("compare", output_path, output_path, "--format", "json") == 0
    assert json.loads(capfd.readouterr().out)["first"] == [pytest.approx(report["macro_f1"])]


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "xlsx", "parquet"])
@pytest.mark.parametrize("column", ["decision", "label"])
def test_scored_file_is_evaluated_against_the_users_labels(crab_model_directory, tmp_path, capfd, suffix, column):
    path = write_csv(tmp_path / "in.csv", [("text", column), ("stupid idiot", "ok"), ("good garden today", "abusive")])
    scored_path, model = tmp_path / f"scored.{suffix}", ["--model", crab_model_directory]
    assert run_cli("score", path, *model, "--output", scored_path) == 0
    assert run_evaluate(capfd, scored_path, *model)["accuracy"] == 0
    assert run_evaluate(capfd, scored_path, *model, "--label_column", "label")["accuracy"] == 1


def test_scored_file_without_references_is_rejected(crab_model_directory, tmp_path, capfd):
    model, scored_path = ["--model", crab_model_directory], tmp_path / "scored.csv"
    assert run_cli("score", "--text", "stupid idiot", "--text", "good garden", *model, "--output", scored_path) == 0
    assert run_cli("evaluate", scored_path, *model) == 2
    assert "--label_column" in capfd.readouterr().err


@pytest.mark.parametrize(("threshold", "expected_label"), [(0, "abusive"), (1, "ok")])
def test_predictions_file_follows_flag_threshold(crab_model_directory, tmp_path, capfd, threshold, expected_label):
    model_directory = copy_with_threshold(crab_model_directory, tmp_path / "model", threshold)
    path, output_path = write_labelled_csv(tmp_path / "in.csv", {}), tmp_path / "out.jsonl"
    report = run_evaluate(capfd, path, "--model", model_directory, "--predictions", output_path)
    assert {json.loads(line)["predicted"] for line in output_path.read_text().splitlines()} == {expected_label}
    assert report["classes"][expected_label]["recall"] == 1


def test_baseline_sets_verdict_and_exit_status(crab_model_directory, tmp_path, capfd):
    worse_directory = copy_with_threshold(crab_model_directory, tmp_path / "model", 1)
    arguments = [write_labelled_csv(tmp_path / "in.csv", {}), "--baseline", crab_model_directory, "--model"]
    report = run_evaluate(capfd, *arguments, worse_directory, expected_status=1)
    assert report["verdict"] == "fail"
    assert report["comparison"]["macro_f1"]["model"] == pytest.approx(1 / 3)
    assert report["comparison"]["identity_bias"]["model"]["flag_rate"] == 0
    assert run_evaluate(capfd, *arguments, worse_directory, "--tolerance", 0.9)["verdict"] == "pass"
    assert run_cli("evaluate", *arguments, crab_model_directory) == 0
    assert capfd.readouterr().out.splitlines()[-1].startswith("Verdict: PASS.")


def test_slice_columns_are_reported(crab_model_directory, tmp_path, capfd):
    rows = [(*row, index % 3 / 2) for index, row in enumerate(generate_labelled_texts(60, seed=4))]
    arguments = [write_csv(tmp_path / "in.csv", [("text", "label", "muslim"), *rows]), "--model", crab_model_directory]
    slices = run_evaluate(capfd, *arguments, "--slice_columns", "Muslim")["slices"]["Muslim"]
    assert {value: metrics["rows"] for value, metrics in slices.items()} == {">= 0.5": 40, "< 0.5": 20}
    assert run_cli("evaluate", *arguments, "--slice_columns", "muslim") == 0
    assert "bpsn_auc" in capfd.readouterr().out


@pytest.mark.parametrize(
    ("flags", "expected_message"),
    [
        (["--outputs", "typo"], "--outputs contains 'typo'"),
        (["--slice_columns", "typo"], "no column 'typo'"),
        (["--model", "fast", "--baseline", "fast"], "--baseline requires one --model"),
        (["--report", "a.html", "--predictions", "a.json"], "--report also writes a.json"),
        (["--predictions", "in.csv"], "is the input file"),
    ],
)
def test_invalid_flags_exit_with_status_2(crab_model_directory, tmp_path, monkeypatch, capfd, flags, expected_message):
    monkeypatch.chdir(tmp_path)
    assert (
        run_cli("evaluate", write_labelled_csv(tmp_path / "in.csv", {}), "--model", crab_model_directory, *flags) == 2
    )
    assert expected_message in capfd.readouterr().err


def test_compare_runs_both_tests(tmp_path, capfd):
    def write_run(error_count, row_count=100):
        path = tmp_path / f"{error_count}-{row_count}.jsonl"
        records = [
            {"id": str(row), "gold": "a", "predicted": "b" if row < error_count else "a"} for row in range(row_count)
        ]
        path.write_text("\n".join(map(json.dumps, records)))
        return path

    flags = ["--metric", "accuracy", "--format", "json"]
    assert run_cli("compare", write_run(10), write_run(12), "--against", write_run(16), write_run(20), *flags) == 0
    result = json.loads(capfd.readouterr().out)
    assert result["mcnemar"][0] == {"only_first_right": 6, "only_second_right": 0, "p": 2 / 2**6}
    assert result["t_test"]["t"] == pytest.approx(0.07 / 0.0005**0.5)
    assert run_cli("compare", write_run(10), write_run(10, row_count=99)) == 2
    assert "same rows" in capfd.readouterr().err


@pytest.mark.parametrize("content", ["", "text,label\na,b\n", '{"id": "1", "gold": "a"}', '{"text": "a"}'])
def test_compare_rejects_other_files(tmp_path, capfd, content):
    (path := tmp_path / "other.jsonl").write_text(content)
    assert run_cli("compare", path, path) == 2
    assert "other.jsonl" in capfd.readouterr().err
