"""The two files of an audit report."""

import json
import re
from pathlib import Path
from typing import Any

from hf_abuse.errors import ArgumentError
from hf_abuse.utils.files import open_atomic

_SIGNATURE_BYTE_COUNT = 4096
_SIGNATURES = {
    ".html": re.compile(rb"<title>Model audit</title>"),
    ".json": re.compile(rb'\A\{\s+"models": \{\s+".*": \{\s+"outputs": \[[^{]*\],\s+"threshold": [^{]*"metrics": \{'),
}


def get_report_paths(report_path: Path) -> tuple[Path, Path]:
    """Return `report_path`, which ends in .html or .json, and the side file in the other format."""
    return report_path, report_path.with_suffix(".json" if report_path.suffix.lower() == ".html" else ".html")


def validate_report_path(report_path: Path) -> None:
    """Reject a path whose side file, which the user did not name, exists and is not an earlier audit."""
    side_path = get_report_paths(report_path)[1]
    if side_path.is_file():
        with side_path.open("rb") as file:
            if not _SIGNATURES[side_path.suffix].search(file.read(_SIGNATURE_BYTE_COUNT)):
                message = f"`report` also writes {side_path}, which exists and is not an audit. Choose another name."
                raise ArgumentError(message, "report")


def write_report(report_path: Path, findings: dict[str, Any]) -> None:
    from .html import render_audit  # importing matplotlib takes a second

    contents = {".html": render_audit(findings), ".json": json.dumps(findings, indent=2)}
    for path in get_report_paths(report_path):
        with open_atomic(path) as file:
            file.write(contents[path.suffix.lower()] + "\n")
