"""Conversion of field values to text and to JSON."""

import base64
import json
import math
import re
from dataclasses import asdict, dataclass, is_dataclass
from decimal import Decimal
from typing import Any


@dataclass(frozen=True, slots=True)
class FormattedCell:
    """A number or a date from a workbook, with its Excel number format."""

    value: Any
    number_format: str

    def get_value(self) -> Any:
        """Return `value`, or a string for a zero-padded identifier such as 00042."""
        if type(self.value) is int and self.value >= 0 and re.fullmatch(r"0{2,}", self.number_format):
            return str(self.value).zfill(len(self.number_format))
        return self.value

    def __str__(self) -> str:
        if type(self.value) in (int, float) and (match := re.fullmatch(r"0(?:\.(0+))?( ?%)", self.number_format)):
            percentage = (Decimal(f"{self.value:.15g}") * 100).normalize()
            decimal_count = max(len(match[1] or ""), -int(percentage.as_tuple().exponent))  # never rounds
            return f"{percentage:.{decimal_count}f}{match[2]}"
        return format_value(self.get_value())


def unwrap_value(value: Any) -> Any:
    """Return `value` without its number format."""
    return value.get_value() if type(value) is FormattedCell else value


def format_value(value: Any) -> str:
    """Return a value as text: dates in ISO 8601, bytes in base64, containers in JSON, and `None` as empty."""
    if isinstance(value, str) or value is None:
        return value or ""
    if isinstance(value, float):
        return json.dumps(value)
    if isinstance(value, int | list | tuple | dict):
        return encode_json(value)
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return value.isoformat() if hasattr(value, "isoformat") else str(value)


def _to_json_type(value: Any) -> Any:
    if type(value) is FormattedCell:
        return value.get_value()
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else format_value(value)


_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, allow_nan=False, default=_to_json_type)


def encode_json(value: Any) -> str:
    """Return valid JSON. NaN and infinities, at any depth, become `null`."""
    try:
        return _ENCODER.encode(value)
    except ValueError:
        lenient_json = json.dumps(value, default=_to_json_type)
        return _ENCODER.encode(json.loads(lenient_json, parse_constant=lambda _: None))


def is_missing(value: Any) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))
