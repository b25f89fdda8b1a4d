import json
import shutil
from dataclasses import replace

import pytest
from huggingface_hub import ModelCard

from hf_abuse.artifacts.run_record import RunRecord
from hf_abuse.export.model_card import add_results, write_card, write_record_and_card

RECORD = RunRecord(settings={}, sources=[], rows={"train": 80, "validation": 20}, validation={}, versions={})
SOURCE = {"name": "a", "title": "Corpus A", "credit": "A 2020", "terms": "MIT", "homepage": "a.html", "rows": 80}
ENCODER = {"encoder_config": {}}


@pytest.fixture
def render_card(cnn_gru_model_directory, tmp_path):
    def render(config=None, **record_fields):
        shutil.copytree(cnn_gru_model_directory, tmp_path, dirs_exist_ok=True)
        config_path = tmp_path / "config.json"
        config_path.write_text(json.dumps(json.loads(config_path.read_text()) | (config or {})))
        return ModelCard.load(write_record_and_card(replace(RECORD, **record_fields), tmp_path))

    return render


@pytest.mark.parametrize(
    ("config", "settings", "expected"),
    [
        (ENCODER, {"encoder": "owner/encoder"}, "owner/encoder"),
        (ENCODER, {"encoder": "owner/encoder", "start_from": "default"}, "owner/encoder"),
        (ENCODER, {"encoder": "owner/encoder", "start_from": "owner/parent"}, "owner/parent"),
        (ENCODER, {"encoder": "local files"}, None),
        (ENCODER, {"base_model": "owner/base", "description": "Distilled."}, "owner/base"),
        ({}, {"encoder": "owner/tokenizer-only"}, None),
    ],
)
def test_base_model_is_the_nearest_ancestor_on_the_hub(render_card, config, settings, expected):
    assert render_card(config, settings=settings).data.base_model == expected


def test_license_comes_from_the_record(render_card):
    assert render_card().data.license == "other"
    assert render_card(settings={"license": "apache-2.0"}).data.license == "apache-2.0"


def test_language_without_a_result_is_called_untested(render_card):
    results = [{"corpus": "Held out", "metric": metric, "value": 0.9} for metric in ("AUC, de", "AUC", "recall, fr")]
    card = render_card({"languages": ["de", "fr", "no"]}, results=results)
    assert card.data.language == ["de", "fr", "no"]
    assert "no separate result: fr, no." in card.text
    assert "| de | 0.900 (Held out) |" in card.text
    assert "| Held out | AUC: 0.900; recall, fr: 0.900 |" in card.text
    assert render_card().data.language is None


def test_description_replaces_the_generic_training_sentences(render_card):
    sources = [SOURCE, SOURCE | {"title": "Corpus B", "terms": "CC BY 4.0 (unconfirmed)"}]
    text = render_card(settings={"description": "Distilled from a teacher."}, sources=sources).text
    assert text.count("Distilled from a teacher.") == 1
    assert "| [Corpus A](a.html) | A 2020 | MIT | 80 |" in text
    assert "unconfirmed, in whole or in part: Corpus B." in text
    assert "calibrated on the validation rows" not in text
    assert "calibrated on the validation rows" in render_card().text


def test_falsy_settings_make_no_claims(render_card):
    text = render_card(settings={"span_weight": 0.0}, rows=RECORD.rows | {"rehearsal": 30, "truncated": 0}).text
    assert "30 are generated, model-labelled rows" in text
    assert "span head" not in text
    assert "truncated" not in text


def test_names_are_escaped(render_card):
    name = "<b>[x](y)|\n# z"
    card = render_card({"id2label": {0: name, 1: "ok"}}, results=[{"corpus": name, "metric": "AUC", "value": 1}])
    assert card.text.count(r"&lt;b&gt;\[x\](y)\| # z") == 2


def test_add_results_replaces_those_of_the_same_corpus(render_card, tmp_path):
    render_card(results=[{"corpus": corpus, "metric": "AUC", "value": 0.5} for corpus in "AB"])
    card = ModelCard.load(add_results(tmp_path, [{"corpus": "B", "metric": "AUC", "value": 0.75}]))
    assert {result.dataset_name: result.metric_value for result in card.data.eval_results} == {"A": 0.5, "B": 0.75}


def test_directory_without_a_record_gets_a_card(render_card, tmp_path):
    render_card()
    (tmp_path / "run.json").unlink()
    assert "without a record of its training" in write_card(tmp_path).read_text()
