"""Inherently offensive and context-dependent phrases: section 5.2 of the CNN-GRU+ATT paper, for any texts."""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

from .attention import PhraseWeights

MAX_IN_MEMORY_PHRASES = 300_000  # beyond this count, the running sums move to a temporary database
MAX_CANDIDATES = 30_000


class PhraseStatistics(NamedTuple):
    """
    :param n: The n-gram width of the phrase's channel.
    :param flagged: The fraction of its occurrences that are in flagged texts.
    """

    n: int
    phrase: str
    occurrences: int
    mean: float
    deviation: float
    flagged: float


class Lexicon(NamedTuple):
    """:param candidates: The most frequent of the phrases that were ranked, up to `MAX_CANDIDATES`."""

    inherent: list[PhraseStatistics]
    context_dependent: list[PhraseStatistics]
    candidates: list[PhraseStatistics]


def compute_salience(attention: float, position_count: int) -> float:
    """Rescale attention for any text length: 0 for a uniform share or less, and 1 for all of it."""
    return min(math.log(max(attention * position_count, 1), position_count), 1)


def build_lexicon(texts: Iterable[PhraseWeights], *, top: int = 20, min_count: int = 10) -> Lexicon:
    """Rank each channel's phrases: inherent ones by mean minus deviation, and the others by deviation."""
    with closing(sqlite3.connect("")) as database:  # a temporary file, deleted on close

        def select_phrases(clauses: str, *parameters: int) -> list[PhraseStatistics]:
            return [PhraseStatistics(*row) for row in database.execute(f"SELECT * FROM phrases {clauses}", parameters)]

        database.execute(f"CREATE TABLE phrases ({', '.join(PhraseStatistics._fields)})")
        flag_rate = _store_sums(database, texts)
        database.executemany(
            "INSERT INTO phrases VALUES (?, ?, ?, ?, ?, ?)", _iter_candidates(database, flag_rate, min_count)
        )
        inherent, context_dependent = [], []
        for (n,) in database.execute("SELECT DISTINCT n FROM phrases ORDER BY n"):
            clauses = "WHERE n = ? AND mean > deviation AND flagged >= 0.5 ORDER BY deviation - mean, phrase LIMIT ?"
            inherent += select_phrases(clauses, n, top)
            ranked = select_phrases("WHERE n = ? ORDER BY deviation DESC, mean DESC, phrase LIMIT 2 * ?", n, top)
            excluded = set(inherent)
            context_dependent += [phrase for phrase in ranked if phrase not in excluded][:top]
        return Lexicon(inherent, context_dependent, select_phrases("ORDER BY occurrences DESC LIMIT ?", MAX_CANDIDATES))


def _store_sums(database: sqlite3.Connection, texts: Iterable[PhraseWeights]) -> float:
    """Write partial sums for each phrase to the table `sums`, and return the fraction of flagged texts."""
    database.execute("CREATE TABLE sums (n, phrase, occurrences, total, squares, flagged)")
    sums: dict[tuple[int, str], list[float]] = defaultdict(lambda: [0, 0, 0, 0])

    def flush_sums() -> None:
        rows = (key + tuple(row) for key, row in sums.items())
        database.executemany("INSERT INTO sums VALUES (?, ?, ?, ?, ?, ?)", rows)
        sums.clear()

    text_count = flagged_count = 0
    for text in texts:
        text_count, flagged_count = text_count + 1, flagged_count + text.flagged
        for n, phrases in text.channels:
            if len(phrases) == 1:
                continue  # a single phrase has all the attention, whatever it is
            for phrase, attention in phrases:
                value, row = compute_salience(attention, len(phrases)), sums[n, phrase]
                row[:] = row[0] + 1, row[1] + value, row[2] + value * value, row[3] + text.flagged
        if len(sums) >= MAX_IN_MEMORY_PHRASES:
            flush_sums()
    flush_sums()
    return flagged_count / max(text_count, 1)


def _iter_candidates(database: sqlite3.Connection, flag_rate: float, min_count: int) -> Iterator[PhraseStatistics]:
    """Yield the phrases whose texts are flagged at least at `flag_rate`: harmless words attract attention too."""
    query = """SELECT n, phrase, SUM(occurrences), SUM(total), SUM(squares), SUM(flagged) FROM sums
               WHERE phrase != '' GROUP BY n, phrase HAVING SUM(occurrences) >= ?"""
    for n, phrase, count, total, squares, flagged_count in database.execute(query, [min_count]):
        if flagged_count and flagged_count / count >= flag_rate:
            deviation = math.sqrt(max(squares / count - (total / count) ** 2, 0))
            yield PhraseStatistics(n, phrase, count, total / count, deviation, flagged_count / count)
