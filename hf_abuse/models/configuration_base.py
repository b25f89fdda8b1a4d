"""The settings that every architecture has."""

from graphlib import TopologicalSorter
from typing import Any

from transformers import AutoConfig, PreTrainedConfig


class WindowedConfig(PreTrainedConfig):
    """
    :param format_version: The version of the model directory's layout.
    :param window_size: Tokens scored at once, special ones included. A longer text is scored in windows.
    :param window_overlap: Tokens that neighbouring windows share. By default, a quarter of a window.
    :param length_penalty: In a multi-label model, a long text's logits fall by this times the log of its windows, since
        each window is another chance of a false flag.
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
    window_size: int = 128
    window_overlap: int | None = None
    length_penalty: float = 0.0
    flag_labels: list[str] | None = None
    flag_threshold: float = 0.5
    complement_label: str | None = None
    label_parents: dict[str, str] | None = None
    secondary_labels: list[str] | None = None
    languages: list[str] | None = None

    def __post_init__(self, **kwargs: Any) -> None:
        if self.window_overlap is None:
            self.window_overlap = self.window_size // 4
        if not 0 <= self.window_overlap < self.window_size - 2:
            raise ValueError(
                f"window_overlap must be from 0 to window_size - 3 = {self.window_size - 3}, got {self.window_overlap}."
            )
        super().__post_init__(**kwargs)

    @property
    def multi_label(self) -> bool:
        return self.problem_type == "multi_label_classification" or self.num_labels == 1

    def get_label_indices(self, names: list[str | None] | list[str] | None) -> list[int]:
        """Look up those of `names` that the model has: `from_pretrained(..., id2label=...)` may have replaced them."""
        return [index for index, label in sorted(self.id2label.items()) if label in (names or [])]

    label_ids = get_label_indices  # TEMPORARY

    def get_parent_indices(self) -> list[tuple[int, int]]:
        """Return (label, parent) for each entry of `label_parents` whose labels the model has, ancestors first."""
        indices = {label: index for index, label in self.id2label.items()}
        pairs = [pair for pair in (self.label_parents or {}).items() if indices.keys() >= set(pair)]
        parents = {indices[label]: [indices[parent]] for label, parent in pairs}
        return [(index, parents[index][0]) for index in TopologicalSorter(parents).static_order() if index in parents]


class WordConfig(WindowedConfig):
    """
    :param embedding_size: The width of a word vector.
    :param freeze_embeddings: Whether training leaves the word vectors as they are.
    """

    vocab_size: int = 30_000
    embedding_size: int = 200
    freeze_embeddings: bool = False
    dropout: float = 0.5


class EncoderConfig(WindowedConfig):
    """
    :param encoder_config: The config of any encoder that `AutoModel` loads. It is nested, so that loading a saved model
        fetches no base weights.
    :param dropout: The dropout rate on the encoder's output.
    """

    sub_configs = {"encoder_config": AutoConfig}

    encoder_config: Any = None
    dropout: float = 0.1

    def __post_init__(self, **kwargs: Any) -> None:
        if not isinstance(self.encoder_config, PreTrainedConfig):
            self.encoder_config = AutoConfig.for_model(**(self.encoder_config or {"model_type": "bert"}))
        self.encoder_config.name_or_path = ""  # it would be saved, and may be a local path
        if positions := getattr(self.encoder_config, "max_position_embeddings", None):
            self.window_size = min(self.window_size, positions - 2)  # RoBERTa reserves two positions
        super().__post_init__(**kwargs)
