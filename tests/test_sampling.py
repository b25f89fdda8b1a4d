import csv
import json
from dataclasses import replace

import pytest
from helpers.cli import run_cli
from helpers.datasets import generate_labelled_texts, write_csv
from helpers.evaluation import BINARY_SCHEMA, LookupClassifier, create_binary_classifier, run_evaluate

from hf_abuse.labels import LabelSchema
from hf_abuse.sampling import UncertaintySampler, compute_uncertainties

LABELS = {text: {"ok": "keep", "abusive": "remove"}[label] for text, label in generate_labelled_texts(120, seed=8)}


def select_texts(get_score, texts, count):
    sampler = UncertaintySampler(create_binary_classifier(get_score), count)
    for start in range(0, len(texts), 500):
        sampler.add_items(texts[start : start + 500], texts[start : start + 500])
    return [candidate.item for candidate in sampler.select_candidates()]


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def run_sample(crab_model_directory, tmp_path):
    def run(path, *flags, output_name="picked.csv"):
        assert run_cli("sample", path, "--model", crab_model_directory, "--output", tmp_path / output_name, *flags) == 0
        return read_rows(tmp_path / output_name)

    return run


@pytest.mark.parametrize(
    ("schema", "uncertain", "certain"),
    [
        (replace(BINARY_SCHEMA, flag_threshold=0.1), (0.9, 0.1), (0.5, 0.5)),
        (LabelSchema(("a", "b", "c"), False), (0.45, 0.1, 0.45), (0.5, 0.25, 0.25)),
        (LabelSchema(("a", "b"), True), (0.99, 0.5), (0.9, 0.9)),
    ],
)
def test_uncertainty_peaks_at_the_decision_boundary(schema, uncertain, certain):
    uncertainties = compute_uncertainties(schema, LookupClassifier(tuple, schema).predict([uncertain, certain]))
    assert uncertainties[0] == pytest.approx(1)
    assert uncertainties[1] < 0.8


def test_uncertain_texts_are_found_in_a_long_stream():
    texts = [f"post {index}" for index in range(5000)]
    selected = select_texts(lambda text: 0.5 if text.endswith("000") else 1e-5, texts, 4)
    assert sorted(selected) == ["post 1000", "post 2000", "post 3000", "post 4000"]


def test_near_copies_do_not_displace_other_texts():
    copies = [f"claim your exclusive prize today with voucher code {index}" for index in range(2000)]
    selected = select_texts(lambda text: 0.5 if "prize" in text else 0.45, [*copies, *LABELS], 10)
    assert sum("prize" in text for text in selected) in (1, 2)


def test_duplicates_and_blank_texts_are_skipped():
    texts = ["You clown!", "you  clown", "@user you clown http://example.com/a", " ", "\ud800", "你好"]
    assert sorted(select_texts(lambda _: 0.5, texts, 10)) == ["You clown!", "你好", "\ud800"]


def test_filled_in_output_is_read_by_evaluate_and_excluded_next_time(run_sample, crab_model_directory, tmp_path, capfd):
    path = write_csv(tmp_path / "posts.csv", [("id", "comment"), *enumerate(LABELS)])
    assert run_cli("score", path, "--model", crab_model_directory, "--output", tmp_path / "scored.csv") == 0
    rows = run_sample(tmp_path / "scored.csv", "--count", 100)
    assert list(rows[0]) == ["id", "comment", "score_abusive", "score_ok", "uncertainty", "label"]
    assert {row["label"] for row in rows} == {""}
    assert all(list(LABELS)[int(row["id"])] == row["comment"] for row in rows)

    filled_rows = [(row | {"label": LABELS[row["comment"]]}).values() for row in rows]
    labelled_path = write_csv(tmp_path / "picked.csv", [list(rows[0]), *filled_rows])
    report = run_evaluate(capfd, labelled_path, "--model", crab_model_directory)
    assert report["rows"] == 100
    assert report["accuracy"] > 0.9
    assert run_cli("sample", path, "--model", crab_model_directory, "--output", labelled_path) == 2
    assert "contains labels" in capfd.readouterr().err

    next_rows = run_sample(path, "--exclude", labelled_path, output_name="next.csv")
    assert sorted(row["comment"] for row in rows + next_rows) == sorted(LABELS)
    assert f"only {len(next_rows)} distinct texts" in capfd.readouterr().err


@pytest.mark.parametrize("column", ["Label", "decision"])
def test_labelled_rows_and_their_duplicates_are_skipped(run_sample, tmp_path, column):
    rows = [("good garden", ""), ("stupid clown", ""), ("Stupid clown!", "remove"), ("thanks", "keep")]
    selected = run_sample(write_csv(tmp_path / "posts.csv", [("text", column), *rows]))
    assert [row["text"] for row in selected] == ["good garden"]
    assert [name.casefold() for name in selected[0]].count("label") == 1


def test_fully_labelled_file_is_sampled_for_a_second_opinion(run_sample, labelled_csv_path, capfd):
    rows = run_sample(labelled_csv_path, "--count", 3)
    assert [list(row) for row in rows] == [["text", "input_label", "uncertainty", "label"]] * 3
    assert "second opinion" in capfd.readouterr().err
    assert run_sample(labelled_csv_path, "--count", 3) == rows


def test_invalid_row_is_reported_with_exit_status_1(crab_model_directory, tmp_path, capfd):
    (path := tmp_path / "posts.jsonl").write_text('{"text": "good", "id": 1}\n{"id": 2}\n')
    assert run_cli("sample", path, "--model", crab_model_directory) == 1
    output = capfd.readouterr()
    assert json.loads(output.out)["id"] == 1
    assert "line 2" in output.err
