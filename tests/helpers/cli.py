"""Runs the commands."""

import subprocess
import sys
from pathlib import Path

from hf_abuse.cli.main import main

ROOT = Path(__file__).parents[2]
PROGRAM = Path(sys.executable).with_name("hf-abuse")


def run_cli(*arguments):
    """Run `hf-abuse` in this process, which saves importing torch again."""
    return main([str(argument) for argument in arguments])


def run_cli_subprocess(*arguments, **options):
    """Run the installed `hf-abuse` program."""
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, timeout=120, check=False, **options)


def run_python(code, *arguments, **options):
    result = subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)],
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
        check=False,
        **options,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout
