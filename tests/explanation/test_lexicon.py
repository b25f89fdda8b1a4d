import csv
import io
import tracemalloc

import pytest
from helpers.cli import run_cli
from helpers.datasets import ABUSIVE_WORDS

from hf_abuse.explanation import lexicon
from hf_abuse.explanation.attention import PhraseWeights


def build_phrase_weights(flagged, word_count, word, attention):
    """Return a text in which `word` has `attention`, and the other words share the rest."""
    other_words = [("the", (1 - attention) / (word_count - 1))] * (word_count - 1)
    return PhraseWeights(flagged, [(1, [(word, attention), *other_words])])


@pytest.mark.parametrize(
    ("fixture_name", "expected_widths"), [("crab_model_directory", {"1"}), ("cnn_gru_model_directory", {"1", "2", "3"})]
)
def test_lexicon_command_lists_abusive_words(
    request, labelled_csv_path, tmp_path, capfd, fixture_name, expected_widths
):
    options = ["--model", request.getfixturevalue(fixture_name), "--top", 3, "--min-count", 2]
    capfd.readouterr()
    assert run_cli("lexicon", labelled_csv_path, *options, "--plot", tmp_path / "plot.png") == 0
    rows = list(csv.DictReader(io.StringIO(capfd.readouterr().out)))
    assert {row["n"] for row in rows} == expected_widths
    assert {row["phrase"] for row in rows if (row["kind"], row["n"]) == ("inherent", "1")} == set(ABUSIVE_WORDS)
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("max_phrases", [2, 1000])
def test_lexicon_corrects_for_length_and_applies_min_count(monkeypatch, max_phrases):
    monkeypatch.setattr(lexicon, "MAX_IN_MEMORY_PHRASES", max_phrases)
    arguments = [
        *[(True, 4, "always", 1), (True, 40, "always", 1), (True, 2, "short", 0.5), (True, 9, "depends", 1)] * 5,
        *[(False, 9, "depends", 0.01)] * 2,
        *[(False, 9, "lovely", 1)] * 12,
        *[(True, 9, "", 1)] * 5,
        (True, 9, "rare", 1),
    ]
    result = lexicon.build_lexicon((build_phrase_weights(*item) for item in arguments), top=1, min_count=5)
    assert result.inherent == [(1, "always", 10, 1, 0, 1)]
    assert [phrase.phrase for phrase in result.context_dependent] == ["depends"]
    means = {phrase.phrase: phrase.mean for phrase in result.candidates}
    assert means["short"] == 0
    assert not {"rare", "lovely", ""} & means.keys()


def test_memory_does_not_grow_with_phrase_count(monkeypatch):
    monkeypatch.setattr(lexicon, "MAX_IN_MEMORY_PHRASES", 500)
    monkeypatch.setattr(lexicon, "MAX_CANDIDATES", 500)

    def measure_peak_bytes(phrase_count):
        tracemalloc.start()
        lexicon.build_lexicon(
            (build_phrase_weights(True, 2, str(index), 1) for index in range(phrase_count)), min_count=1
        )
        peak_bytes = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak_bytes

    assert measure_peak_bytes(10_000) < 1.5 * measure_peak_bytes(1_000)
