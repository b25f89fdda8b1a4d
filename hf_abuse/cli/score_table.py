"""The terminal table of `hf-abuse score`, which is written incrementally."""

import shutil
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TextIO

from rich.cells import cell_len, set_cell_size

from hf_abuse.bulk.results import ScoreResult
from hf_abuse.io.table import Row
from hf_abuse.labels import DEFAULT_THRESHOLD, LabelSchema
from hf_abuse.utils.strings import escape_control_characters

from .console import supports_color

_FLAG_HEADING = "flagged"
_FLAG_VALUES = {True: "yes", False: "no", None: ""}
_SEPARATOR = "  "
_MIN_TEXT_WIDTH = 20
_REDIRECTED_TERMINAL_SIZE = (120, 24)
_DETAIL_PREFIX = "target_"


def write_score_table(
    batches: Iterable[Sequence[tuple[Row, ScoreResult | None]]], stream: TextIO, label_schema: LabelSchema
) -> None:
    """Write one line for each valid row, with a column for each label that fits in the terminal.

    The `target_*` labels, the labels that do not fit, and `unsupported_language` follow on a second line if they apply.
    """
    terminal_width = shutil.get_terminal_size(_REDIRECTED_TERMINAL_SIZE).columns
    labels = [label for label in label_schema.names if label != label_schema.complement_label]
    headings = _select_headings(labels, terminal_width)
    detail_labels = [label for label in labels if label not in headings]
    header = _SEPARATOR.join([_FLAG_HEADING, *headings.values(), ""])
    text_width = max(terminal_width - cell_len(header), _MIN_TEXT_WIDTH)
    use_color = supports_color(stream)
    stream.write(f"{header}text\n")
    for batch in batches:
        for row, result in batch:
            if result is None:
                continue  # the row is reported on standard error
            flag = _FLAG_VALUES[result.flagged].ljust(len(_FLAG_HEADING))
            if use_color and result.flagged:
                flag = f"\x1b[1;31m{flag}\x1b[0m"
            scores = [f"{result.scores[label]:.2f}".rjust(cell_len(heading)) for label, heading in headings.items()]
            stream.write(_SEPARATOR.join([flag, *scores, _truncate_text(row.text, text_width)]) + "\n")
            if details := _format_details(result, detail_labels):
                stream.write(f"{' ' * len(_FLAG_HEADING)}{_SEPARATOR}{details}\n")
        stream.flush()


def _select_headings(labels: Sequence[str], terminal_width: int) -> dict[str, str]:
    """Return the heading of each label that has a column. The first label always has one."""
    candidates = [label for label in labels if not label.startswith(_DETAIL_PREFIX)] or labels
    headings = [escape_control_characters(label).rjust(len("0.00")) for label in candidates]
    available_width = terminal_width - len(_FLAG_HEADING + _SEPARATOR) - _MIN_TEXT_WIDTH
    widths = accumulate(cell_len(heading + _SEPARATOR) for heading in headings)
    column_count = max(sum(width <= available_width for width in widths), 1)
    return dict(zip(candidates[:column_count], headings, strict=False))


def _truncate_text(text: str, width: int) -> str:
    text = escape_control_characters(" ".join(text.split())[: width + 1])
    return set_cell_size(text, width - 1) + "…" if cell_len(text) > width else text


def _format_details(result: ScoreResult, labels: Sequence[str]) -> str:
    details = [
        f"{escape_control_characters(label)} {result.scores[label]:.2f}"
        for label in labels
        if result.scores[label] >= DEFAULT_THRESHOLD or label == result.label
    ]
    if result.unsupported_language:
        details.append(f"unsupported_language {result.unsupported_language}")
    return ", ".join(details)
