"""What every architecture shares: windows over long text, calibration and the loss."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers.modeling_outputs import BaseModelOutput
from transformers.utils import ModelOutput, can_return_tuple

from .configuration_base import MULTI_LABEL, SINGLE_LABEL, WindowedConfig
from .modeling_hub import PublishableModel

MAX_WINDOWS_PER_BATCH = 32  # bounds the memory that a very long text takes
# A capped logit is at most min(its limit, MAX_CAP_LOGIT) - CAP_MARGIN. The float32 sigmoid saturates, so above
# MAX_CAP_LOGIT the margin would not separate the two probabilities.
CAP_MARGIN = 0.01
MAX_CAP_LOGIT = 10.0


class WindowOutputs(NamedTuple):
    """The outputs for a batch. `ClassifierOutput` has their shapes."""

    logits: Tensor
    token_weights: Tensor | None = None
    hidden_states: tuple[Tensor, ...] | None = None
    attentions: tuple[Tensor, ...] | None = None


@dataclass
class ClassifierOutput(ModelOutput):
    """The output of `forward`. Every `tokens` axis is aligned with `input_ids`.

    :param logits: (batch, labels), calibrated.
    :param hidden_states: (batch, tokens, features) for the embeddings and for each layer. For CNN-GRU+ATT, the one
        layer is the GRU states of all channels. A token that is in two windows has the mean of its states.
    :param attentions: (batch, heads, tokens, tokens) for each layer of an encoder. For CNN-GRU+ATT, one tensor of
        (batch, channels, 1, tokens).
    :param token_weights: (batch, channels, tokens). For CNN-GRU+ATT, each channel's attention to the n-gram that starts
        at a token. For CRAB, what the token's matching scores add to each label's score, and then, with a span head,
        the probability that the token is in an abusive span. A token that is in two windows has the larger weight.
    """

    loss: Tensor | None = None
    logits: Tensor | None = None
    hidden_states: tuple[Tensor, ...] | None = None
    attentions: tuple[Tensor, ...] | None = None
    token_weights: Tensor | None = None


class Calibration(nn.Module):
    """A scale and a shift for each logit. They are fitted after training, and have no gradients."""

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


class WindowedClassifier(PublishableModel):
    """A text classifier for texts of any length. A subclass implements `compute_window_logits`."""

    config_class = WindowedConfig
    label_parameter_names: tuple[str, ...] = ()  # the state-dict keys whose first axis has one block for each label
    position_parameter_names: tuple[str, ...] = ()  # the state-dict keys whose second axis is the window position
    lora_target_modules: tuple[str, ...] = ()  # the default `target_modules` of PEFT's `LoraConfig`
    supports_inputs_embeds = True
    accepts_loss_kwargs = False  # the loss is a mean, so Trainer must scale it under gradient accumulation

    def __init__(self, config: WindowedConfig) -> None:
        super().__init__(config)
        self.calibration = Calibration(config.num_labels)

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        if reset := getattr(module, "reset_parameters", None):
            reset()

    def compute_window_logits(
        self,
        input_ids: Tensor | None,
        attention_mask: Tensor | None = None,
        output_token_weights: bool = False,
        **options: Any,
    ) -> WindowOutputs:
        """Return the uncalibrated outputs of (windows, tokens), padded on the right.

        :param attention_mask: `None` means no padding.
        :param output_token_weights: Whether to return `token_weights`. Here they omit the first token.
        :param options: `inputs_embeds`, `token_type_ids`, `position_ids`, `output_hidden_states` and
            `output_attentions`, as in `forward`.
        """
        raise NotImplementedError

    def forward_windows(
        self, input_ids: Tensor, attention_mask: Tensor | None = None, output_token_weights: bool = False
    ) -> tuple[Tensor, Tensor | None]:
        """Return the calibrated logits and the token weights of single windows. The ONNX graph is this method."""
        return self._score_windows({"input_ids": input_ids}, attention_mask, output_token_weights)[:2]

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        labels: Tensor | None = None,
        output_token_weights: bool = False,
        cap_logits: bool = True,
        *,
        inputs_embeds: Tensor | None = None,
        token_type_ids: Tensor | None = None,
        position_ids: Tensor | None = None,
        output_hidden_states: bool | None = None,
        output_attentions: bool | None = None,
    ) -> ClassifierOutput:
        """Score texts of any length.

        :param labels: Class indices, or (batch, labels) probabilities. For a multi-label model, NaN means unknown. If
            `problem_type` is not set, class indices set it to single-label and probabilities to multi-label.
        :param output_token_weights: Whether to return `token_weights`.
        :param cap_logits: Whether `label_parents` and `secondary_labels` cap the returned logits. They never
            apply in training mode, nor to the loss.
        :param token_type_ids: Passed to the encoder. A word-embedding model has no segments, and does not read them.
        """
        if labels is not None and self.config.problem_type is None and self.config.num_labels > 1:
            self.config.problem_type = MULTI_LABEL if labels.shape[1:] == (self.config.num_labels,) else SINGLE_LABEL
        inputs = {
            "input_ids": input_ids,
            "inputs_embeds": inputs_embeds,
            "token_type_ids": token_type_ids,
            "position_ids": position_ids,
        }
        outputs = self._score_texts(
            {name: tensor for name, tensor in inputs.items() if tensor is not None},
            attention_mask,
            output_token_weights,
            self.config.output_hidden_states if output_hidden_states is None else output_hidden_states,
            self.config.output_attentions if output_attentions is None else output_attentions,
        )
        return ClassifierOutput(
            loss=None if labels is None else self.compute_loss(outputs.logits, labels),
            logits=self._apply_label_rules(outputs.logits) if cap_logits and not self.training else outputs.logits,
            hidden_states=outputs.hidden_states,
            attentions=outputs.attentions,
            token_weights=outputs.token_weights,
        )

    def _score_texts(
        self,
        inputs: dict[str, Tensor],
        attention_mask: Tensor | None,
        output_token_weights: bool,
        output_hidden_states: bool,
        output_attentions: bool,
    ) -> WindowOutputs:
        """Validate the (batch, tokens, ...) tensors in `inputs`, and score them as one window or as several."""
        if ("input_ids" in inputs) == ("inputs_embeds" in inputs):
            raise ValueError("Pass exactly one of input_ids and inputs_embeds.")
        if "inputs_embeds" in inputs and not self.supports_inputs_embeds:
            raise ValueError(f"{type(self).__name__} does not support inputs_embeds. Pass input_ids.")
        tokens = next(iter(inputs.values()))
        token_count, window_size = tokens.shape[1], self.config.window_size
        if token_count <= window_size and (attention_mask is None or attention_mask[:, 0].all()):
            return self._score_windows(
                inputs, attention_mask, output_token_weights, output_hidden_states, output_attentions
            )
        if output_attentions or "position_ids" in inputs:
            raise ValueError(
                f"{'output_attentions' if output_attentions else 'position_ids'} requires a single window: at most "
                f"window_size={window_size} tokens, padded on the right. The input has {token_count} tokens. Tokenize "
                f"with truncation=True, max_length={window_size} and padding_side='right'."
            )
        if "input_ids" in inputs and self.supports_inputs_embeds and self.get_input_embeddings()._forward_hooks:
            # A hook, such as Captum's, expects one call whose output is aligned with input_ids.
            inputs = {name: tensor for name, tensor in inputs.items() if name != "input_ids"}
            inputs["inputs_embeds"] = self.get_input_embeddings()(tokens)
        mask = tokens.new_ones(tokens.shape[:2]) if attention_mask is None else attention_mask
        return self._score_long_texts(inputs, mask, output_token_weights, output_hidden_states)

    def _score_windows(
        self,
        inputs: dict[str, Tensor],
        attention_mask: Tensor | None,
        output_token_weights: bool,
        output_hidden_states: bool = False,
        output_attentions: bool = False,
    ) -> WindowOutputs:
        """Score and calibrate single windows. Requested token weights have zero channels if the model has none."""
        logits, weights, hidden_states, attentions = self.compute_window_logits(
            **{"input_ids": None} | inputs,
            attention_mask=attention_mask,
            output_token_weights=output_token_weights,
            output_hidden_states=output_hidden_states,
            output_attentions=output_attentions,
        )
        if not output_token_weights:
            weights = None
        elif weights is None:
            tokens = next(iter(inputs.values()))
            weights = logits.new_zeros((tokens.shape[0], 0, tokens.shape[1]))
        else:
            weights = functional.pad(weights, (1, 0))
        return WindowOutputs(self._set_complement(self.calibration(logits)), weights, hidden_states, attentions)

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

    def _score_long_texts(
        self, inputs: dict[str, Tensor], mask: Tensor, output_token_weights: bool, output_hidden_states: bool
    ) -> WindowOutputs:
        """Score rows of any length, padded on either side."""
        text_windows = [self._split_windows(row_mask.nonzero()[:, 0]) for row_mask in mask]
        windows = [(row, positions) for row, text in enumerate(text_windows) for positions in text]
        outputs = self._iter_window_outputs(inputs, windows, output_token_weights, output_hidden_states)
        text_logits, text_weights, text_states = [], [], []
        for text in text_windows:
            logits, weights, states = zip(*islice(outputs, len(text)), strict=True)
            text_logits.append(self._aggregate_logits(torch.stack(logits)))
            if output_token_weights:
                text_weights.append(_merge_windows(weights, text, mask.shape[1], "amax").T)
            text_states.append(
                [_merge_windows(layer, text, mask.shape[1], "mean") for layer in zip(*states, strict=True)]
            )
        return WindowOutputs(
            torch.stack(text_logits),
            torch.stack(text_weights) if output_token_weights else None,
            tuple(map(torch.stack, zip(*text_states, strict=True))) or None,
        )

    def _iter_window_outputs(
        self,
        inputs: dict[str, Tensor],
        windows: list[tuple[int, Tensor]],
        output_token_weights: bool,
        output_hidden_states: bool,
    ) -> Iterator[tuple[Tensor, Tensor | None, list[Tensor]]]:
        """For each (row, positions), yield the logits, (tokens, channels) weights and (tokens, features) states."""
        for start in range(0, len(windows), MAX_WINDOWS_PER_BATCH):
            batch = windows[start : start + MAX_WINDOWS_PER_BATCH]
            batch_inputs = {
                name: pad_sequence([tensor[window] for window in batch], batch_first=True)
                for name, tensor in inputs.items()
            }
            mask = pad_sequence([torch.ones_like(positions) for _, positions in batch], batch_first=True)
            logits, weights, states, _ = self._score_windows(
                batch_inputs, mask, output_token_weights, output_hidden_states
            )
            for index, (_, positions) in enumerate(batch):
                window_weights = None if weights is None else weights[index, :, : len(positions)].T
                yield logits[index], window_weights, [layer[index, : len(positions)] for layer in states or ()]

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
            targets = labels.float() if labels.shape == logits.shape else labels.flatten().long()
            return functional.cross_entropy(logits.float(), targets, weights, reduction="none").mean()
        if labels.numel() != logits.numel():
            raise ValueError(
                f"This multi-label model requires labels of shape {tuple(logits.shape)}, got {tuple(labels.shape)}. "
                f"To train on class indices, load it with problem_type={SINGLE_LABEL!r}, and with num_labels and "
                "ignore_mismatched_sizes=True if the number of classes differs."
            )
        labels = labels.reshape(logits.shape).float()
        return functional.binary_cross_entropy_with_logits(
            logits.float(), labels.nan_to_num(), (~labels.isnan()).float(), pos_weight=weights
        )


class FeatureExtractor(WindowedClassifier):
    """The base of the `AutoModel` classes. They keep the unused head, so that a saved copy is a complete classifier."""

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        *,
        inputs_embeds: Tensor | None = None,
        token_type_ids: Tensor | None = None,
        position_ids: Tensor | None = None,
        output_hidden_states: bool | None = None,
        output_attentions: bool | None = None,
    ) -> BaseModelOutput:
        """Return the last layer of `ClassifierOutput.hidden_states`, for texts of any length."""
        outputs = super().forward(
            input_ids,
            attention_mask,
            inputs_embeds=inputs_embeds,
            token_type_ids=token_type_ids,
            position_ids=position_ids,
            output_hidden_states=True,
            output_attentions=output_attentions,
            return_dict=True,
        )
        if output_hidden_states is None:
            output_hidden_states = self.config.output_hidden_states
        return BaseModelOutput(
            last_hidden_state=outputs.hidden_states[-1],
            hidden_states=outputs.hidden_states if output_hidden_states else None,
            attentions=outputs.attentions,
        )


def _merge_windows(values: Sequence[Tensor], positions: list[Tensor], token_count: int, reduction: str) -> Tensor:
    """Scatter each window's (tokens, features) to its positions in (token_count, features). Padding gets zeros."""
    joined = torch.cat(list(values))
    indices = torch.cat(positions)[:, None].expand_as(joined)
    zeros = joined.new_zeros((token_count, joined.shape[1]))
    return zeros.scatter_reduce(0, indices, joined, reduction, include_self=False)
