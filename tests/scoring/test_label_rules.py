"""`label_parents` and `secondary_labels`, in torch and in NumPy."""

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from hf_abuse import CnnGruAttConfig, CnnGruAttForSequenceClassification, InputError
from hf_abuse.labels import LabelSchema

# A child precedes its parent and `abusive` is last, so that neither column order nor a tie decides a result.
NAMES = ["target_race", "profanity", "hate", "insult", "not_abusive", "abusive"]
RULES = {
    "flag_labels": ["abusive"],
    "complement_label": "not_abusive",
    "label_parents": {"target_race": "hate", "hate": "abusive", "insult": "abusive"},
    "secondary_labels": ["profanity"],
}
SHORT_IDS = torch.tensor([[0, 5, 6, 2]])
LONG_IDS = torch.arange(40)[None] % 9


def build_model(names=NAMES, **changes):
    options = {"problem_type": "multi_label_classification", "length_penalty": 0.5, **RULES, **changes}
    config = CnnGruAttConfig(
        vocab_size=9, embedding_size=4, filters=3, window_size=12, id2label=dict(enumerate(names)), **options
    )
    return CnnGruAttForSequenceClassification(config).eval()


def get_schema(model):
    return LabelSchema.from_config(
        model.config.to_dict() | {"id2label": {str(index): name for index, name in model.config.id2label.items()}}
    )


def set_window_logits(model, logits):
    model.calibration.scale.zero_()
    model.calibration.shift.copy_(torch.as_tensor(logits))


MODEL = build_model()


@settings(derandomize=True, deadline=None, max_examples=150)
@given(arrays(np.float32, len(NAMES), elements=st.integers(-400, 400).map(lambda value: value / 8)), st.booleans())
@torch.no_grad()
def test_rules_hold_after_float32_sigmoid_and_match_numpy(window_logits, is_long):
    set_window_logits(MODEL, window_logits)
    input_ids = LONG_IDS if is_long else SHORT_IDS
    logits, uncapped = MODEL(input_ids).logits, MODEL(input_ids, cap_logits=False).logits
    np.testing.assert_array_equal(get_schema(MODEL).apply_label_rules(uncapped.numpy()), logits.numpy())

    scores = dict(zip(NAMES, logits[0].sigmoid().tolist(), strict=True))
    assert scores["target_race"] <= scores["hate"] <= scores["abusive"] >= scores["insult"]
    assert logits[0, -1] == uncapped[0, -1]
    if scores["abusive"] != 0.5:
        assert (max(scores, key=scores.get) == "abusive") == (scores["abusive"] > 0.5)
    if scores["abusive"] < 0.5:
        assert logits[0, 1] == uncapped[0, 1]


def test_loss_and_training_logits_are_not_capped():
    model, labels = build_model(), torch.ones(1, len(NAMES))
    set_window_logits(model, [5.0, 5.0, 5.0, 5.0, -1.0, 1.0])
    uncapped = model(SHORT_IDS, cap_logits=False).logits
    output = model(SHORT_IDS, labels=labels)
    assert output.logits.max() == 1
    assert output.loss == model.compute_loss(uncapped, labels)
    torch.testing.assert_close(model.train()(SHORT_IDS).logits, uncapped)


@pytest.mark.parametrize(
    ("names", "changes"),
    [
        (["spam", "ham", "other"], {}),
        (["hate", "profanity", "abusive"], {"problem_type": "single_label_classification"}),
    ],
)
def test_rules_are_ignored_for_replaced_labels(names, changes):
    model, logits = build_model(names, **changes), np.array([[3, 2, 1]], np.float32)
    set_window_logits(model, logits[0])
    np.testing.assert_array_equal(model(SHORT_IDS).logits.detach(), logits)
    np.testing.assert_array_equal(get_schema(model).apply_label_rules(logits), logits)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"label_parents": {"hate": "insult", "insult": "hate"}}, "cycle"),
        ({"secondary_labels": ["hate"]}, "must not contain a parent"),
    ],
)
def test_invalid_rules_raise_input_error(changes, message):
    with pytest.raises(InputError, match=message):
        get_schema(build_model(**changes))
