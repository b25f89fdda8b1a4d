import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
import pytest
from helpers.cli import run_cli
from helpers.datasets import generate_labelled_texts
from helpers.training import save_external_teacher, write_labelled_csv
from tokenizers import Tokenizer, normalizers

from hf_abuse import Classifier
from hf_abuse.labels import LabelSchema
from hf_abuse.training.teachers.cache import CachedTeacher
from hf_abuse.training.teachers.model import load_teacher
from hf_abuse.training.teachers.targets import predict_targets


@dataclass
class LengthTeacher:
    """Scores a text by its length, and records the texts that it scores."""

    digest: str
    scored_texts: list[str] = field(default_factory=list)
    label_schema = LabelSchema(("abusive",), multi_label=True)

    def predict_probabilities(self, texts):
        self.scored_texts += texts
        time.sleep(0.01)
        return np.reshape([len(text) / 8 for text in texts], (-1, 1))


def test_cache_scores_each_text_once_for_each_teacher():
    teacher, other_teacher = LengthTeacher("first"), LengthTeacher("second")
    assert CachedTeacher(teacher).predict_probabilities(["bb", "a", "bb"]).tolist() == [[0.25], [0.125], [0.25]]
    assert CachedTeacher(teacher).predict_probabilities(["cccc", "a"]).tolist() == [[0.5], [0.125]]
    assert teacher.scored_texts == ["a", "bb", "cccc"]
    CachedTeacher(other_teacher).predict_probabilities(["a"])
    assert other_teacher.scored_texts == ["a"]


def test_concurrent_callers_score_each_text_once():
    teacher, texts = LengthTeacher("shared"), list(map(str, range(5000)))
    with ThreadPoolExecutor(2) as executor:
        first, second = executor.map(lambda _: CachedTeacher(teacher).predict_probabilities(texts), range(2))
    np.testing.assert_equal(first, second)
    assert sorted(teacher.scored_texts) == sorted(texts)


def test_truncation_keeps_text_that_is_written_without_spaces():
    texts = ["word " * 20, "@user " + "字" * 100, "short text"]
    examples = predict_targets(LengthTeacher("truncation"), texts, ("abusive",), max_length=8)
    assert examples.texts == ["word " * 5 + "word", "@user " + "字" * 26, "short text"]


def test_teacher_digest_covers_external_weights_and_options(tmp_path):
    def get_digest(max_length=30, **options):
        return load_teacher(str(tmp_path), {}, max_length=max_length, **options).digest

    save_external_teacher(tmp_path)
    digests = [get_digest(), get_digest(max_length=20), get_digest(multi_label=True)]
    assert get_digest() == digests[0]
    save_external_teacher(tmp_path)
    assert len({*digests, get_digest()}) == 4


def test_teacher_digest_covers_the_tokenizer(crab_model_directory, tmp_path):
    path = shutil.copytree(crab_model_directory, tmp_path / "copy") / "tokenizer.json"
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.normalizer = normalizers.Replace("clown", "garden")
    tokenizer.save(str(path))
    original, modified = (
        load_teacher(str(directory), {}, max_length=30).predict_probabilities(["the clown"])
        for directory in (crab_model_directory, path.parent)
    )
    assert original.argmax() != modified.argmax()


@pytest.mark.parametrize("source_flag", ["--unlabelled_file", "--train_file"])
def test_student_reproduces_the_teachers_labels(crab_model_directory, encoder_directory, tmp_path, source_flag):
    """The file's labels are inverted, and have no weight."""
    path = write_labelled_csv(tmp_path / "in.csv", 300, 5, {"abusive": "ok", "ok": "abusive"})
    flags = ["--recipe", "cnn-gru-att", "--encoder", encoder_directory, "--learning_rate", 1e-2, "--max_steps", 80]
    flags += ["--model_config", "{embedding_size: 24, filters: 16, gru_units: [8, 7, 6]}", "--save_strategy", "no"]
    flags += ["--distill_from", crab_model_directory, "--label_weight", 0]
    assert run_cli("train", source_flag, path, "--output_dir", tmp_path / "out", *flags) == 0
    texts = [text for text, _ in generate_labelled_texts(60, seed=8)]
    student_labels, teacher_labels = (
        np.array([prediction.label for prediction in Classifier.from_pretrained(directory).predict(texts)])
        for directory in (tmp_path / "out", crab_model_directory)
    )
    assert np.mean(student_labels == teacher_labels) > 0.9
    assert "model-labelled" in (tmp_path / "out/README.md").read_text()
