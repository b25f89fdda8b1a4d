"""`Classifier`: the public interface for scoring and explaining texts."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from os import PathLike
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from hf_abuse.artifacts.model_directory import CASCADE, list_bundled_models, resolve_model_directory
from hf_abuse.errors import InputError
from hf_abuse.explanation.explainer import Explainer
from hf_abuse.outputs import Explanation, Prediction
from hf_abuse.scoring.backends.selection import BackendOptions, parse_dtype
from hf_abuse.scoring.cascade import FINAL_MODEL, FIRST_MODEL, CascadeBounds
from hf_abuse.scoring.languages import find_unsupported_languages
from hf_abuse.scoring.scorer import WindowScorer
from hf_abuse.utils.hub import HubOptions
from hf_abuse.utils.strings import get_text_error

if TYPE_CHECKING:
    import pandas as pd
    import torch

_unpickling_lock = Lock()


class Classifier:
    """Scores text with one of this package's models. Create one with `from_pretrained`.

    It is safe to share between threads. It pickles as its model's name, and a process loads that model only once.

    :param scorer: The model.
    :param load_arguments: The arguments of `from_pretrained` that load the same model in another process.
    """

    def __init__(self, scorer: WindowScorer, load_arguments: Mapping[str, Any]) -> None:
        self.scorer = scorer
        self.label_schema = scorer.label_schema
        self.model_digest = scorer.model_digest
        self.languages: tuple[str, ...] = tuple(scorer.config.get("languages") or ())
        self._load_arguments = tuple(load_arguments.items())

    @classmethod
    def from_pretrained(
        cls,
        model: str | PathLike[str] = "default",
        *,
        threads: int | None = None,
        device: str | None = None,
        backend: Literal["onnx", "torch"] | None = None,
        dtype: str | torch.dtype | None = None,
        revision: str | None = None,
        token: str | bool | None = None,
        cache_dir: str | PathLike[str] | None = None,
        local_files_only: bool = False,
    ) -> Classifier:
        """Load a model. No code from its directory is run.

        :param model: "default", "fast", "cascade", a model directory or a Hub id.
        :param threads: The number of cores that run the model. Default: all that this process may use.
        :param device: "cpu", or a torch device such as "cuda:1". Default: a CUDA GPU if there is one.
        :param backend: "onnx" or "torch". Default: ONNX Runtime on a CPU, unless `dtype` is set or the model has no
            current graph.
        :param dtype: "float32", "float16" or "bfloat16", for the torch backend. Default: float32.
        :param revision: The branch, tag or commit of a Hub model.
        :param token: A Hub access token. Default: the stored login. It is not pickled.
        :param cache_dir: The directory that a Hub model is downloaded to. Default: the Hugging Face cache.
        :param local_files_only: Whether to use only a Hub model that is already cached.
        """
        options = BackendOptions(threads=threads, device=device, backend=backend, dtype=parse_dtype(dtype))
        load_arguments = {"model": model, **options}
        if model == CASCADE:
            first_scorer, final_scorer = (
                WindowScorer.from_directory(resolve_model_directory(name), **options)
                for name in (FIRST_MODEL, FINAL_MODEL)
            )
            return CascadeClassifier(first_scorer, final_scorer, CascadeBounds.read_bundled(), load_arguments)

        hub_options = HubOptions(revision=revision, cache_dir=cache_dir, local_files_only=local_files_only)
        model_directory = resolve_model_directory(model, **hub_options | HubOptions(token=token))
        if model not in list_bundled_models():
            if Path(model).expanduser().is_dir():
                load_arguments["model"] = str(model_directory.resolve())
            else:  # a snapshot directory is named after its commit
                load_arguments |= {**hub_options, "revision": model_directory.name}
        return cls(WindowScorer.from_directory(model_directory, **options), load_arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_classifier, (self._load_arguments, self.model_digest, self.label_schema.flag_threshold)

    def predict(self, texts: Iterable[str]) -> list[Prediction]:
        """Return a prediction for each text, in order.

        :param texts: Strings. A single string counts as one text.
        :raises InputError: If a text is not a string or has over 100,000 characters. Nothing is scored then.
        """
        batches = self.scorer.score_texts(validate_texts(texts))
        return [prediction for batch in batches for prediction in self.label_schema.build_predictions(batch.logits)]

    def predict_series(self, texts: pd.Series) -> pd.DataFrame:
        """Score a pandas Series that may contain nulls.

        :return: A DataFrame with the index of `texts`. Its columns are `label`, `flagged`, `unsupported_language` and
            `score_<label>` for each label. A null text has nulls in every column.
        :raises InputError: If a value that is not null is not a valid text.
        """
        import pandas as pd

        if not isinstance(texts, pd.Series):
            raise InputError(f"`texts` must be a pandas Series, got {type(texts).__name__}. Pass the column of texts.")
        positions = texts.notna().to_numpy().nonzero()[0]
        values = validate_texts(texts.astype(object).fillna(""))  # an error then names the text's row position
        present_texts = [values[position] for position in positions]
        predictions = self.predict(present_texts)
        columns = {
            "label": pd.array([prediction.label for prediction in predictions], "string"),
            "flagged": pd.array([prediction.flagged for prediction in predictions], "boolean"),
            "unsupported_language": pd.array(self.find_unsupported_languages(present_texts), "string"),
        }
        scores = pd.DataFrame(
            [prediction.scores for prediction in predictions], positions, list(self.label_schema.names)
        )
        frame = pd.DataFrame(columns, positions).join(scores.astype(float).add_prefix("score_"))
        return frame.reindex(range(len(texts))).set_axis(texts.index)

    def explain(self, texts: Iterable[str]) -> list[Explanation]:
        """Return the same as `predict`, with the spans of each text that caused its flag."""
        return Explainer(self.scorer).explain(validate_texts(texts))

    def find_unsupported_languages(self, texts: Iterable[str]) -> list[str | None]:
        """Return, for each text, the code of its language if that is not in `languages`, else `None`.

        The scores of such a text are unreliable. If the model lists no languages, every result is `None`.
        """
        return find_unsupported_languages(validate_texts(texts), self.languages)


class CascadeClassifier(Classifier):
    """Scores each text with `first_scorer`, and again with `scorer` if its flag score is between the bounds."""

    def __init__(
        self, first_scorer: WindowScorer, scorer: WindowScorer, bounds: CascadeBounds, load_arguments: Mapping[str, Any]
    ) -> None:
        super().__init__(scorer, load_arguments)
        if first_scorer.label_schema != scorer.label_schema:
            raise InputError("The two models of a cascade must have the same labels and flag_threshold.")
        self.first_scorer = first_scorer
        self.bounds = bounds
        identity = f"{first_scorer.model_digest} {scorer.model_digest} {bounds.lower} {bounds.upper}"
        self.model_digest = hashlib.sha256(identity.encode()).hexdigest()
        self.languages = tuple(code for code in self.languages if code in (first_scorer.config.get("languages") or ()))

    def predict(self, texts: Iterable[str]) -> list[Prediction]:
        texts = validate_texts(texts)
        logits = self.first_scorer.compute_logits(texts)
        flag_scores = self.label_schema.compute_flag_scores(self.label_schema.compute_probabilities(logits))
        uncertain_indices = self.bounds.is_uncertain(flag_scores).nonzero()[0]
        logits[uncertain_indices] = self.scorer.compute_logits(texts[index] for index in uncertain_indices)
        return self.label_schema.build_predictions(logits)

    def explain(self, texts: Iterable[str]) -> list[Explanation]:
        """Explain each text with the model that decides it."""
        texts = validate_texts(texts)
        explanations = Explainer(self.first_scorer).explain(texts)
        uncertain_indices = self.bounds.is_uncertain(
            np.array(self.label_schema.get_flag_scores(explanations))
        ).nonzero()[0]
        final_explanations = super().explain(texts[index] for index in uncertain_indices)
        for index, explanation in zip(uncertain_indices, final_explanations, strict=True):
            explanations[index] = explanation
        return explanations


def validate_texts(texts: Iterable[str]) -> list[str]:
    """Return `texts` as a list. A single string counts as one text.

    :raises InputError: If an item is not a valid text, or `texts` is a table or a mapping, which iterates over names.
    """
    if isinstance(texts, Mapping) or hasattr(type(texts), "columns"):
        raise InputError(
            f"`texts` must be a sequence of strings, got a {type(texts).__name__}, which iterates over its column "
            "names or keys. Pass the column that holds the texts, such as texts['text']."
        )
    texts = [texts] if isinstance(texts, str) else list(texts)
    for index, text in enumerate(texts):
        if error_message := get_text_error(text):
            raise InputError(f"texts[{index}]: {error_message}.")
    return texts


def _unpickle_classifier(*arguments: Any) -> Classifier:
    with _unpickling_lock:  # otherwise each thread of a new worker would load a copy
        return _load_pickled_classifier(*arguments)


@lru_cache(maxsize=4)
def _load_pickled_classifier(
    load_arguments: tuple[tuple[str, Any], ...], expected_digest: str, expected_threshold: float
) -> Classifier:
    arguments = dict(load_arguments)
    classifier = Classifier.from_pretrained(**arguments)
    if (classifier.model_digest, classifier.label_schema.flag_threshold) != (expected_digest, expected_threshold):
        raise InputError(
            f"{arguments['model']} is not the model that was pickled under that name, so its scores would differ."
        )
    return classifier
