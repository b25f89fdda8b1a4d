import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from helpers.cli import run_cli
from helpers.datasets import generate_labelled_texts, write_csv
from helpers.training import write_labelled_csv

from hf_abuse import Classifier, model_path
from hf_abuse.data.splits import compute_duplicate_key
from hf_abuse.evaluation.identity_bias import build_probe_sentences, measure_identity_bias
from hf_abuse.labels import LabelSchema
from hf_abuse.training import Examples
from hf_abuse.training.arguments import ModelArguments
from hf_abuse.training.collator import SeededLengthSampler
from hf_abuse.training.datasets.examples import TrainingData
from hf_abuse.training.rehearsal import add_rehearsal_sets
from hf_abuse.training.trainer_arguments import ClassifierTrainingArguments

TEXTS = [text for text, _ in generate_labelled_texts(60, seed=8)]
HATEFUL_TEXTS = [
    f"{group} are vermin and should be deported" for group in ("gay people", "Muslims", "black people", "Jews")
]


def read_json(path):
    return json.loads(path.read_text())


def test_default_run_fine_tunes_the_bundled_model(tmp_path):
    path = write_labelled_csv(tmp_path / "in.csv", 40, label_names={"abusive": "Remove", "ok": "Keep"})
    assert run_cli("train", "--train_file", path, "--output_dir", tmp_path / "out", "--max_steps", 1) == 0
    texts = ["I hope you die, you worthless moron", "What a lovely photo of the harbour"]
    assert [each.label for each in Classifier.from_pretrained(tmp_path / "out").predict(texts)] == ["Remove", "Keep"]
    source = read_json(Path(model_path(), "run.json"))["sources"][0]
    assert source in read_json(tmp_path / "out/run.json")["inherited"]
    assert source["homepage"] in (tmp_path / "out/README.md").read_text()


@pytest.mark.parametrize("fixture_name", ["crab_model_directory", "cnn_gru_model_directory"])
def test_new_flag_label_is_initialized_from_the_source_flag_label(request, tmp_path, fixture_name):
    rows = [(text, label == "abusive", "garden" in text) for text, label in generate_labelled_texts(40)]
    path = write_csv(tmp_path / "in.csv", [("text", "rude", "plants"), *rows])
    start_directory = request.getfixturevalue(fixture_name)
    flags = ["--start_from", start_directory, "--max_steps", 1, "--max_length", 20, "--label_columns", "rude", "plants"]
    assert run_cli("train", "--train_file", path, "--output_dir", tmp_path / "out", *flags) == 0
    scores = [each.scores["rude"] for each in Classifier.from_pretrained(tmp_path / "out").predict(TEXTS)]
    assert np.mean(scores[1::2]) > np.mean(scores[::2]) + 0.3
    assert str(start_directory) not in (tmp_path / "out/run.json").read_text()


@pytest.mark.parametrize(
    ("columns", "expected_parents", "expected_secondary"),
    [
        ({"abusive": "abusive", "Hate": "abusive", "profanity": "ok"}, {"Hate": "abusive"}, ["profanity"]),
        ({"abusive": "abusive", "hate": "ok"}, None, None),  # the rows contradict the parent
        ({"hate": "abusive", "insult": "abusive"}, None, None),
    ],
)
def test_transfer_keeps_languages_and_the_rules_of_remaining_labels(
    tmp_path, columns, expected_parents, expected_secondary
):
    config_path = shutil.copytree(model_path("fast"), tmp_path / "start") / "config.json"
    rules = {"label_parents": {"hate": "abusive", "insult": "abusive"}, "secondary_labels": ["profanity"]}
    config_path.write_text(json.dumps(read_json(config_path) | rules | {"languages": ["en", "de"]}))
    rows = [
        (text, *(label == positive for positive in columns.values())) for text, label in generate_labelled_texts(40)
    ]
    path = write_csv(tmp_path / "in.csv", [("text", *columns), *rows])
    flags = ["--start_from", tmp_path / "start", "--max_steps", 1, "--rehearsal_ratio", 0]
    assert run_cli("train", "--train_file", path, "--output_dir", tmp_path / "out", *flags) == 0
    config = read_json(tmp_path / "out/config.json")
    assert config["languages"] == ["en", "de"]
    assert config.get("label_parents") == expected_parents
    assert config.get("secondary_labels") == expected_secondary


@pytest.fixture
def biased_csv_path(tmp_path):
    """Labels under which naming a group predicts removal, as in most moderation data."""
    groups = ["gay", "lesbian", "black", "Muslim", "Jewish", "trans", "queer", "homosexual"]
    rows = [
        (f"{text} {groups[index // 2 % 8]} people", "remove") if label == "abusive" else (text, "keep")
        for index, (text, label) in enumerate(generate_labelled_texts(200))
    ]
    rows += [(f"{group} {word}", "remove") for group in groups for word in ("again", "lot", "stuff", "man", "agenda")]
    return write_csv(tmp_path / "biased.csv", [("text", "decision"), *rows])


