from collections import Counter

import pytest

from hf_abuse.data.splits import assign_splits, compute_duplicate_key, count_overlap

SPLIT_RATIOS = {"train": 0.8, "validation": 0.1, "test": 0.1}


def test_duplicate_key_ignores_mentions_links_and_punctuation_but_not_emoji():
    assert compute_duplicate_key("RT @a: Nice, day! http://t.co/1") == compute_duplicate_key("nice day")
    assert compute_duplicate_key("nice day 🔪") != compute_duplicate_key("nice day 👏")


def test_splits_are_seeded_and_stratified_and_never_divide_a_group():
    groups = [min(row, 900 + row % 7) for row in range(1000)]
    labels = ["rare" if row % 10 == 0 else "common" for row in range(1000)]
    splits = assign_splits(groups, labels, SPLIT_RATIOS, seed=1)
    assert (
        splits
        == assign_splits(groups, labels, SPLIT_RATIOS, seed=1)
        != assign_splits(groups, labels, SPLIT_RATIOS, seed=2)
    )
    assert len(set(zip(groups, splits, strict=True))) == len(set(groups))
    for (split, label), count in Counter(zip(splits, labels, strict=True)).items():
        assert count == pytest.approx(SPLIT_RATIOS[split] * labels.count(label), abs=2)


def test_label_with_one_row_is_in_the_first_split():
    assert assign_splits(range(21), ["a"] * 20 + ["b"], SPLIT_RATIOS, seed=0)[-1] == "train"


def test_overlap_counts_rows_of_the_second_split():
    assert count_overlap({"train": ["a b", "c"], "test": ["A B!", "ab", "d"]}) == {("train", "test"): 2}
