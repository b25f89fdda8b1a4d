"""Runs the pandas and Spark examples of docs/bulk.md."""

import re
import sys

import pytest
from helpers.cli import ROOT

from hf_abuse import Classifier


def run_example(heading):
    """Run the first example under `heading`, and return its variables."""
    page = (ROOT / "docs/bulk.md").read_text()
    variables = {"__name__": "example"}
    exec(re.search(rf"^## {heading}$.*?^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)[1], variables)
    return variables


def assert_matches_predict(first, null, last):
    predictions = Classifier.from_pretrained("default", device="cpu").predict([first["text"], last["text"]])
    assert [row["flagged"] for row in (first, last)] == [prediction.flagged for prediction in predictions]
    expected_scores = [prediction.scores["abusive"] for prediction in predictions]
    assert [row["score_abusive"] for row in (first, last)] == pytest.approx(expected_scores, abs=1e-4)
    assert (null["id"], null["flagged"], null["score_abusive"]) == (2, None, None)


def test_pandas_example_keeps_nulls_and_row_order():
    scored = run_example("pandas")["scored"]
    assert_matches_predict(*scored.astype(object).where(scored.notna(), None).to_dict("records"))


def test_spark_example_keeps_nulls(monkeypatch):
    pytest.importorskip("pyspark")
    monkeypatch.setenv("PYSPARK_PYTHON", sys.executable)
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    monkeypatch.setenv("PYSPARK_SUBMIT_ARGS", "--master local[1] --conf spark.ui.enabled=false pyspark-shell")
    variables = run_example("Spark")
    with variables["spark"]:
        assert_matches_predict(*variables["scored"].orderBy("id").collect())
