"""Duplicate detection, and seeded splits that keep duplicates together."""

import html
import random
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations

_IGNORED_TEXT = re.compile(r"https?://\S+|^\W*rt\b|@\w+|[\s!-/:-@\[-`{-~‘’“”…]")


def compute_duplicate_key(text: str) -> str:
    """Return a key that is equal for texts that differ only in case, spacing, punctuation, links or mentions.

    Emoji are kept, because they can reverse the meaning of a text.
    """
    text = html.unescape(text).casefold()
    return _IGNORED_TEXT.sub("", text) or text.strip()


def assign_splits(
    groups: Sequence[Hashable], labels: Sequence[Hashable], split_ratios: Mapping[str, float], seed: int
) -> list[str]:
    """Return the split of each row, stratified by label, with all rows of a group in the same split.

    :param split_ratios: The fraction of rows in each split. The first split gets each label's first group, so that a
        rare label always occurs in training.
    """
    indices_by_group = defaultdict(list)
    for index, group in enumerate(groups):
        indices_by_group[group].append(index)
    index_groups = list(indices_by_group.values())
    random.Random(seed).shuffle(index_groups)
    index_groups.sort(key=len, reverse=True)  # the small groups come last and correct the ratios

    counts: Counter[tuple[str, Hashable]] = Counter()
    splits = [""] * len(groups)
    for indices in index_groups:
        label = Counter(labels[index] for index in indices).most_common(1)[0][0]
        split = min(
            split_ratios,
            key=lambda name: (counts[name, label] + len(indices) * bool(counts[name, label])) / split_ratios[name],
        )
        for index in indices:
            splits[index] = split
            counts[split, labels[index]] += 1
    return splits


def count_overlap(splits: Mapping[str, Iterable[str]]) -> dict[tuple[str, str], int]:
    """Count, for each pair of splits, the texts of the second that have a duplicate in the first."""
    keys = {name: Counter(map(compute_duplicate_key, texts)) for name, texts in splits.items()}
    return {
        (first, second): sum(count for key, count in keys[second].items() if key in keys[first])
        for first, second in combinations(keys, 2)
    }
