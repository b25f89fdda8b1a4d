"""Loads any Hugging Face text classifier behind `Classifier`'s `predict`, to compare with or to learn from."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Any, Protocol, Self, Unpack

import numpy as np

from hf_abuse.artifacts.model_directory import CASCADE, is_external_model, resolve_model_directory
from hf_abuse.classifier import Classifier, validate_texts
from hf_abuse.data.label_names import infer_flag_labels
from hf_abuse.errors import InputError
from hf_abuse.labels import LabelSchema
from hf_abuse.outputs import Prediction
from hf_abuse.scoring.backends.selection import parse_dtype
from hf_abuse.utils.batching import batch_by_size, group_by_length
from hf_abuse.utils.environment import get_default_device, limit_torch_threads
from hf_abuse.utils.hub import HubOptions
from hf_abuse.utils.strings import replace_lone_surrogates

if TYPE_CHECKING:
    import torch
    from transformers import PreTrainedModel, PreTrainedTokenizerBase

MAX_BATCH_TOKENS = 1024


class TextClassifier(Protocol):
    @property
    def label_schema(self) -> LabelSchema: ...

    def predict(self, texts: Iterable[str]) -> list[Prediction]: ...


@dataclass
class TransformersClassifier:
    """Scores as `pipeline(..., truncation=True)` does. Use `dataclasses.replace` for another schema or length.

    :param max_length: The number of leading tokens of a text that the model reads.
    :param threads: The number of cores that run the model. Default: torch's setting.
    """

    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    label_schema: LabelSchema
    max_length: int
    threads: int | None = None

    @classmethod
    def from_pretrained(
        cls,
        model: str | PathLike[str],
        *,
        threads: int | None = None,
        device: str | None = None,
        dtype: str | torch.dtype | None = None,
        **hub_options: Unpack[HubOptions],
    ) -> Self:
        """Load a directory or a Hub id, with the options of `Classifier.from_pretrained`. None of its code is run."""
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        from hf_abuse.scoring.backends.torch import move_to_device

        options: dict[str, Any] = {"trust_remote_code": False, **hub_options}
        dtype = parse_dtype(dtype) or "float32"
        try:
            tokenizer = AutoTokenizer.from_pretrained(model, **options)
            network, loading_info = AutoModelForSequenceClassification.from_pretrained(
                model, dtype=dtype, output_loading_info=True, **options
            )
        except Exception as error:  # a model can be of any architecture, and fail in any way
            raise InputError(f"Cannot load {model} as a text classifier: {error}") from error
        if missing_keys := loading_info["missing_keys"]:
            raise InputError(f"{model} is not a trained text classifier: it has no {min(missing_keys)}.")
        move_to_device(network, device or get_default_device())

        config = network.config
        names = tuple(config.id2label[index] for index in range(config.num_labels))
        multi_label = config.problem_type == "multi_label_classification" or len(names) == 1
        max_length, position_count = tokenizer.model_max_length, getattr(config, "max_position_embeddings", 514)
        if max_length > position_count:
            max_length = position_count - 2  # RoBERTa reserves two positions
        schema = LabelSchema(names, multi_label, tuple(infer_flag_labels(names, multi_label=multi_label)))
        return cls(network, tokenizer, schema, max_length, threads)

    def predict(self, texts: Iterable[str]) -> list[Prediction]:
        batches = batch_by_size(map(replace_lone_surrogates, validate_texts(texts)), len)
        return [
            prediction
            for batch in batches
            for prediction in self.label_schema.build_predictions(self.compute_logits(batch))
        ]

    def compute_logits(self, texts: list[str]) -> np.ndarray:
        """Return (texts, labels). Only texts of one length share a call, so the model needs no padding token."""
        import torch

        encoded = self.tokenizer(texts, truncation=True, max_length=self.max_length).input_ids
        rows = [ids or [self.tokenizer.eos_token_id] for ids in encoded]  # GPT-2 has no token for an empty text
        logits = np.empty((len(rows), len(self.label_schema.names)), np.float32)
        max_tokens = 1 if self.model.config.pad_token_id is None else MAX_BATCH_TOKENS  # a decoder then refuses batches
        with torch.inference_mode(), limit_torch_threads(self.threads):
            for indices in group_by_length(list(map(len, rows)), max_tokens):
                input_ids = torch.tensor([rows[index] for index in indices], device=self.model.device)
                outputs = self.model(input_ids=input_ids, attention_mask=torch.ones_like(input_ids))
                logits[indices] = outputs.logits.float().cpu().numpy()
        return logits


def load_text_classifier(
    model: str | PathLike[str],
    *,
    threads: int | None = None,
    device: str | None = None,
    dtype: str | torch.dtype | None = None,
    **hub_options: Unpack[HubOptions],
) -> Classifier | TransformersClassifier:
    """Load a model of this package as a `Classifier`, and any other as a `TransformersClassifier`."""
    is_external = model != CASCADE and is_external_model(resolve_model_directory(model, **hub_options))
    load = TransformersClassifier.from_pretrained if is_external else Classifier.from_pretrained
    return load(model, threads=threads, device=device, dtype=dtype, **hub_options)
