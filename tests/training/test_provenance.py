import pytest

from hf_abuse.labels import LabelSchema
from hf_abuse.training import Examples
from hf_abuse.training.datasets.examples import TrainingData
from hf_abuse.training.provenance import collect_public_settings, compute_run_digest
from hf_abuse.training.recipe import load_recipe


def compute_digest(validation_classes=(0, 1), **overrides):
    recipe, labels = load_recipe(**{"output_dir": "out", "start_from": "fast"} | overrides), ("ok", "abusive")
    splits = (Examples.from_classes(["a", "b"], classes, labels) for classes in ((0, 1), validation_classes))
    data = TrainingData(LabelSchema(labels, multi_label=False), *splits)
    return compute_run_digest(recipe.model_arguments, recipe.hub_arguments, recipe.training_arguments, data)


@pytest.mark.parametrize(
    "overrides",
    [
        {"optim": "sgd"},
        {"max_grad_norm": 5},
        {"label_smoothing_factor": 0.1},
        {"adam_beta2": 0.9},
        {"validation_classes": (1, 0)},
    ],
    ids=str,
)
def test_run_digest_covers_the_optimizer_and_the_data(overrides):
    assert compute_digest(**overrides) != compute_digest()


def test_run_digest_covers_a_local_start_model(crab_model_directory, cnn_gru_model_directory):
    assert compute_digest(start_from=crab_model_directory) != compute_digest(start_from=cnn_gru_model_directory)


def test_run_digest_covers_word_vectors_in_the_home_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    digests = set()
    for value in (1, 2):
        (tmp_path / "words.vec").write_text(f"1 1\nword {value}\n")
        digests.add(compute_digest(start_from=None, vectors="~/words.vec"))
    assert len(digests) == 2


def test_run_digest_ignores_logging_and_uploads():
    assert compute_digest(logging_steps=7, output_dir="other", hub_model_id="org/model", threads=2) == compute_digest()


def test_public_settings_keep_zeros_and_omit_secrets_paths_and_unused_keys(tmp_path):
    recipe = load_recipe(output_dir="out", distill_from=tmp_path, label_weight=0, token="secret", cache_dir=tmp_path)
    settings = collect_public_settings(recipe[:-1], recipe.training_arguments)
    assert settings["label_weight"] == 0
    assert settings["distill_from"] == "local files"
    assert not settings.keys() & {"token", "cache_dir", "output_dir", "ranking_weight", "variation", "encoder"}
