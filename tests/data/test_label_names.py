import pytest

from hf_abuse.data.label_names import infer_flag_labels, resolve_flag_labels
from hf_abuse.errors import ArgumentError


@pytest.mark.parametrize(
    ("harmless", "abusive"),
    [
        (["noHate"], ["hate"]),
        (["NOT_HATE", "nothate", "No-Hate", "hate-free"], ["HateSpeech"]),
        (["NonToxic", "not toxic", "isClean"], ["severe_toxic", "isToxic"]),
        (["NOT"], ["OFF"]),
        (["compliant", "innocent", "publish", "ham"], ["non-compliant", "deny", "declined"]),
        (["NAG"], ["CAG", "OAG"]),
        (["0"], ["1"]),
        (["FALSE"], ["TRUE"]),
        (["approved"], ["not approved"]),
        (["not_toxic"], ["not not_toxic"]),
        (["Keep", "unflagged", "no violation"], ["Remove", "doxxing", "unsafe", "inappropriate"]),
        (["normal", "spam"], ["abusive", "hateful"]),
        (["neither"], ["hate_speech", "offensive_language"]),
        (["none"], ["racism", "sexism", "Harassment/Bullying", "sexual harassment", "islamophobia"]),
    ],
)
def test_unambiguous_names_are_inferred_in_any_case_convention(harmless, abusive):
    assert infer_flag_labels([*harmless, *abusive]) == abusive


@pytest.mark.parametrize(
    "name",
    [
        *("pending", "unsure", "skip", "n/a", "praise", "positive", "negative", "nonconsensual", "other", "unknown"),
        *("not sure", "notReviewed", "no label", "anti-hate", "counter_hate", "maybe toxic", "toxic?", "-1", "2"),
        *("notice", "banter", "whatever", "UNT"),
    ],
)
def test_one_ambiguous_class_prevents_inference(name):
    assert infer_flag_labels(["ok", "toxic", name]) == []
    assert infer_flag_labels(["ok", name]) == []


def test_ambiguous_column_of_multi_label_data_is_not_a_flag_label():
    assert infer_flag_labels(["toxic", "obscene", "identity_attack", "female"], multi_label=True) == [
        "toxic",
        "identity_attack",
    ]


def test_explicit_flag_labels_match_in_any_letter_case():
    assert resolve_flag_labels(["ok", "Pending"], ["pending"]) == ["Pending"]


@pytest.mark.parametrize("flag_labels", [[], ["toxic"]])
def test_unresolved_flag_labels_raise_argument_error(flag_labels):
    with pytest.raises(ArgumentError, match="'ok', 'pending'") as raised:
        resolve_flag_labels(["ok", "pending"], flag_labels)
    assert raised.value.parameter == "flag_labels"
