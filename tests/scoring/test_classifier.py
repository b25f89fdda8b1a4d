import json
import os
import pickle
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest
import torch
from helpers.cli import run_cli, run_python
from helpers.datasets import generate_labelled_texts
from helpers.scores import to_score_matrix
from transformers import AutoModelForSequenceClassification

from hf_abuse import Classifier, InputError
from hf_abuse.artifacts.fingerprint import is_graph_current

TEXTS = [text for text, _ in generate_labelled_texts(40, seed=9)]


@pytest.fixture(scope="module")
def classifier(crab_model_directory):
    return Classifier.from_pretrained(crab_model_directory, threads=3, device="cpu")


@pytest.fixture
def model_copy(crab_model_directory, tmp_path):
    return shutil.copytree(crab_model_directory, tmp_path / "model")


def update_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def add_cached_snapshot(model_directory, cache_directory, revision, commit):
    """Store a model as the Hub cache does: a snapshot of symbolic links to blobs."""
    repository = cache_directory / "models--team--model"
    for directory in ("refs", f"snapshots/{commit}"):
        (repository / directory).mkdir(parents=True, exist_ok=True)
    (repository / "refs" / revision).write_text(commit)
    for index, path in enumerate(sorted(model_directory.iterdir())):
        blob_path = repository / "blobs" / f"{commit}-{index}"
        blob_path.parent.mkdir(exist_ok=True)
        shutil.copy(path, blob_path)
        (repository / "snapshots" / commit / path.name).symlink_to(f"../../blobs/{blob_path.name}")
    return repository / "snapshots" / commit


def test_score_is_independent_of_batch_and_thread(classifier, crab_model_directory):
    other_texts = [f"{first} {second}" for first in TEXTS for second in TEXTS]
    expected = classifier.predict(other_texts + TEXTS)[-len(TEXTS) :]
    with ThreadPoolExecutor(4) as executor:
        assert [prediction for (prediction,) in executor.map(classifier.predict, TEXTS)] == expected
    assert Classifier.from_pretrained(crab_model_directory, threads=1, device="cpu").predict(iter(TEXTS)) == expected


def test_equal_windows_run_once(classifier):
    texts, backend = [TEXTS[0], TEXTS[1], TEXTS[0]], classifier.scorer.backend
    with patch.object(backend, "run", wraps=backend.run) as run:
        (batch,) = classifier.scorer.score_texts(texts, return_token_weights=True)
    assert sum(len(call.args[0]) for call in run.call_args_list) == 2
    for text, logits, weights in zip(texts, batch.logits, batch.token_weights, strict=True):
        (expected,) = classifier.scorer.score_texts([text], return_token_weights=True)
        assert logits == pytest.approx(expected.logits[0])
        assert weights == pytest.approx(expected.token_weights[0], abs=1e-6)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_forked_process_does_not_wait_for_the_parents_threads(classifier):
    expected = classifier.predict(TEXTS)
    if (process_id := os.fork()) == 0:
        signal.alarm(20)
        os._exit(classifier.predict(TEXTS) != expected)
    assert os.waitpid(process_id, 0)[1] == 0


def test_unusual_texts_get_finite_scores(classifier):
    assert classifier.predict([]) == []
    assert np.isfinite(to_score_matrix(classifier.predict(["", " ", "a\ud800b", "\x00", "[SEP]", "x" * 100_000]))).all()
    assert classifier.scorer.tokenizer.encode("[SEP]").tokens.count("[SEP]") == 1


@pytest.mark.parametrize(
    ("text", "message"), [("x" * 100_001, "100,001 characters"), (None, "NoneType")], ids=["long", "none"]
)
def test_invalid_text_raises_with_its_index(classifier, text, message):
    with pytest.raises(InputError, match=rf"texts\[1\].*{message}"):
        classifier.predict(["fine", text])


@pytest.mark.parametrize("method_name", ["predict", "explain", "find_unsupported_languages"])
@pytest.mark.parametrize("texts", [{"text": TEXTS}, pd.DataFrame({"text": TEXTS})], ids=["dict", "frame"])
def test_table_raises_instead_of_scoring_column_names(classifier, method_name, texts):
    with pytest.raises(InputError, match="column names"):
        getattr(classifier, method_name)(texts)


