"""Renders the review queue as one self-contained HTML page. `templates/queue.js` reads the data that is embedded."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from typing import Any

from markupsafe import Markup

from hf_abuse.io.columns import match_columns, normalize_column_name, prefix_conflicting_columns
from hf_abuse.io.table import Row, Table
from hf_abuse.io.values import encode_json, format_value
from hf_abuse.utils.strings import escape_control_characters, escape_spreadsheet_formula
from hf_abuse.utils.templates import create_environment

from .decision import Decision
from .moderator import Moderator
from .queue import ModeratedRow, compute_severities, get_field

MAX_ALLOWED_POSTS = 10_000

# In the export, an input column with one of these names would hide its text or its label from detection.
_RESERVED_NAMES = ("text", "label", "flagged")


def render_queue_page(
    batches: Iterable[Sequence[ModeratedRow]],
    moderator: Moderator,
    table: Table,
    *,
    author_column: str | None = None,
    context_column: str | None = None,
) -> Iterator[str]:
    """Yield the HTML incrementally.

    :param batches: The result of `sort_queue`. Only the first `MAX_ALLOWED_POSTS` allowed rows are embedded.
    """
    script, style = ((files(__package__) / "templates" / name).read_text("utf-8") for name in ("queue.js", "queue.css"))
    encoder = _QueueEncoder(moderator, table, author_column, context_column)
    template = create_environment(__package__).get_template("queue.html.jinja")
    return template.generate(
        name=escape_control_characters(table.name),
        script=Markup(script),
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        style=Markup(style),
        post_batches=(_embed_json(posts) for batch in batches if (posts := encoder.encode_posts(batch))),
        get_summary=lambda: _embed_json(encoder.build_summary()),
    )


def _embed_json(value: Any) -> Markup:
    """Return JSON that cannot end its script element."""
    return Markup(escape_control_characters(encode_json(value)).replace("<", r"\u003c"))


class _QueueEncoder:
    """Converts rows to the page's posts, and accumulates the summary of all rows."""

    def __init__(
        self, moderator: Moderator, table: Table, author_column: str | None, context_column: str | None
    ) -> None:
        self._moderator, self._table = moderator, table
        self._author_column, self._context_column = author_column, context_column
        schema = moderator.classifier.label_schema
        # Labels that mean "not abusive" are omitted, so that a higher score on the page is always worse.
        labels = schema.names if schema.multi_label else schema.flag_labels
        self._label_thresholds = {
            name: schema.get_threshold([name]) for name in labels if name != schema.complement_label
        }
        self._column_indices: dict[str, int] = {}
        self._action_counts: Counter[str] = Counter()
        self._author_post_counts: Counter[str] = Counter()
        self._row_digest_sum = 0

    def encode_posts(self, batch: Sequence[ModeratedRow]) -> list[dict[str, Any]]:
        valid_rows = [(row, decision) for row, decision in batch if decision]
        self._action_counts["invalid"] += len(batch) - len(valid_rows)
        severities = compute_severities(self._moderator, [decision for _, decision in valid_rows])
        posts = []
        for (row, decision), severity in zip(valid_rows, severities, strict=True):
            fields = {name: format_value(value) for name, value in row.fields.items()}
            fields.pop(self._get_text_column(row), None)
            digest = hashlib.blake2b(ascii((row.number, row.text, fields)).encode(), digest_size=6).digest()
            self._row_digest_sum += int.from_bytes(digest)
            author = get_field(row, self._author_column) or ""
            self._author_post_counts[author] += 1
            self._action_counts[decision.action] += 1
            if decision.action != "allow" or self._action_counts["allow"] <= MAX_ALLOWED_POSTS:
                post = {"id": base64.b64encode(digest).decode(), "row": row.number, "score": round(severity, 4)}
                posts.append(post | {"author": author} | self._encode_content(row.text, fields, decision))
        return posts

    def build_summary(self) -> dict[str, Any]:
        """Return what is known only after the last row."""
        columns = list(self._column_indices)
        conflicts = [name for name in columns if normalize_column_name(name) in _RESERVED_NAMES]
        return {
            "id": f"{self._row_digest_sum:x}",  # independent of the order, and so of the model and the policy
            "unit": self._table.unit,
            "columns": columns,
            "exportColumns": list(map(escape_spreadsheet_formula, prefix_conflicting_columns(columns, conflicts))),
            "authorColumns": match_columns(columns, self._author_column) if self._author_column else [],
            "contextColumns": match_columns(columns, self._context_column) if self._context_column else [],
            "counts": self._action_counts,
            "authorPostCounts": list(self._author_post_counts.items()),
        }

    def _get_text_column(self, row: Row) -> str:
        if self._table.columns is None:  # each row may name it differently
            return next((name for name, value in row.fields.items() if value is row.text), self._table.text_column)
        return self._table.text_column

    def _encode_content(self, text: str, fields: dict[str, str], decision: Decision) -> dict[str, Any]:
        for name in fields:
            self._column_indices.setdefault(name, len(self._column_indices))
        cells = [*(fields.get(name, "") for name in self._column_indices), text]
        return {
            "action": decision.action,
            "reasons": decision.reasons,
            "outputs": [
                (name, round(decision.scores[name], 2))
                for name, threshold in self._label_thresholds.items()
                if decision.scores[name] >= threshold
            ],
            "text": text,
            "spans": [(span.start, span.end, round(span.weight, 2)) for span in decision.spans],
            "fields": cells[:-1],
            "formulas": [cell for cell in cells if escape_spreadsheet_formula(cell) != cell],
        }
