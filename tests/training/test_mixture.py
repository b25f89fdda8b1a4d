import json
import re
from functools import partial

import numpy as np
import pytest
import yaml
from helpers.cli import run_cli
from helpers.datasets import generate_labelled_texts, write_csv
from helpers.training import save_external_teacher
from scipy.special import expit

from hf_abuse import Classifier, InputError
from hf_abuse.training.datasets.loading import load_training_data
from hf_abuse.training.datasets.mixture_labels import LABEL_PARENTS, impute_targets
from hf_abuse.training.recipe import load_recipe
from hf_abuse.training.teachers.model import load_teacher

PREDICTED = {"hate": 0.1, "insult": 0.6, "threat": 0.2, "profanity": 0.9}


@pytest.mark.parametrize(
    ("known", "predicted", "expected"),
    [
        ({}, PREDICTED, PREDICTED | {"abusive": 0.6}),
        ({"hate": 1}, PREDICTED, PREDICTED | {"abusive": 1, "hate": 1}),
        ({"hate": 0}, PREDICTED, PREDICTED | {"abusive": 0.6, "hate": 0}),
        ({"abusive": 0}, PREDICTED, {"abusive": 0, "hate": 0, "insult": 0, "threat": 0, "profanity": 0.9}),
        ({"hate": 0}, {}, {"hate": 0}),
        ({"hate": 1}, {}, {"abusive": 1, "hate": 1}),
    ],
)
def test_human_labels_take_precedence_over_the_teacher(known, predicted, expected):
    assert impute_targets(known, predicted) == expected


@pytest.fixture
def mixture(tmp_path):
    """The recipe keys of a mixture of two tiny corpora."""
    posts = [(f"{text} {n}", int(label == "abusive")) for n, (text, label) in enumerate(generate_labelled_texts(90))]
    rows = [(*post, split) for post, split in zip(posts[:60], ["train"] * 40 + ["dev", "test"] * 10, strict=True)]
    rows += [("Held OUT!", 1, "train"), ("a check", 1, "train")]
    write_csv(tmp_path / "dynahate/merged.csv", [("text", "label", "split"), *rows])
    for split, texts in (("train", [text for text, _ in posts[60:]]), ("dev", ["good day"]), ("test", ["held out"])):
        write_csv(tmp_path / f"goemotions/{split}.tsv", [(text, 27, "id") for text in texts], delimiter="\t")
    header = ("functionality", "test_case", "label_gold", "target_ident")
    write_csv(tmp_path / "hatecheck/test_suite_cases.csv", [header, ("f", "A check.", "hateful", "")])
    return {"corpora": {"dynahate": None, "goemotions": 20}, "exclude": ["hatecheck"], "corpora_dir": str(tmp_path)}


@pytest.fixture
def teacher_directory(tmp_path):
    return str(save_external_teacher(tmp_path / "teacher"))


def load_data(**keys):
    recipe = load_recipe(output_dir="out", **keys)
    return load_training_data(
        *recipe[1:5],
        datasets={},
        load_teacher=partial(load_teacher, hub_options={}, max_length=30),
        flag_labels=(),
        max_length=128,
        seed=0,
    )


def train_recipe(keys, output_directory, *flags):
    output_directory.with_suffix(".yaml").write_text(yaml.safe_dump(keys))
    return run_cli("train", "--recipe", output_directory.with_suffix(".yaml"), "--output_dir", output_directory, *flags)


def test_held_out_texts_are_excluded_from_training(mixture):
    data = load_data(**mixture)
    assert {source["name"]: source["rows"] for source in data.sources} == {"dynahate": 40, "goemotions": 20}
    assert not {"Held OUT!", "a check"} & set(data.train.texts)


def test_repeated_corpus_is_credited_with_its_own_row_count(mixture):
    once, repeated = load_data(**mixture), load_data(**mixture, repeats={"goemotions": 3})
    assert repeated.train.texts == once.train.texts + 2 * once.train.texts[-20:]
    assert repeated.sources == once.sources
    assert repeated.validation.texts == once.validation.texts


def test_corpora_dir_expands_the_home_directory(mixture, monkeypatch):
    expected = load_data(**mixture).train.texts
    monkeypatch.setenv("HOME", mixture["corpora_dir"])
    assert load_data(**mixture | {"corpora_dir": "~"}).train.texts == expected


def test_mixture_requires_validation_rows_from_any_one_corpus(mixture, tmp_path):
    write_csv(tmp_path / "dynahate/merged.csv", [("text", "label", "split"), ("a post", 1, "train")])
    assert load_data(**mixture).validation.texts == ["good day"]
    with pytest.raises(InputError, match="1 train and 0 validation rows"):
        load_data(**mixture | {"corpora": {"dynahate": None}})


def test_evaluation_corpus_is_rejected():
    with pytest.raises(InputError, match="reserved for evaluation"):
        load_data(corpora={"olid": None})