@pytest.mark.parametrize("dtype", [object, "str", "string[pyarrow]", "category"])
def test_predict_series_keeps_nulls_order_and_index(classifier, dtype):
    texts = pd.Series([TEXTS[0], None, TEXTS[1], np.nan, ""], index=[7, 7, "columns", 3, 0], dtype=dtype)
    frame, expected = classifier.predict_series(texts), classifier.predict([TEXTS[0], TEXTS[1], ""])
    assert frame.index.equals(texts.index)
    assert frame.iloc[[1, 3]].isna().all(axis=None)
    scored = frame.iloc[[0, 2, 4]]
    assert scored.label.tolist() == [prediction.label for prediction in expected]
    assert scored.flagged.tolist() == [prediction.flagged for prediction in expected]
    score_columns = [f"score_{name}" for name in classifier.label_schema.names]
    np.testing.assert_array_equal(scored[score_columns], to_score_matrix(expected))


@pytest.mark.parametrize("values", [[], [np.nan, np.nan]], ids=["empty", "null"])
def test_predict_series_without_texts_has_the_same_dtypes(classifier, values):
    frame = classifier.predict_series(pd.Series(values))
    assert len(frame) == len(values)
    assert frame.dtypes.equals(classifier.predict_series(pd.Series(TEXTS[:1])).dtypes)


def test_predict_series_names_the_position_of_an_invalid_value(classifier):
    with pytest.raises(InputError, match=r"texts\[2\].*int"):
        classifier.predict_series(pd.Series(["fine", None, 42]))


def test_languages_come_from_the_config(classifier, model_copy):
    texts = ["The garden looks good today.", "Kiitos paljon avustasi, puutarha näyttää tänään todella hyvältä."]
    assert classifier.languages == ()
    assert classifier.find_unsupported_languages(texts) == [None, None]
    update_json(model_copy / "config.json", languages=["en"])
    english_classifier = Classifier.from_pretrained(model_copy)
    assert english_classifier.languages == ("en",)
    assert english_classifier.find_unsupported_languages(texts) == [None, "fi"]
    assert english_classifier.predict_series(pd.Series(texts)).unsupported_language.tolist() == [pd.NA, "fi"]


def test_stale_graph_is_not_used_until_exported(classifier, model_copy):
    original_scores = to_score_matrix(classifier.predict(TEXTS))
    model = AutoModelForSequenceClassification.from_pretrained(model_copy)
    model.calibration.scale.neg_()
    model.save_pretrained(model_copy)
    scores = to_score_matrix(Classifier.from_pretrained(model_copy).predict(TEXTS))
    np.testing.assert_allclose(scores, 1 - original_scores, atol=0.01)
    with pytest.raises(InputError, match="hf-abuse export"):
        Classifier.from_pretrained(model_copy, backend="onnx")

    assert run_cli("export", model_copy) == 0
    code = """
import hf_abuse, sys
label = hf_abuse.Classifier.from_pretrained(sys.argv[1], device="cpu").predict("clown")[0].label
print(label, "torch" in sys.modules, "transformers" in sys.modules)
"""
    assert run_python(code, model_copy).split() == ["ok", "False", "False"]


@pytest.mark.parametrize(
    ("options", "dtype", "tolerance"),
    [({"backend": "torch"}, torch.float32, 0.01), ({"dtype": torch.bfloat16}, torch.bfloat16, 0.1)],
)
def test_torch_backend_agrees_with_onnx(classifier, crab_model_directory, options, dtype, tolerance):
    thread_count = torch.get_num_threads()
    torch_classifier = Classifier.from_pretrained(crab_model_directory, device="cpu", threads=2, **options)
    assert torch_classifier.scorer.backend.model.dtype == dtype
    scores = to_score_matrix(torch_classifier.predict(TEXTS))
    np.testing.assert_allclose(scores, to_score_matrix(classifier.predict(TEXTS)), atol=tolerance)
    assert torch.get_num_threads() == thread_count


