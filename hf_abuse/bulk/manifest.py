"""The manifest that identifies the job of an output directory."""

import json
from pathlib import Path
from typing import Any

from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.utils.files import open_atomic

MANIFEST_FILE = "_manifest.json"  # Parquet readers skip names that start with an underscore or a dot


def update_manifest(output_directory: Path, settings: dict[str, Any], digests: dict[str, str]) -> list[str]:
    """Write the manifest, and return the files in the order that numbers the parts. Stored files keep their indices.

    :param settings: Everything other than the files that determines the content of the parts.
    :param digests: The SHA-256 digest of each input file.
    :raises ArgumentError: If `output_directory` has parts, and the stored job differs other than by fewer files.
    """
    path = output_directory / MANIFEST_FILE
    if path.exists():
        try:
            stored = json.loads(path.read_bytes())
            changes = [file for file, digest in stored["files"].items() if digests.get(file) != digest]
            changes += [f"the {key}" for key, value in settings.items() if stored[key] != value]
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise InputError(f"{path} is corrupt: {error}") from error
        if not changes:
            digests = stored["files"] | digests
        elif any(output_directory.glob("part-*")):
            message = f"{output_directory} contains parts from before {changes[0]} changed. Choose another `output`."
            raise ArgumentError(message, "output")
    with open_atomic(path) as stream:
        json.dump(settings | {"files": digests}, stream, indent=2)
    return list(digests)
