import random
import re

import numpy as np
import pytest
from helpers.datasets import ABUSIVE_WORDS, generate_labelled_texts
from hypothesis import given, settings
from hypothesis import strategies as st

from hf_abuse import InputError
from hf_abuse.data.splits import compute_duplicate_key
from hf_abuse.training import Examples, generate_examples
from hf_abuse.training.augmentation.registry import AUGMENTATIONS, UNLABELLED_AUGMENTATIONS
from hf_abuse.training.augmentation.templates import expand_template

LABELS = ("abusive", "hate", "insult", "threat", "profanity")


def build_examples(rows, labels=LABELS):
    """Each row is a text and its positive labels."""
    return Examples.from_rows(
        [(text, {label: label in positives for label in labels}) for text, positives in rows], labels
    )


@pytest.mark.parametrize("name", UNLABELLED_AUGMENTATIONS)
def test_recombined_texts_are_new_and_use_only_source_words(name):
    texts = [f"{text}. {text[::-1]} and so on" for text, _ in generate_labelled_texts(100)] + ["", " ", "word"]
    generated = generate_examples(build_examples((text, ()) for text in texts), {name: 2}, seed=0)
    assert np.isnan(generated.targets).all()
    assert len(set(generated.texts) - set(texts)) > len(texts)
    assert set(" ".join(generated.texts).split()) <= set(" ".join(texts).split())


def test_concatenation_has_the_target_of_its_abusive_part():
    examples = build_examples((text, [label]) for text, label in generate_labelled_texts(200))
    generated = generate_examples(examples, {"buried": 0.5}, seed=0)
    assert len(generated) == 100
    expected = [any(word in text for word in ABUSIVE_WORDS) for text in generated.texts]
    assert generated.get_column("abusive").tolist() == expected
    assert 0.3 < np.mean(expected) < 0.7


@pytest.mark.parametrize("name", ["contrasts", "written"])
def test_template_sentences_are_expanded_consistent_and_seeded(name):
    examples = build_examples([("good day", ())])
    generated = generate_examples(examples, {name: 5000}, seed=0)
    assert not [text for text in generated.texts if set(text) & set("{}<>|")]
    subtypes = generated.reindex_labels(("hate", "insult", "threat")).targets
    assert (np.nanmax(subtypes, 1) <= generated.get_column("abusive")).all()
    assert 0.4 < generated.get_column("abusive").mean() < 0.6
    assert generated.texts == generate_examples(examples, {name: 5000}, seed=0).texts

    held_out_keys = set(map(compute_duplicate_key, generated.texts[:100]))
    filtered = generate_examples(examples, {name: 5000}, 0, held_out_keys)
    assert held_out_keys.isdisjoint(map(compute_duplicate_key, filtered.texts))


@settings(derandomize=True, max_examples=5, deadline=None)
@given(st.permutations([*LABELS, "target_race"]))
def test_targets_do_not_depend_on_column_order_or_on_additional_columns(labels):
    examples = build_examples((f"{text} for women", [label]) for text, label in generate_labelled_texts(40))
    ratios = dict.fromkeys(AUGMENTATIONS, 0.5)
    expected = generate_examples(examples, ratios, seed=0)
    generated = generate_examples(examples.reindex_labels(tuple(labels)), ratios, seed=0)
    assert generated.texts == expected.texts
    np.testing.assert_equal(generated.reindex_labels(LABELS).targets, expected.targets)
    assert not (generated.get_column("target_race") > 0).any()


@pytest.mark.parametrize("template", ["love you <3", "a {b", "<group> {"])
def test_unclosed_template_raises_input_error(template):
    with pytest.raises(InputError, match="starts no choice or slot"):
        expand_template(template, random.Random(0))


def test_obfuscation_prefers_the_most_abusive_word():
    examples = build_examples([("that clown again", ["abusive"]), ("that song again", ())] * 9)
    generated = generate_examples(examples, {"disguised": 30}, seed=0)
    texts = generated.select(generated.get_column("abusive") == 1).texts
    assert sum("clown" not in text for text in texts) > 3 * sum("again" not in text for text in texts) > 0


def test_rare_token_insertion_preserves_targets():
    generated = generate_examples(build_examples([("you clown", LABELS)]), {"unfamiliar": 200}, seed=0)
    assert generated.targets.tolist() == [["you clown" in text] * 5 for text in generated.texts]
    assert len(set(generated.texts)) > 190


def test_identity_insertion_preserves_targets():
    examples = build_examples([("what a great guy", ()), ("you clown", ["abusive", "insult"])])
    generated = generate_examples(examples, {"identities": 50}, seed=0)
    assert not set(generated.texts) & set(examples.texts)
    assert generated.targets.tolist() == [examples.targets[int("clown" in text)].tolist() for text in generated.texts]


def test_profanity_insertion_sets_only_profanity():
    generated = generate_examples(build_examples([("what a great guy", ())]), {"swearing": 1}, seed=0)
    assert generated.get_targets(0) == dict.fromkeys(LABELS, 0) | {"profanity": 1}


def test_group_substitution_preserves_targets():
    texts = ["refugees are clowns", "my gay man friend waved", "white women wave", "gays and Jews wave", "men wave"]
    examples = Examples.from_classes(texts, range(5), LABELS)
    generated = generate_examples(examples, {"regrouped": 40}, seed=0)
    assert generated.targets.argmax(1).tolist() == ["clowns" not in text for text in generated.texts]
    assert all(re.fullmatch(r".+ are clowns|my .+ man friend waved", text) for text in generated.texts)
    assert len(set(generated.texts)) > 50