@pytest.mark.parametrize(
    ("options", "parameter"),
    [
        ({"threads": 0}, "threads"),
        ({"backend": "openvino"}, "backend"),
        ({"backend": "onnx", "dtype": "float16"}, "backend"),
        ({"dtype": "int8"}, "dtype"),
        ({"device": "abacus"}, "device"),
    ],
)
def test_invalid_option_raises_with_its_name(crab_model_directory, options, parameter):
    with pytest.raises(InputError, match=f"`{parameter}`"):
        Classifier.from_pretrained(crab_model_directory, **options)


def test_flag_threshold_decides_flag_and_label(classifier, model_copy):
    flag_scores = classifier.label_schema.get_flag_scores(classifier.predict(TEXTS))
    for threshold in np.quantile(flag_scores, [0.25, 0.75]):
        update_json(model_copy / "config.json", flag_threshold=threshold)
        predictions = Classifier.from_pretrained(model_copy, device="cpu").predict(TEXTS)
        expected = [score >= threshold for score in flag_scores]
        assert [prediction.flagged for prediction in predictions] == expected
        assert [prediction.label == "abusive" for prediction in predictions] == expected


@pytest.mark.parametrize("threshold", [70, -0.1, "0.5", True, None, float("nan")])
def test_invalid_flag_threshold_raises(model_copy, threshold):
    update_json(model_copy / "config.json", flag_threshold=threshold)
    with pytest.raises(InputError, match="flag_threshold must be a number from 0 to 1"):
        Classifier.from_pretrained(model_copy)


@pytest.mark.parametrize(("key", "value"), [("languages", "en"), ("flag_labels", "abusive"), ("window_size", "128")])
def test_config_value_of_the_wrong_type_raises(model_copy, key, value):
    update_json(model_copy / "config.json", **{key: value})
    with pytest.raises(InputError, match=f"{key} in .*config.json must be .*, got '{value}'"):
        Classifier.from_pretrained(model_copy)


def test_tokenizer_change_alters_the_digest_but_keeps_the_graph(classifier, model_copy):
    pickled = pickle.dumps(Classifier.from_pretrained(model_copy))
    update_json(model_copy / "tokenizer.json", normalizer=None)
    assert Classifier.from_pretrained(model_copy).model_digest != classifier.model_digest
    assert is_graph_current(model_copy)
    with pytest.raises(InputError, match="not the model that was pickled"):
        pickle.loads(pickled)


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_truncated_download_raises_with_the_blob_to_delete(model_copy, tmp_path, name):
    (model_copy / name).write_bytes((model_copy / name).read_bytes()[:100])
    snapshot = add_cached_snapshot(model_copy, tmp_path, "main", "a" * 40)
    with pytest.raises(InputError, match=f"{name} is damaged.*{(snapshot / name).resolve()}"):
        Classifier.from_pretrained("team/model", cache_dir=tmp_path)


def test_unusable_model_raises_with_the_cause(model_copy, encoder_directory):
    update_json(model_copy / "config.json", format_version=99)
    causes = {
        model_copy: "newer",
        encoder_directory: "not one of",
        "./no/such": "not a directory",
        "typo": "not a directory",
        "team/missing": "the Hub did not supply it",
    }
    for model, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            Classifier.from_pretrained(model)


def test_hub_revision_loads_from_cache_dir_and_pickles_without_the_token(classifier, model_copy, tmp_path):
    add_cached_snapshot(model_copy, tmp_path, "main", "a" * 40)
    update_json(model_copy / "config.json", flag_threshold=0.0)
    add_cached_snapshot(model_copy, tmp_path, "dev", "b" * 40)
    options = {"cache_dir": tmp_path, "local_files_only": True, "token": "secret-token", "device": "cpu"}
    assert Classifier.from_pretrained("team/model", **options).predict(TEXTS) == classifier.predict(TEXTS)

    pickled = pickle.dumps(Classifier.from_pretrained("team/model", revision="dev", **options))
    assert b"secret-token" not in pickled
    Path(tmp_path, "models--team--model/refs/dev").write_text("a" * 40)  # the branch moves; the pickle names the commit
    assert pickle.loads(pickled).label_schema.flag_threshold == 0
