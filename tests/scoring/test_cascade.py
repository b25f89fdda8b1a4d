import json
import pickle

import numpy as np
import pyarrow.parquet as pq
import pytest
from helpers.cli import ROOT, run_cli
from helpers.datasets import generate_labelled_texts, write_csv
from helpers.scores import to_score_matrix

import hf_abuse
from hf_abuse import Classifier, InputError
from hf_abuse.classifier import CascadeClassifier
from hf_abuse.external import load_text_classifier
from hf_abuse.scoring.cascade import CascadeBounds

TEXTS = [json.loads(line)["text"] for line in (ROOT / "tests/behaviour.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture(scope="module")
def cascade():
    return load_text_classifier("cascade", device="cpu")


def test_each_text_gets_the_result_of_the_model_that_decides_it(cascade):
    fast, default = Classifier(cascade.first_scorer, {}), Classifier(cascade.scorer, {})
    flag_scores = np.array(fast.label_schema.get_flag_scores(fast.predict(TEXTS)))
    lower, upper = np.quantile(flag_scores, [0.3, 0.7])
    classifier = CascadeClassifier(fast.scorer, default.scorer, CascadeBounds(lower, upper), {})
    deciders = [default if lower <= score < upper else fast for score in flag_scores]
    expected = [decider.explain(text)[0] for decider, text in zip(deciders, TEXTS, strict=True)]
    assert set(deciders) == {fast, default}

    explanations = classifier.explain(TEXTS)
    for results in (classifier.predict(TEXTS), explanations, [classifier.predict(text)[0] for text in TEXTS]):
        np.testing.assert_allclose(to_score_matrix(results), to_score_matrix(expected), atol=1e-5)
    assert [len(result.spans) for result in explanations] == [len(result.spans) for result in expected]
    assert classifier.model_digest not in (cascade.model_digest, fast.model_digest, default.model_digest)


def test_empty_input_gives_empty_output(cascade):
    assert cascade.predict([]) == cascade.explain([]) == []


def test_cascade_pickles_as_its_name(cascade):
    pickled = pickle.dumps(cascade)
    assert len(pickled) < 1000
    assert pickle.loads(pickled).predict(TEXTS) == cascade.predict(TEXTS)


def test_bulk_scoring_and_evaluation_accept_the_cascade(tmp_path, capfd):
    flags = ["--model", "cascade", "--device", "cpu"]
    input_path = write_csv(tmp_path / "input/posts.csv", [("text", "label"), *generate_labelled_texts(20)])
    assert run_cli("score", input_path.parent, *flags, "--output", f"{tmp_path}/parts/") == 0
    assert sum(pq.read_metadata(path).num_rows for path in (tmp_path / "parts").glob("*.parquet")) == 20
    capfd.readouterr()
    assert run_cli("evaluate", input_path, *flags, "--format", "json") == 0
    assert json.loads(capfd.readouterr().out)["auc"] > 0.5


def test_operations_that_need_a_directory_raise(capfd):
    with pytest.raises(InputError, match="no model directory"):
        hf_abuse.model_path("cascade")
    assert run_cli("export", "cascade") == 2
    assert "no model directory" in capfd.readouterr().err
