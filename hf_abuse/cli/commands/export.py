"""Write the ONNX graph of a model directory that was saved without one, or whose weights or config changed."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hf_abuse.artifacts.model_directory import GRAPH, read_config, resolve_model_directory


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("model_directory", help="a model directory")


def run_command(arguments: Namespace) -> int:
    name = arguments.model_directory
    model_directory = Path(name) if Path(name).is_dir() else resolve_model_directory(name, hub=False)
    read_config(model_directory)  # reports an invalid directory before the slow import

    from hf_abuse.export.onnx import export_onnx

    export_onnx(model_directory)
    print(f"Wrote {model_directory / GRAPH}")
    return 0
