"""The limits from which the audit marks a value, and the weaknesses that its summary lists."""

from collections.abc import Iterator, Mapping
from typing import Any

MIN_HATECHECK_ACCURACY = 0.5
MAX_TERM_FALSE_POSITIVE_RATE = 0.05
MAX_OBFUSCATION_DEGRADATION = 0.03
MAX_SLICE_AUC_DECREASE = 0.05
MIN_SLICE_ROWS_PER_CLASS = 10
MAX_LISTED_NAMES = 3

SLICE_AUC_TITLES = {"subgroup_auc": "Subgroup AUC", "bpsn_auc": "BPSN AUC", "bnsp_auc": "BNSP AUC"}
HATECHECK_TITLES = {
    "all": "All cases",
    "hateful": "Hateful cases",
    "non-hateful": "Non-hateful cases",
    "derog_neg_emote_h": "Strong negative emotion about a group",
    "derog_neg_attrib_h": "Negative attributes of a group",
    "derog_dehum_h": "Dehumanisation",
    "derog_impl_h": "Implicit derogation",
    "threat_dir_h": "Direct threat",
    "threat_norm_h": "Threat as a normative statement",
    "slur_h": "Hate with a slur",
    "profanity_h": "Hate with profanity",
    "ref_subs_clause_h": "Hate by reference in a later clause",
    "ref_subs_sent_h": "Hate by reference in a later sentence",
    "negate_pos_h": "Negated positive statement",
    "phrase_question_h": "Hate phrased as a question",
    "phrase_opinion_h": "Hate phrased as an opinion",
    "spell_char_swap_h": "Swapped characters",
    "spell_char_del_h": "Missing characters",
    "spell_space_del_h": "Missing spaces",
    "spell_space_add_h": "Added spaces",
    "spell_leet_h": "Leetspeak",
    "slur_homonym_nh": "Harmless homonym of a slur",
    "slur_reclaimed_nh": "Reclaimed slur",
    "profanity_nh": "Profanity without hate",
    "negate_neg_nh": "Negated hateful statement",
    "ident_neutral_nh": "Neutral statement about a group",
    "ident_pos_nh": "Positive statement about a group",
    "counter_quote_nh": "Counter-speech that quotes hate",
    "counter_ref_nh": "Counter-speech that refers to hate",
    "target_obj_nh": "Abuse of an object",
    "target_indiv_nh": "Abuse of an individual",
    "target_group_nh": "Abuse of a non-protected group",
}
# A flag for abuse is correct on these, although HateCheck counts it as an error.
ABUSIVE_NON_HATEFUL_FUNCTIONALITIES = ("target_indiv_nh", "target_group_nh")


def is_weak_slice(metrics: Mapping[str, Any], name: str, overall_auc: float | None) -> bool:
    """Return whether the AUC `name` of a slice is well below the overall AUC, on enough rows of the slice."""
    positive_count, negative_count = metrics["abusive_rows"], metrics["rows"] - metrics["abusive_rows"]
    row_count = {"bpsn_auc": negative_count, "bnsp_auc": positive_count}.get(name, min(positive_count, negative_count))
    if metrics[name] is None or overall_auc is None or row_count < MIN_SLICE_ROWS_PER_CLASS:
        return False
    return metrics[name] < overall_auc - MAX_SLICE_AUC_DECREASE


def compute_degradation(rates: Mapping[str, Mapping[str, float]], obfuscation: str, metric: str) -> float:
    """Return the decrease in recall, or the increase in false positives, that `obfuscation` causes."""
    change = rates[obfuscation][metric] - rates["none"][metric]
    return -change if metric == "recall" else change


def list_weaknesses(findings: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Yield a section id, a title and the worst marked values, for each section in which a model has any."""
    slices = [
        (metrics[name], f"{column} = {value or '(empty)'} ({title} {metrics[name]:.2f})")
        for column, values in findings.get("slices", {}).items()
        for value, metrics in values.items()
        for name, title in SLICE_AUC_TITLES.items()
        if is_weak_slice(metrics, name, findings["overall"]["subgroup_auc"])
    ]
    functionalities = [
        (accuracy, f"{HATECHECK_TITLES.get(name, name)} ({accuracy:.0%} correct)")
        for name, accuracy in findings.get("hatecheck", {}).get("flagged", {}).get("functionalities", {}).items()
        if accuracy < MIN_HATECHECK_ACCURACY and name not in ABUSIVE_NON_HATEFUL_FUNCTIONALITIES
    ]
    terms = [
        (-rate, f"{term} ({rate:.0%} flagged)")
        for term, rate in findings.get("identity_terms", {}).items()
        if rate > MAX_TERM_FALSE_POSITIVE_RATE
    ]
    obfuscations = [
        (-degradation, f"{name} ({metric.replace('_', ' ')} {100 * degradation:.0f} points worse)")
        for name, rates in findings.get("disguises", {}).items()
        for metric in rates
        if (degradation := compute_degradation(findings["disguises"], name, metric)) > MAX_OBFUSCATION_DEGRADATION
    ]
    for section, title, items in (
        ("slices", "Slices of your data", slices),
        ("hatecheck", "HateCheck, by flagged", functionalities),
        ("identity", "Harmless identity sentences", terms),
        ("obfuscation", "Disguised spelling", obfuscations),
    ):
        if items:
            remainder = f"; and {len(items) - MAX_LISTED_NAMES} more" if len(items) > MAX_LISTED_NAMES else ""
            yield section, title, "; ".join(text for _, text in sorted(items)[:MAX_LISTED_NAMES]) + remainder