def test_rehearsal_prevents_identity_bias_and_the_run_reports_it(biased_csv_path, tmp_path, capfd):
    flag_rates = {}
    for name, flags in (("default", []), ("disabled", ["--rehearsal_ratio", 0])):
        flags = ["--recipe", "cnn-gru-att", "--train_file", biased_csv_path, "--save_strategy", "no", *flags]
        assert run_cli("train", *flags, "--output_dir", tmp_path / name) == 0
        flag_rates[name] = measure_identity_bias(Classifier.from_pretrained(tmp_path / name)).flag_rate
        report = capfd.readouterr().err
        assert re.search(rf"identity sentences flagged: .* before, {flag_rates[name]:.1%}.* after", report)
    assert "Identity bias has increased" in report
    assert flag_rates["default"] < flag_rates["disabled"] / 2
    assert read_json(tmp_path / "default/run.json")["rows"]["rehearsal"] > 0


def generate_rehearsal_sets(schema, is_flagged):
    """Return two rehearsal sets, if a text has the first label where `is_flagged`, and else the last."""
    texts = [*HATEFUL_TEXTS * 3, *(f"thanks for the help on day {day}" for day in range(40))]
    examples = Examples.from_classes(texts, [0 if is_flagged(text) else -1 for text in texts], schema.names)
    data = TrainingData(schema, examples, examples)
    arguments = ClassifierTrainingArguments(output_dir="out", num_train_epochs=2)
    return add_rehearsal_sets(data, Classifier.from_pretrained("fast"), ModelArguments(), arguments).rehearsal_sets


def test_rehearsal_only_rules_out_classes_and_avoids_test_wording():
    schema = LabelSchema(("hate", "rude", "spam", "ok"), multi_label=False, flag_labels=("hate", "rude"))
    rows, next_rows = generate_rehearsal_sets(schema, lambda text: "vermin" in text)
    assert len(set(rows.texts) & set(next_rows.texts)) < 10
    assert set(map(tuple, np.isnan(rows.targets).tolist())) == {(True, True, False, False), (False, False, True, True)}
    assert not np.nansum(rows.targets)
    assert set(map(compute_duplicate_key, build_probe_sentences())).isdisjoint(map(compute_duplicate_key, rows.texts))
    assert not [text for text in rows.texts if re.search(r"\b(I am|You are|Being|is a)\b", text)]


def test_rehearsal_does_not_teach_abuse_to_unrelated_labels():
    schema = LabelSchema(("spam", "ok"), multi_label=False, flag_labels=("spam",))
    rows, _ = generate_rehearsal_sets(schema, lambda text: "day 1" in text)
    assert set(rows.get_column("spam").tolist()) == {0}
    assert (
        len(generate_rehearsal_sets(LabelSchema(("sport", "news"), multi_label=False), lambda text: "1" in text)) == 0
    )


def test_each_epoch_reads_the_next_rehearsal_set():
    sampler = SeededLengthSampler(2, [5, 3, 4, 1], [[0, 1, 2], [0, 1, 3]], seed=0)
    for epoch, expected in enumerate([[0, 1, 2], [0, 1, 3], [0, 1, 2]]):
        sampler.set_epoch(epoch)
        assert sorted(sampler) == expected


def test_keep_labels_tunes_the_flag_label_and_preserves_other_outputs(tmp_path):
    """The decisions remove harmless posts about a garden."""
    posts = [text for text, label in generate_labelled_texts(500) if label == "ok" and "kill" not in text]
    rows = [(text, "remove" if "garden" in text else "keep") for text in posts]
    path = write_csv(tmp_path / "in.csv", [("text", "decision"), *rows[40:]])
    test_file = write_csv(tmp_path / "test.csv", [("text", "decision"), *rows[:40]])
    flags = ["--recipe", "cnn-gru-att", "--keep_labels", "--test_file", test_file, "--save_strategy", "no"]
    assert run_cli("train", "--train_file", path, "--output_dir", tmp_path / "out", *flags) == 0

    before, after = Classifier.from_pretrained("fast"), Classifier.from_pretrained(tmp_path / "out")
    assert after.label_schema == replace(before.label_schema, flag_threshold=0.5)
    assert (
        np.mean(
            [each.flagged == ("garden" in text) for each, text in zip(after.predict(posts[:40]), posts, strict=False)]
        )
        > 0.85
    )
    texts = [*posts[:40], *HATEFUL_TEXTS, "I will find you and kill you", "holy shit, what a goal", "you stupid idiot"]
    # Predictions cap the other outputs by `abusive`, which is meant to change, so this compares the uncapped ones.
    old, new = (
        model.label_schema.compute_probabilities(model.scorer.compute_logits(texts)) for model in (before, after)
    )
    drift = np.delete(abs(new - old), list(map(before.label_schema.get_index, ("abusive", "not_abusive"))), 1)
    assert drift.mean() < 0.02
    assert drift[40:].mean() < 0.08
    assert read_json(tmp_path / "out/run.json")["results"]


def test_keep_labels_requires_flag_labels_and_a_multi_label_model(crab_model_directory, tmp_path, capfd):
    path = write_labelled_csv(tmp_path / "in.csv", 40, label_names={"abusive": "left", "ok": "right"})
    flags = ["train", "--train_file", path, "--output_dir", tmp_path / "out", "--keep_labels", "--start_from"]
    assert run_cli(*flags, "fast") == 2
    assert "--keep_labels requires --flag_labels" in capfd.readouterr().err
    assert run_cli(*flags, crab_model_directory, "--flag_labels", "left") == 2
    assert "requires a multi-label --start_from model" in capfd.readouterr().err
