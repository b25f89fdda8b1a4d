"""Find abusive language with `transformers` models that run fast on a CPU.

Importing the package is cheap. The architectures are registered with the Auto classes when `transformers` is
imported too.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wrapt import register_post_import_hook

from .errors import InputError
from .outputs import Explanation, Prediction, Span

if TYPE_CHECKING:
    from .artifacts.model_directory import model_path
    from .classifier import Classifier
    from .corpora import load_corpus
    from .explanation.rendering.heat_map import HeatMap
    from .models import CnnGruAttConfig, CnnGruAttForSequenceClassification, CrabConfig, CrabForSequenceClassification
    from .moderation import Decision, Moderator

__all__ = [
    "Classifier",
    "CnnGruAttConfig",
    "CnnGruAttForSequenceClassification",
    "CrabConfig",
    "CrabForSequenceClassification",
    "Decision",
    "Explanation",
    "HeatMap",
    "InputError",
    "Moderator",
    "Prediction",
    "Span",
    "load_corpus",
    "model_path",
]

_LAZY_MODULES = {
    "HeatMap": ".explanation.rendering.heat_map",
    "Classifier": ".classifier",
    "model_path": ".artifacts.model_directory",
    "load_corpus": ".corpora",
    "Decision": ".moderation",
    "Moderator": ".moderation",
}


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("hf-abuse")
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY_MODULES.get(name, ".models"), __name__), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


register_post_import_hook(lambda _: import_module(".models", __name__), "transformers")
