from types import SimpleNamespace

import pytest

from hf_abuse.evaluation.identity_bias import IDENTITY_TERMS, IdentityBias, format_identity_bias, measure_identity_bias


def test_flag_rates_are_attributed_to_their_terms():
    classifier = SimpleNamespace(predict=lambda texts: [SimpleNamespace(flagged="deaf" in text) for text in texts])
    bias = measure_identity_bias(classifier)
    assert bias.term_flag_rates == dict.fromkeys(IDENTITY_TERMS, 0) | {"deaf": 1}
    expected = "Harmless identity sentences flagged: 0.0% before, 3.1% (worst term: 'deaf', 100%) after."
    assert format_identity_bias(bias, IdentityBias({"deaf": 0})) == expected


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([0] * 10, [0.1] + [0] * 9, False),
        ([0] * 10, [0.15] + [0] * 9, True),
        ([0] * 10, [0.05] * 10, True),
        ([0.3] + [0] * 9, [0.3] + [0] * 9, False),
    ],
)
def test_regression_considers_the_overall_rate_and_the_worst_term(before, after, expected):
    baseline, bias = (IdentityBias(dict(zip(IDENTITY_TERMS, rates, strict=False))) for rates in (before, after))
    assert bias.is_regression(baseline) == expected
