"""What every architecture shares: windows over long text, calibration and the loss."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import torch
from huggingface_hub import file_exists
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel, PreTrainedTokenizerFast
from transformers.utils import ModelOutput, has_file

from .configuration_base import WindowedConfig

MAX_WINDOWS_PER_BATCH = 32  # bounds the memory that a very long text takes
# A capped logit is at most min(its limit, MAX_CAP_LOGIT) - CAP_MARGIN. The float32 sigmoid saturates, so above
# MAX_CAP_LOGIT the margin would not separate the two probabilities.
CAP_MARGIN = 0.01
MAX_CAP_LOGIT = 10.0
_TOKENIZER = "tokenizer.json"

# (windows, labels) logits, and (windows, channels, tokens) weights if they were requested and the model has any.
WindowOutputs = tuple[Tensor, Tensor | None]


@dataclass
class WeightedOutput(ModelOutput):
    """
    :param token_weights: (batch, channels, tokens), aligned with `input_ids`. For CNN-GRU+ATT, each channel's attention
        to the n-gram that starts at a token. For CRAB, what the token's matching scores add to each label's score,
        and then, with a span head, the probability that the token is part of an abusive span. A token that is in two
        windows has the larger of its weights.
    """

    loss: Tensor | None = None
    logits: Tensor | None = None
    token_weights: Tensor | None = None


class Calibration(nn.Module):
    """A scale and a shift for each logit. They are fitted on validation data after training, not learned."""

    scale: Tensor
    shift: Tensor

    def __init__(self, num_labels: int) -> None:
        super().__init__()
        self.register_buffer("scale", torch.ones(num_labels))
        self.register_buffer("shift", torch.zeros(num_labels))

    def reset_parameters(self) -> None:
        nn.init.constant_(self.scale, 1.0)
        nn.init.constant_(self.shift, 0.0)

    def forward(self, logits: Tensor) -> Tensor:
        return logits * self.scale + self.shift


class WindowedClassifier(PreTrainedModel):
    """A text classifier for texts of any length. A subclass implements `compute_window_logits`."""

    config_class = WindowedConfig
    label_parameter_names: tuple[str, ...] = ()  # the state-dict keys whose first axis has one block for each label
    position_parameter_names: tuple[str, ...] = ()  # the state-dict keys whose second axis is the window position
    accepts_loss_kwargs = False  # the loss is a mean, so Trainer must scale it under gradient accumulation

    def __init__(self, config: WindowedConfig) -> None:
        super().__init__(config)
        self.calibration = Calibration(config.num_labels)

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        if reset := getattr(module, "reset_parameters", None):
            reset()

    def compute_window_logits(
        self, input_ids: Tensor, attention_mask: Tensor | None = None, output_token_weights: bool = False
    ) -> WindowOutputs:
        """Return the uncalibrated logits of (windows, tokens), padded on the right. Without a mask there is no padding.

        The weights omit the first token.
        """
        raise NotImplementedError

    def forward_windows(
        self, input_ids: Tensor, attention_mask: Tensor | None = None, output_token_weights: bool = False
    ) -> WindowOutputs:
        """Score and calibrate rows of at most `window_size` tokens. The ONNX graph is this method.

        Requested weights are aligned with `input_ids`, and have zero channels if the model has none.
        """
        logits, weights = self.compute_window_logits(input_ids, attention_mask, output_token_weights)
        logits = self._set_complement(self.calibration(logits))
        if not output_token_weights:
            return logits, None
        if weights is None:
            return logits, input_ids.new_zeros((input_ids.shape[0], 0, input_ids.shape[1]), dtype=logits.dtype)
        return logits, functional.pad(weights, (1, 0))

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None = None,
        labels: Tensor | None = None,
        output_token_weights: bool = False,
        cap_logits: bool = True,
        **kwargs: Any,
    ) -> WeightedOutput | tuple[Tensor, ...]:
        """
        :param labels: Class indices, or (batch, labels) probabilities. For a multi-label model, NaN means unknown.
        :param output_token_weights: Whether to return `token_weights`.
        :param cap_logits: Whether `label_parents` and `secondary_labels` cap the returned logits. They never
            apply in training mode, nor to the loss.
        """
        if input_ids.shape[1] <= self.config.window_size and (attention_mask is None or attention_mask[:, 0].all()):
            logits, weights = self.forward_windows(input_ids, attention_mask, output_token_weights)
        else:
            logits, weights = self._forward_long_texts(input_ids, attention_mask, output_token_weights)
        output = WeightedOutput(
            loss=None if labels is None else self.compute_loss(logits, labels),
            logits=self._apply_label_rules(logits) if cap_logits and not self.training else logits,
            token_weights=weights,
        )
        return output.to_tuple() if kwargs.get("return_dict") is False else output

    def _set_complement(self, logits: Tensor) -> Tensor:
        """Replace the logit of `complement_label` with the negated flag logit."""
        flag_indices = self.config.get_label_indices(self.config.flag_labels)
        if self.config.multi_label and flag_indices:
            for index in self.config.get_label_indices([self.config.complement_label]):
                complement = -logits[:, flag_indices].amax(1, keepdim=True)
                logits = torch.cat([logits[:, :index], complement, logits[:, index + 1 :]], 1)
        return logits

    def _apply_label_rules(self, logits: Tensor) -> Tensor:
        """Cap (texts, labels) logits. `LabelSchema.apply_label_rules` is the NumPy form."""
        config = self.config
        if not (config.multi_label and (config.label_parents or config.secondary_labels)):
            return logits

        def cap(column: Tensor, limit: Tensor) -> Tensor:
            return column.minimum(limit.clamp(max=MAX_CAP_LOGIT) - CAP_MARGIN)

        columns = list(logits.float().unbind(1))  # half precision cannot represent the margin
        for index, parent_index in config.get_parent_indices():
            columns[index] = cap(columns[index], columns[parent_index])
        if flag_indices := config.get_label_indices(config.flag_labels):
            flag_logits = torch.stack([columns[index] for index in flag_indices]).amax(0)
            for index in set(config.get_label_indices(config.secondary_labels)) - set(flag_indices):
                columns[index] = torch.where(flag_logits >= 0, cap(columns[index], flag_logits), columns[index])
        return self._set_complement(torch.stack(columns, 1))

    def _forward_long_texts(
        self, input_ids: Tensor, attention_mask: Tensor | None, output_token_weights: bool
    ) -> WindowOutputs:
        """Score rows of any length, padded on either side."""
        mask = torch.ones_like(input_ids) if attention_mask is None else attention_mask
        text_positions = [self._split_windows(row_mask.nonzero()[:, 0]) for row_mask in mask]
        windows = [ids[window] for ids, text in zip(input_ids, text_positions, strict=True) for window in text]
        outputs = self._iter_window_outputs(windows, output_token_weights)
        text_logits, text_weights = [], []
        for positions in text_positions:
            logits, weights = zip(*islice(outputs, len(positions)), strict=True)
            text_logits.append(self._aggregate_logits(torch.stack(logits)))
            if output_token_weights:
                joined = torch.cat(weights, 1)
                zeros = joined.new_zeros((len(joined), input_ids.shape[1]))
                indices = torch.cat(positions).expand_as(joined)
                text_weights.append(zeros.scatter_reduce(1, indices, joined, "amax", include_self=False))
        return torch.stack(text_logits), torch.stack(text_weights) if output_token_weights else None

    def _iter_window_outputs(self, windows: list[Tensor], output_token_weights: bool) -> Iterator[WindowOutputs]:
        """Yield the logits and the weights of each of any number of unpadded windows."""
        for start in range(0, len(windows), MAX_WINDOWS_PER_BATCH):
            batch = windows[start : start + MAX_WINDOWS_PER_BATCH]
            mask = pad_sequence([torch.ones_like(window) for window in batch], batch_first=True)
            logits, weights = self.forward_windows(pad_sequence(batch, batch_first=True), mask, output_token_weights)
            for index, window in enumerate(batch):
                yield logits[index], None if weights is None else weights[index, :, : len(window)]

    def _split_windows(self, positions: Tensor) -> list[Tensor]:
        """Slice a text with overlap. Every window gets the text's first and last token, which are special."""
        if len(positions) <= self.config.window_size:
            return [positions]
        body, size, overlap = positions[1:-1], self.config.window_size - 2, self.config.window_overlap
        starts = range(0, len(body) - overlap, size - overlap)
        return [torch.cat([positions[:1], body[start : start + size], positions[-1:]]) for start in starts]

    def _aggregate_logits(self, logits: Tensor) -> Tensor:
        """Reduce (windows, labels) to (labels,), so that abuse in one window decides the text."""
        if self.config.multi_label:
            penalty = self.config.length_penalty * math.log(len(logits))
            aggregated = logits.amax(0) - penalty
            for index in self.config.get_label_indices([self.config.complement_label]):
                aggregated = aggregated.index_put((torch.tensor(index),), logits[:, index].min() + penalty)
            return aggregated
        if flag_indices := self.config.get_label_indices(self.config.flag_labels):
            return logits[logits.softmax(1)[:, flag_indices].sum(1).argmax()]
        return logits.mean(0)

    def compute_loss(self, logits: Tensor, labels: Tensor, weights: Tensor | None = None) -> Tensor:
        """Return the mean loss.

        :param weights: For each label, the weight of a row that has it.
        """
        if not self.config.multi_label:
            return functional.cross_entropy(logits.float(), labels, weights, reduction="none").mean()
        labels = labels.reshape(logits.shape).float()
        return functional.binary_cross_entropy_with_logits(
            logits.float(), labels.nan_to_num(), (~labels.isnan()).float(), pos_weight=weights
        )

    mean_loss = compute_loss  # TEMPORARY

    def push_to_hub(self, repo_id: str, *, private: bool | None = None, **options: Any) -> str:
        """As in `transformers`, but a new repository is private unless `private=False`, and it gets a tokenizer."""
        commit = super().push_to_hub(repo_id, private=private is not False, **options)
        source, token = self.name_or_path, options.get("token")
        pushed = commit.repo_url.repo_id
        if source and has_file(source, _TOKENIZER, token=token) and not file_exists(pushed, _TOKENIZER, token=token):
            shared = {name: options[name] for name in ("token", "revision", "create_pr") if name in options}
            PreTrainedTokenizerFast.from_pretrained(source, token=token).push_to_hub(pushed, **shared)
        return commit
