"""Model directories that earlier releases saved must load completely, and give the scores that they gave then."""

import json
import tarfile
from pathlib import Path

import pytest
from transformers import AutoModelForSequenceClassification, pipeline

from hf_abuse import Classifier
from hf_abuse.artifacts.fingerprint import is_graph_current
from hf_abuse.artifacts.model_directory import FORMAT_VERSION
from hf_abuse.export.model_card import write_card
from hf_abuse.models import ARCHITECTURES


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_saved_models_reproduce_their_scores(version, tmp_path):
    with tarfile.open(Path(__file__).with_name(f"format-{version}.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    model_types = set()
    for name, scores_by_text in json.loads((tmp_path / "scores.json").read_bytes()).items():
        model_directory = tmp_path / name
        model, loading_info = AutoModelForSequenceClassification.from_pretrained(
            model_directory, output_loading_info=True
        )
        assert not any(loading_info.values())
        assert is_graph_current(model_directory)
        assert "## Results" in write_card(model_directory).read_text()
        model_types.add(model.config.model_type)
        classify = pipeline("text-classification", str(model_directory))
        predictions = Classifier.from_pretrained(model_directory).predict(list(scores_by_text))
        for prediction, (text, expected) in zip(predictions, scores_by_text.items(), strict=True):
            pipeline_scores = {item["label"]: item["score"] for item in classify(text, top_k=None)}
            assert pipeline_scores == pytest.approx(expected, abs=1e-5)
            assert prediction.scores == pytest.approx(expected, abs=0.02)
    assert version < FORMAT_VERSION or model_types == ARCHITECTURES.keys()
