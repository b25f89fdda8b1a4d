"""Training: from labelled text to a model directory.

The public names are imported on first use, so that generating examples does not import torch.
"""

from importlib import import_module
from typing import Any

_MODULES = {"Examples": "datasets.examples", "generate_examples": "augmentation.registry", "train_classifier": "api"}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
