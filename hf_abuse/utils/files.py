"""Output validation, atomic writes, directory locks and file digests."""

import hashlib
import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TextIO

from hf_abuse.errors import InputError

LOCK_FILE = ".lock"

_TEXT_OPTIONS: dict[str, Any] = {"encoding": "utf-8", "errors": "backslashreplace", "newline": ""}


def is_same_file(first: str | Path | IO[Any], second: str | Path | IO[Any]) -> bool:
    """Return whether two paths or open streams refer to one regular file."""
    try:
        first_status, second_status = (
            Path(file).stat() if isinstance(file, str | Path) else os.fstat(file.fileno()) for file in (first, second)
        )
    except OSError:  # the path does not exist, or the stream has no file descriptor
        return False
    return stat.S_ISREG(first_status.st_mode) and os.path.samestat(first_status, second_status)


def validate_output_path(path: Path | None, *inputs: str | Path) -> None:
    """Check that an output file can be created and is not an input. Call it before any slow work.

    :param path: The output file, or `None` for standard output.
    :param inputs: The input files. "-" is standard input.
    """
    if path and not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: the directory {path.parent} does not exist.")
    if path and path.is_dir():
        raise InputError(f"Cannot write {path}: it is a directory, and a file name is required.")
    for name in inputs:
        if is_same_file(path or sys.stdout, sys.stdin if name == "-" else name):
            raise InputError(f"{path or 'Standard output'} is the input file {name}. Write to another file.")


@contextmanager
def open_atomic(path: Path | None) -> Iterator[TextIO]:
    """Open a temporary file that replaces `path` on success, or standard output if `path` is `None`."""
    if path is None:
        with open(sys.stdout.fileno(), "w", closefd=False, **_TEXT_OPTIONS) as stream:
            yield stream
    elif path.exists() and not path.is_file():  # a device or a pipe must not be replaced
        with path.open("w", **_TEXT_OPTIONS) as stream:
            yield stream
    else:
        path = path.resolve()
        partial_path = path.with_name(f".{path.name}.{os.urandom(4).hex()}.partial")
        try:
            with partial_path.open("x", **_TEXT_OPTIONS) as stream:
                if path.exists():
                    shutil.copymode(path, partial_path)
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            partial_path.replace(path)
        finally:
            partial_path.unlink(missing_ok=True)


@contextmanager
def staged_directory(output_directory: Path, *, last_file: str | None = None) -> Iterator[Path]:
    """Yield an empty temporary directory, and on success move its files into `output_directory`.

    A new `output_directory` appears atomically. In an existing one, files with the same names are replaced.

    :param last_file: The file to move last, because its presence marks the directory as complete.
    """
    exists = output_directory.is_dir()
    parent = output_directory if exists else output_directory.parent  # a rename cannot cross file systems
    parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=parent, prefix=".writing-") as temporary_directory:
        staged = Path(temporary_directory, "staged")
        staged.mkdir()
        yield staged
        paths = sorted(staged.iterdir(), key=lambda path: path.name == last_file)
        for path in filter(Path.is_file, paths):
            path.chmod(staged.stat().st_mode & 0o666)  # applies the umask: safetensors creates files with mode 600
        if exists:
            for path in paths:
                path.replace(output_directory / path.name)
        else:
            staged.rename(output_directory)


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    """Create `directory` and hold an exclusive lock on it. The lock is released if the process is killed.

    :raises InputError: If another process holds the lock.
    """
    from filelock import FileLock, Timeout

    try:
        lock = FileLock(directory / LOCK_FILE).acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"Another process is writing to {directory}. Wait, or use another directory.") from error
    with lock:
        try:
            yield
        finally:
            (directory / LOCK_FILE).unlink(missing_ok=True)


def compute_sha256(path: str | Path) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
