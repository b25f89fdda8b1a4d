"""Detection of the header, the text column, the label columns and the columns that this package generates."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise
from typing import Any

from hf_abuse.errors import ArgumentError

from .values import format_value

SOURCE_COLUMNS = ("source_file", "source_line")

_TEXT_NAME = re.compile(r"(?:comment|tweet|post|message)(?: (?:text|body|content))?|body|content|sentence")
_LABEL_NAME = re.compile(r"labels|class|category|decision|verdict")
_IDENTIFIER_NAME = re.compile(r"(?:.* )?(?:id|index|idx)|unnamed: \d+|#|")
_METADATA_NAME = re.compile(r"(?:.* )?(?:author|user|username|name|date|time|timestamp|created|at|url|channel|likes)")
_TITLE_WORD = re.compile(r"\b(?:report|export(?:ed)?|generated)\b", re.IGNORECASE)
_SCORE_NAME = re.compile(r"scores|score_.+")
_GENERATED_NAMES = {"spans", "span_text", "reasons", "masked_text", "uncertainty", "unsupported_language"}
_GENERATED_NAMES.update(SOURCE_COLUMNS)
_IDENTIFIER_VALUE = re.compile(r"(?=.*?(?:\d|\w[-_/]\w|://))[!-~]+")  # a number, a key, a slug or a URL
_MAX_IDENTIFIER_POSTS = 2
_CONSECUTIVE_WORDS = re.compile(r"[^\W\d]\W? [^\W\d]|[\u2e80-\U0001ffff]")


def normalize_column_name(name: str) -> str:
    """Convert any case convention to lowercase words separated by spaces."""
    return re.sub(r"[\s_-]+|(?<=[a-z])(?=[A-Z])", " ", name).casefold().strip()


def is_identifier_column(column: str) -> bool:
    return bool(_IDENTIFIER_NAME.fullmatch(normalize_column_name(column)))


def _is_metadata_column(column: str) -> bool:
    return is_identifier_column(column) or bool(_METADATA_NAME.fullmatch(normalize_column_name(column)))


def match_columns(columns: Sequence[str], column_name: str) -> list[str]:
    """Return the exact matches of `column_name`, or else those that differ only in letter case and separators."""
    if column_name in columns:
        return [column for column in columns if column == column_name]
    key = normalize_column_name(column_name).replace(" ", "")
    return [column for column in columns if normalize_column_name(column).replace(" ", "") == key]


def require_single_column(candidates: Sequence[str], columns: Sequence[str], parameter: str, cause: str) -> str:
    """Return the only candidate.

    :param parameter: The parameter that selects the column.
    :param cause: The start of the error message if there is no candidate.
    """
    if len(candidates) == 1:
        return candidates[0]
    listing = ", ".join(repr(column[:40]) for column in (candidates or columns)[:30])
    description = "More than one column matches:" if candidates else f"{cause}. The columns are"
    raise ArgumentError(f"{description} {listing}. Select one with `{parameter}`.", parameter)


def resolve_column(columns: Sequence[str], column_name: str, parameter: str) -> str:
    """Return the column that matches `column_name`, which is the value of `parameter`."""
    matches = match_columns(columns, column_name)
    return require_single_column(matches, columns, parameter, f"There is no column {column_name!r}")


def deduplicate_column_names(columns: Sequence[str], column_name: str | None) -> list[str]:
    """Append `_2`, `_3` and so on to repeated names.

    :param column_name: The requested text column. It is required if the name of the text column is repeated.
    """
    for name in next(iter(rank_text_columns(columns, None)), []):
        if columns.count(name) > 1 and not column_name:
            message = f"More than one column is named {name!r}. Select {name!r} or '{name}_2' with `text_column`."
            raise ArgumentError(message, "text_column")
    names: dict[str, None] = {}
    for column in columns:
        name, count = column, 1
        while name in names or (count > 1 and name in columns):
            count += 1
            name = f"{column}_{count}"
        names[name] = None
    return list(names)


def prefix_conflicting_columns(columns: Collection[str], reserved_names: Collection[str]) -> list[str]:
    """Prefix `input_` to each of `columns` that is in `reserved_names`, until its name is unique."""
    names = []
    for name in columns:
        if name in reserved_names:
            while name in reserved_names or name in columns:
                name = f"input_{name}"
        names.append(name)
    return names


def remove_conflict_prefix(column: str) -> str:
    """Invert `prefix_conflicting_columns`."""
    return re.sub(r"^(?:input_)+", "", column)


def exclude_generated_columns(columns: Sequence[str]) -> list[str]:
    """Return `columns` without those that `score`, `explain`, `moderate` or `sample` wrote, in any number of runs.

    Users also have columns named `label`, `flagged` and `action`, so these are recognised by the columns around them.
    """
    names = [remove_conflict_prefix(column) for column in columns]
    is_score = [bool(_SCORE_NAME.fullmatch(name)) for name in names]
    has_scores = "scores" in names or sum(is_score) > 1
    generated = {index for index, name in enumerate(names) if is_score[index] or name in _GENERATED_NAMES}
    for index, (name, next_name) in enumerate(pairwise(names)):
        if (name, next_name) in (("label", "flagged"), ("action", "reasons")):
            generated |= {index, index + 1}
        elif name == "label" and has_scores and is_score[index + 1]:
            generated.add(index)
    reordered = {"action"} if has_scores or "masked_text" in names else set()
    # `moderate` and `sample`, which write `reasons` and `uncertainty`, write scores but no `flagged`.
    if "flagged" in columns and any(is_score) and {"reasons", "uncertainty"}.isdisjoint(names):
        reordered |= {"label", "flagged"}
    return [column for index, column in enumerate(columns) if index not in generated and column not in reordered]


def _filter_by_name(columns: Sequence[str], pattern: str | re.Pattern[str]) -> list[str]:
    return [column for column in columns if re.fullmatch(pattern, normalize_column_name(column))]


def find_label_columns(columns: Sequence[str]) -> list[str]:
    """Return the best candidates, by name, for the label column."""
    return (
        _filter_by_name(columns, "label")
        or _filter_by_name(columns, "(?:input )+label")
        or _filter_by_name(columns, _LABEL_NAME)
    )


def rank_text_columns(columns: Sequence[str], column_name: str | None) -> list[list[str]]:
    """Return the candidates for the text column as non-empty groups, in order of priority."""
    if matches := match_columns(columns, column_name or "text"):
        return [matches]
    if column_name:
        return []
    groups = [_filter_by_name(columns, _TEXT_NAME)]
    columns = exclude_generated_columns(columns)
    label_columns = find_label_columns(columns)
    if label_columns or match_columns(columns, "id"):  # otherwise a data row could be mistaken for the header
        others = [column for column in columns if column not in label_columns and not is_identifier_column(column)]
        groups.append(_filter_by_name(others, ".* (?:text|body|content)"))
        groups.append(others if label_columns and len(others) == 1 and not _is_metadata_column(others[0]) else [])
    return [group for group in groups if group]


def select_text_column(
    columns: Sequence[str], column_name: str | None, get_sample: Callable[[], Sequence[Mapping[str, Any]]]
) -> str:
    """Return the text column: `column_name`, `text`, or the best candidate that does not contain identifiers.

    :param get_sample: Returns the first rows. It is called only if the names are not sufficient.
    """
    if column_name or match_columns(columns, "text"):
        return resolve_column(columns, column_name or "text", "text_column")
    sample = get_sample()
    values = {column: [text for row in sample if (text := format_value(row.get(column)).strip())] for column in columns}
    groups = rank_text_columns(columns, None)
    for group in groups:
        if candidates := [column for column in group if not all(map(_IDENTIFIER_VALUE.fullmatch, values[column]))]:
            return require_single_column(candidates, columns, "text_column", "")
    candidates, cause = next(iter(groups), []), "No column name identifies the text"
    other_texts = [text for column in columns if not _is_metadata_column(column) for text in values[column]]
    identifier_count = len(values[candidates[0]]) if candidates else 0
    # In a small sample, a post can be a link or a number. That is assumed only if no other column contains prose.
    if identifier_count > _MAX_IDENTIFIER_POSTS or (
        identifier_count and any(map(_CONSECUTIVE_WORDS.search, other_texts))
    ):
        candidates, cause = [], f"The column {candidates[0]!r} contains identifiers, not text"
    return require_single_column(candidates, columns, "text_column", cause)


def _count_known_names(row: Sequence[str]) -> int:
    """Count the cells that are one word and a conventional column name."""
    words = [cell for cell in row if len(cell.split()) == 1]
    patterns = ("text|label", _TEXT_NAME, _LABEL_NAME, _IDENTIFIER_NAME, _METADATA_NAME)
    return len({word for pattern in patterns for word in _filter_by_name(words, pattern)})


def is_title_row(row: Sequence[str], next_row: Sequence[str], column_name: str | None) -> bool:
    """Return whether `row`, which names a text column, is a title such as "Content, Jan 2024" above the header."""
    has_fewer_names = _count_known_names(row) < 2 <= _count_known_names(next_row)
    return has_fewer_names and bool(rank_text_columns(next_row, column_name))


def is_header_preamble(preamble: Sequence[Sequence[str]], header: Sequence[str]) -> bool:
    """Return whether `preamble` is a title above `header`, a row that names a text column.

    Otherwise `header` is a data row that contains a word such as "text".
    """
    widths = [sum(bool(cell.strip()) for cell in row) for row in preamble]
    names = [name for name in header if name.strip()]
    if all(width < len(names) for width in widths) or widths[-1] == 0:
        return True
    is_report_title = _TITLE_WORD.search(" ".join(preamble[0])) and not _count_known_names(preamble[0])
    if is_report_title and all(name.strip().isidentifier() for name in names):
        return True
    has_known_name = find_label_columns(names) or any(map(_is_metadata_column, names))
    # A single row with a digit, such as "Report, Jan 2024", is not a header, and a row without digits follows it.
    is_dated_title = len(preamble) == 1 and re.search(r"\d", "".join(preamble[0]))
    return bool(has_known_name or (is_dated_title and not re.search(r"\d", "".join(names))))
