"""The settings that every architecture has."""

from collections.abc import Collection
from graphlib import TopologicalSorter
from typing import Any

from huggingface_hub.dataclasses import as_validated_field, strict
from transformers import AutoConfig, PreTrainedConfig

MULTI_LABEL = "multi_label_classification"
SINGLE_LABEL = "single_label_classification"


@as_validated_field
def positive_field(value: int) -> None:
    if value < 1:
        raise ValueError(f"Expected an integer >= 1, got {value}.")


@as_validated_field
def probability_field(value: float) -> None:
    if not 0 <= value <= 1:
        raise ValueError(f"Expected a number from 0 to 1, got {value}.")


@strict
class WindowedConfig(PreTrainedConfig):
    """The keys of every architecture.

    :param format_version: The version of the model directory's layout.
    :param window_size: Tokens scored at once, special ones included. A longer text is scored in windows.
    :param window_overlap: Tokens that adjacent windows share. Default: a quarter of `window_size`.
    :param length_penalty: In a multi-label model, a long text's logits decrease by this times the log of its window
        count, since each window can produce a false positive.
    :param flag_labels: The labels that mean abuse. Their flag score is the sum of their probabilities in a single-label
        model and the largest in a multi-label one.
    :param flag_threshold: The flag score from which a text is flagged.
    :param complement_label: In a multi-label model, a label that is not learned but reports 1 - the flag score.
    :param label_parents: In a multi-label model, maps a label to the label whose score it stays below.
    :param secondary_labels: In a multi-label model, labels that are capped just below a flag score of 0.5 or more, so
        that a flag label is the top label of a flagged text.
    :param languages: The ISO 639-1 codes of the languages that the model supports.
    """

    format_version: int = 1
    window_size: int = positive_field(default=128)
    window_overlap: int | None = None
    length_penalty: float | int = 0.0
    flag_labels: list[str] | tuple[str, ...] | None = None
    flag_threshold: float | int = probability_field(default=0.5)
    complement_label: str | None = None
    label_parents: dict[str, str] | None = None
    secondary_labels: list[str] | tuple[str, ...] | None = None
    languages: list[str] | tuple[str, ...] | None = None

    def __post_init__(self, **kwargs: Any) -> None:
        if self.window_overlap is None:
            self.window_overlap = self.window_size // 4
        super().__post_init__(**kwargs)

    def validate_window_overlap(self) -> None:
        if not 0 <= (self.window_overlap or 0) < self.window_size - 2:
            raise ValueError(
                f"window_overlap must be from 0 to window_size - 3 = {self.window_size - 3}, got {self.window_overlap}."
            )

    def validate_problem_type(self) -> None:
        if self.problem_type == "regression":
            raise ValueError(f"problem_type must be {SINGLE_LABEL!r} or {MULTI_LABEL!r}, got 'regression'.")

    @classmethod
    def from_dict(cls, config_dict: dict[str, Any], **kwargs: Any) -> Any:
        """Apply `num_labels` and `id2label` first, since they reset settings that the other overrides may set."""
        label_overrides = {key: kwargs[key] for key in ("num_labels", "id2label") if key in kwargs}
        result = super().from_dict(config_dict, **label_overrides | kwargs)
        (result[0] if isinstance(result, tuple) else result).validate()
        return result

    def __setattr__(self, name: str, value: Any) -> None:
        old_id2label = self.__dict__.get("id2label") if name == "id2label" else None
        super().__setattr__(name, value)
        if old_id2label and value and list(value.values()) != list(old_id2label.values()):
            self._discard_stale_label_settings(is_new_head=len(value) != len(old_id2label))

    def _discard_stale_label_settings(self, *, is_new_head: bool) -> None:
        """Remove the names that `id2label` no longer has and, for a new head, the settings of the old head."""
        self.label2id = {label: int(index) for index, label in self.id2label.items()}
        names = self.label2id.keys()
        self.flag_labels = [label for label in self.flag_labels or () if label in names] or None
        self.secondary_labels = [label for label in self.secondary_labels or () if label in names] or None
        self.label_parents = dict(pair for pair in (self.label_parents or {}).items() if names >= set(pair)) or None
        if is_new_head or self.complement_label not in names:
            self.complement_label = None
        if is_new_head:
            self.problem_type, self.flag_threshold = None, 0.5

    @property
    def multi_label(self) -> bool:
        return self.problem_type == MULTI_LABEL or self.num_labels == 1

    def get_label_indices(self, names: Collection[str | None] | None) -> list[int]:
        """Return the indices of those of `names` that the model has."""
        return [index for index, label in sorted(self.id2label.items()) if label in (names or [])]

    def get_parent_indices(self) -> list[tuple[int, int]]:
        """Return (label, parent) for each entry of `label_parents` whose labels the model has, ancestors first."""
        indices = {label: index for index, label in self.id2label.items()}
        pairs = [pair for pair in (self.label_parents or {}).items() if indices.keys() >= set(pair)]
        parents = {indices[label]: [indices[parent]] for label, parent in pairs}
        return [(index, parents[index][0]) for index in TopologicalSorter(parents).static_order() if index in parents]


@strict
class WordConfig(WindowedConfig):
    """The keys of the word-embedding models.

    :param vocab_size: The number of word vectors.
    :param embedding_size: The width of a word vector.
    :param freeze_embeddings: Whether training leaves the word vectors unchanged.
    :param dropout: The dropout rate.
    """

    vocab_size: int = positive_field(default=30_000)
    embedding_size: int = positive_field(default=200)
    freeze_embeddings: bool = False
    dropout: float | int = probability_field(default=0.5)


@strict
class EncoderConfig(WindowedConfig):
    """The keys of the models with a transformer encoder.

    :param encoder_config: The config of any encoder that `AutoModel` loads. It is nested, so that loading a saved model
        downloads no base weights.
    :param dropout: The dropout rate on the encoder's output.
    """

    sub_configs = {"encoder_config": AutoConfig}

    encoder_config: Any = None
    dropout: float | int = probability_field(default=0.1)

    def __post_init__(self, **kwargs: Any) -> None:
        if not isinstance(self.encoder_config, PreTrainedConfig):
            self.encoder_config = AutoConfig.for_model(**(self.encoder_config or {"model_type": "bert"}))
        self.encoder_config.name_or_path = ""  # it would be saved, and may be a local path
        if positions := getattr(self.encoder_config, "max_position_embeddings", None):
            self.window_size = min(self.window_size, positions - 2)  # RoBERTa reserves two positions
        super().__post_init__(**kwargs)