def test_new_output_needs_one_declaration(mixture, monkeypatch):
    keys = mixture | {"variation": {"contrasts": 1, "swearing": 0.5}}
    expected = load_data(**keys).train
    monkeypatch.setitem(LABEL_PARENTS, "target_race", "hate")
    train = load_data(**keys).train
    assert train.texts == expected.texts
    np.testing.assert_equal(train.reindex_labels(expected.labels).targets, expected.targets)
    np.testing.assert_equal(train.get_column("target_race"), np.where(train.get_column("hate") == 0, 0, np.nan))


def test_teacher_ranking_changes_only_the_training_targets_for_abusive(mixture, teacher_directory):
    keys = mixture | {"teacher": teacher_directory, "teacher_labels": {"insult": "insult", "threat": "threat"}}
    plain, ranked = (load_data(**keys, teacher_ranking=label) for label in (None, "toxic"))
    np.testing.assert_equal(ranked.validation.targets, plain.validation.targets)
    np.testing.assert_equal(ranked.train.targets[:, 1:], plain.train.targets[:, 1:])
    is_hateful = plain.train.get_column("abusive") == 1
    np.testing.assert_allclose(ranked.train.get_column("abusive")[is_hateful], 0.85, atol=0.02)  # it predicts about 0.5


@pytest.mark.parametrize("teacher_labels", [{"insults": "insult"}, {"insult": "insults"}])
def test_unknown_teacher_label_raises_input_error(mixture, teacher_directory, teacher_labels):
    with pytest.raises(InputError, match="`teacher_labels` contains 'insults'"):
        load_data(**mixture, teacher=teacher_directory, teacher_labels=teacher_labels)


def test_distillation_labels_only_the_recombined_generated_rows(mixture):
    plain, spliced = (
        load_data(**mixture, distill_from="fast", variation={"contrasts": 1, "spliced": ratio}).train
        for ratio in (0, 1)
    )
    np.testing.assert_equal(spliced.targets[: len(plain)], plain.targets)
    added = spliced.select(np.arange(len(plain), len(spliced)))
    assert len(added) > 50
    classifier = Classifier.from_pretrained("fast")
    logits = classifier.scorer.compute_logits(added.texts)[
        :, list(map(classifier.label_schema.get_index, added.labels))
    ]
    np.testing.assert_allclose(added.targets, expit(logits), atol=1e-2)


def test_distillation_fills_unknown_validation_targets(mixture):
    plain, distilled = (load_data(**mixture, distill_from=name).validation.targets for name in (None, "fast"))
    is_known = ~np.isnan(plain)
    assert not is_known.all()
    assert not np.isnan(distilled).any()
    np.testing.assert_equal(distilled[is_known], plain[is_known])


def test_default_recipe_writes_a_six_output_model(mixture, encoder_directory, teacher_directory, tmp_path):
    keys = mixture | {"extends": "default", "encoder": str(encoder_directory), "teacher": teacher_directory}
    assert train_recipe(keys, tmp_path / "out", "--max_steps", 2, "--load_best_model_at_end", "false") == 0
    (prediction,) = Classifier.from_pretrained(tmp_path / "out").predict("clown")
    assert list(prediction.scores) == ["abusive", "not_abusive", "hate", "insult", "threat", "profanity"]
    card = (tmp_path / "out/README.md").read_text()
    assert "Vidgen et al. 2021" in card
    assert "Toxic Spans" not in card
    assert json.loads((tmp_path / "out/run.json").read_text())["rows"]["train"] > 60


def test_span_head_learns_annotations_and_is_dropped_for_new_labels(
    mixture, encoder_directory, labelled_csv_path, tmp_path
):
    """The annotated word does not affect the flag, so only a span head can find it."""
    texts = [f"{text} garden {n}" for n, (text, label) in enumerate(generate_labelled_texts(200)) if label == "abusive"]
    for split, split_texts in (("train", texts[4:]), ("trial", texts[:2]), ("test", texts[2:4])):
        offsets = [
            [index for word in re.finditer("garden", text) for index in range(*word.span())] for text in split_texts
        ]
        write_csv(
            tmp_path / f"toxic_spans/tsd_{split}.csv", [("spans", "text"), *zip(offsets, split_texts, strict=True)]
        )
    keys = mixture | {"corpora": mixture["corpora"] | {"toxic_spans": None}, "encoder": str(encoder_directory)}
    keys |= {"max_length": 30, "flag_labels": ["abusive"], "span_weight": 1.0, "save_strategy": "no"}
    assert train_recipe(keys, tmp_path / "spans", "--learning_rate", 3e-3, "--num_train_epochs", 12) == 0
    for text in ("the garden looks good clown", "the garden looks good " * 20 + "clown"):
        (explanation,) = Classifier.from_pretrained(tmp_path / "spans").explain(text)
        assert {text[span.start : span.end] for span in explanation.spans} == {"garden"}

    keys = {"start_from": str(tmp_path / "spans"), "train_file": str(labelled_csv_path), "max_steps": 1}
    for keep_labels in (False, True):
        assert train_recipe(keys | {"keep_labels": keep_labels}, tmp_path / "out", "--overwrite") == 0
        assert json.loads((tmp_path / "out/config.json").read_text())["span_head"] == keep_labels
