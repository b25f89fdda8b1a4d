"""Orders moderated rows as a review queue, worst first."""

import pickle
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache

from hf_abuse.io.columns import match_columns
from hf_abuse.io.table import Row
from hf_abuse.io.values import format_value
from hf_abuse.utils.batching import batch_by_size

from .decision import ACTIONS, Decision
from .moderator import Moderator
from .policy import FLAG_SCORE, compute_key_scores

type ModeratedRow = tuple[Row, Decision | None]  # an invalid row has no decision

_match_cached_columns = lru_cache(match_columns)


def get_field(row: Row, column_name: str | None) -> str | None:
    """Return the value of the column that matches `column_name` as text, or `None` if `row` has no such column."""
    if column_name is None:
        return None
    columns = _match_cached_columns(tuple(row.fields), column_name)
    return format_value(row.fields[columns[0]]) if columns else None


def compute_severities(moderator: Moderator, decisions: Sequence[Decision]) -> list[float]:
    """Return the flag scores or, if the model has no flag labels, the highest score that has a threshold."""
    schema = moderator.classifier.label_schema
    keys = [FLAG_SCORE] if schema.flag_labels else list(moderator.policy.thresholds or ())
    return compute_key_scores(schema, keys, [decision.scores for decision in decisions]).max(1, initial=0).tolist()


def sort_queue(batches: Iterable[Sequence[ModeratedRow]], moderator: Moderator) -> Iterator[list[ModeratedRow]]:
    """Sort by action, then by decreasing severity, then by input order. Invalid rows are last.

    The rows are sorted in a temporary database, so memory does not grow with their number.
    """
    with closing(sqlite3.connect("")) as database:
        database.execute("CREATE TABLE queue (action, severity, item)")
        for batch in batches:
            severities = iter(compute_severities(moderator, [decision for _, decision in batch if decision]))
            keys = [(ACTIONS.index(item.action), next(severities)) if item else (len(ACTIONS), 0) for _, item in batch]
            records = ((*key, pickle.dumps(item)) for key, item in zip(keys, batch, strict=True))
            database.executemany("INSERT INTO queue VALUES (?, ?, ?)", records)
        cursor = database.execute("SELECT item FROM queue ORDER BY action, severity DESC, rowid")
        yield from batch_by_size((pickle.loads(item) for (item,) in cursor), lambda item: item[0].size)
