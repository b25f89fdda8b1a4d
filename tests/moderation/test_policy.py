import json
import re

import pytest
from helpers.keyword_model import build_keyword_classifier

from hf_abuse import InputError, Moderator
from hf_abuse.moderation import Policy, Thresholds, load_policy


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        ("threshold: {}", "Unknown policy key threshold."),
        ("thresholds: [abusive]", "key thresholds must be a mapping"),
        ("thresholds: {abusive: 0.5}", "key thresholds.abusive must be a mapping"),
        ("thresholds: {abusive: {}}", "thresholds.abusive must set review"),
        ("thresholds: {abusive: {delete: 0.5}}", "thresholds.abusive.delete"),
        ("thresholds: {abusive: {block: 90}}", "thresholds.abusive.block must be a number"),
        ("thresholds: {abusive: {review: nan}}", "thresholds.abusive.review must be a number"),
        ("thresholds: {abusive: {review: true}}", "thresholds.abusive.review must be a number"),
        ("thresholds: {abusive: {review: 0.9, block: 0.5}}", "thresholds.abusive.review (0.9) must not exceed"),
        ("thresholds: {toxicity: {block: 0.5}}", "thresholds.toxicity is not an output"),
        ("thresholds: {abusive: {block: 0.5}, Abusive: {block: 0.6}}", "abusive is given 2 times"),
        ("mask: [swearing]", "mask.swearing is not an output"),
        ("blocklist: word", "key blocklist must be a list"),
        ("blocklist: [word, '']", "blocklist[1]"),
        ("allowlist: [{a: b}]", "allowlist[0]"),
        ('blocklist: ["\\u200b"]', "blocklist contains '\\u200b'"),
        ("blocklist: [a]\nblocklist: [b]", "blocklist is given 2 times"),
        ('{"blocklist": ["a"], "blocklist": ["b"]}', "blocklist is given 2 times"),
        ("blocklist: [Word]\nallowlist: [word]", "blocklist and allowlist both contain 'Word'"),
        ("- word", "A policy must be a mapping"),
        ("blocklist: [", "is not valid YAML"),
    ],
)
def test_invalid_policy_error_names_key(tmp_path, content, expected_message):
    (path := tmp_path / "policy.yaml").write_text(content)
    with pytest.raises(InputError, match=re.escape(expected_message)):
        Moderator(build_keyword_classifier(), path)


def test_missing_policy_file_raises_input_error(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read the policy file .*missing\.yaml"):
        load_policy(tmp_path / "missing.yaml")


def test_unquoted_terms_keep_their_spelling(tmp_path):
    (path := tmp_path / "policy.yaml").write_text("blocklist: [1488, 014, 14:88, no, null]\nallowlist:\n")
    assert load_policy(path) == Policy(blocklist=("1488", "014", "14:88", "no", "null"))


def test_json_policy_may_contain_escaped_emoji(tmp_path):
    content = json.dumps({"thresholds": {"abusive": {"review": None, "block": 0.9}}, "blocklist": ["🐒", 1488, 14.88]})
    (path := tmp_path / "policy.json").write_text(content)
    assert load_policy(path) == Policy({"abusive": Thresholds(block=0.9)}, ("🐒", "1488", "14.88"))


@pytest.mark.parametrize(
    "policy",
    [
        Policy(),
        Policy({}, mask=()),
        Policy({"abusive": Thresholds(1e-7, 2 / 3), "threat": Thresholds(block=1)}, ("no", "笨")),
    ],
)
def test_yaml_round_trip(tmp_path, policy):
    (path := tmp_path / "policy.yaml").write_text(policy.to_yaml(), encoding="utf-8")
    assert load_policy(path) == policy


@pytest.mark.parametrize(("flag_threshold", "expected_block"), [(0.2, 0.9), (0.5, 0.9), (0.95, 0.99), (1, 1)])
def test_default_thresholds_follow_flag_threshold(flag_threshold, expected_block):
    policy = Moderator(build_keyword_classifier(flag_threshold=flag_threshold)).policy
    assert policy == Policy({"abusive": Thresholds(flag_threshold, pytest.approx(expected_block))}, mask=("abusive",))


def test_several_flag_labels_use_flag_score():
    (decision,) = Moderator(build_keyword_classifier(flag_labels=["abusive", "profanity"])).moderate("damn it")
    assert (decision.reasons[0].partition(":")[0], decision.masked_text) == ("flag_score", "████ it")


def test_model_without_flag_labels_requires_thresholds():
    classifier = build_keyword_classifier(flag_labels=[])
    with pytest.raises(InputError, match="no flag_labels"):
        Moderator(classifier)
    (decision,) = Moderator(classifier, {"thresholds": {"threat": {"block": 0.5}}}).moderate("bomb")
    assert (decision.action, decision.flagged, decision.masked_text) == ("block", None, "bomb")
