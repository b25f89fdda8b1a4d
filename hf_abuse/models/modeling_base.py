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

WINDOWS_AT_ONCE = 32  # bounds the memory that a very long text takes
_TOKENIZER = "tokenizer.json"

# A window's (windows, labels) logits, and (windows, channels, tokens after the first) weights if the model has any.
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
    """A text classifier for texts of any length. A subclass implements `raw_outputs` for one window."""

    config_class = WindowedConfig
    accepts_loss_kwargs = False  # the loss is a mean, so Trainer must scale it under gradient accumulation

    def __init__(self, config: WindowedConfig) -> None:
        super().__init__(config)
        self.calibration = Calibration(config.num_labels)

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        if reset := getattr(module, "reset_parameters", None):
            reset()

    def raw_outputs(self, input_ids: Tensor, attention_mask: Tensor | None) -> WindowOutputs:
        """Score (windows, tokens), padded on the right. Without a mask there is no padding."""
        raise NotImplementedError

    def window_outputs(self, input_ids: Tensor, attention_mask: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Score and calibrate rows of at most `window_size` tokens. The ONNX graph is this method."""
        logits, weights = self.raw_outputs(input_ids, attention_mask)
        logits = self.calibration(logits)
        flags = self.config.label_ids(self.config.flag_labels)
        if self.config.multi_label and flags:
            for at in self.config.label_ids([self.config.complement_label]):
                logits = torch.cat([logits[:, :at], -logits[:, flags].amax(1, keepdim=True), logits[:, at + 1 :]], 1)
        if weights is None:
            return logits, input_ids.new_zeros((input_ids.shape[0], 0, input_ids.shape[1]), dtype=logits.dtype)
        return logits, functional.pad(weights, (1, 0))

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None = None,
        labels: Tensor | None = None,
        output_token_weights: bool = False,
        **kwargs: Any,
    ) -> WeightedOutput | tuple[Tensor, ...]:
        """
        :param labels: Class indices, or (batch, labels) probabilities. For a multi-label model, NaN means unknown.
        :param output_token_weights: Whether to return `token_weights`.
        """
        if input_ids.shape[1] <= self.config.window_size and (attention_mask is None or attention_mask[:, 0].all()):
            logits, weights = self.window_outputs(input_ids, attention_mask)
        else:
            logits, weights = self._long_outputs(input_ids, attention_mask)
        output = WeightedOutput(
            loss=None if labels is None else self.mean_loss(logits, labels),
            logits=logits,
            token_weights=weights if output_token_weights else None,
        )
        return output.to_tuple() if kwargs.get("return_dict") is False else output

    def each_window(self, windows: list[Tensor]) -> Iterator[tuple[Tensor, Tensor]]:
        """Yield the logits and the weights of any number of unpadded windows."""
        for start in range(0, len(windows), WINDOWS_AT_ONCE):
            chunk = windows[start : start + WINDOWS_AT_ONCE]
            mask = pad_sequence([torch.ones_like(window) for window in chunk], batch_first=True)
            outputs = self.window_outputs(pad_sequence(chunk, batch_first=True), mask)
            for window, logits, weights in zip(chunk, *outputs, strict=True):
                yield logits, weights[:, : len(window)]

    def _long_outputs(self, input_ids: Tensor, attention_mask: Tensor | None) -> tuple[Tensor, Tensor]:
        mask = torch.ones_like(input_ids) if attention_mask is None else attention_mask
        texts = [self._windows(kept.nonzero()[:, 0]) for kept in mask]
        outputs = self.each_window([ids[window] for ids, text in zip(input_ids, texts, strict=True) for window in text])
        all_logits, all_weights = [], []
        for text in texts:
            logits, weights = zip(*islice(outputs, len(text)), strict=True)
            all_logits.append(self._combine(torch.stack(logits)))
            joined = torch.cat(weights, 1)
            blank = joined.new_zeros((len(joined), input_ids.shape[1]))
            all_weights.append(
                blank.scatter_reduce(1, torch.cat(text).expand_as(joined), joined, "amax", include_self=False)
            )
        return torch.stack(all_logits), torch.stack(all_weights)

    def _windows(self, positions: Tensor) -> list[Tensor]:
        """Slice a text with overlap. Every window gets the text's first and last token, which are special."""
        if len(positions) <= self.config.window_size:
            return [positions]
        body, size, overlap = positions[1:-1], self.config.window_size - 2, self.config.window_overlap
        starts = range(0, len(body) - overlap, size - overlap)
        return [torch.cat([positions[:1], body[start : start + size], positions[-1:]]) for start in starts]

    def _combine(self, logits: Tensor) -> Tensor:
        """Reduce (windows, labels) to (labels,), so that abuse in one window decides the text."""
        if self.config.multi_label:
            penalty = self.config.length_penalty * math.log(len(logits))
            combined = logits.amax(0) - penalty
            for at in self.config.label_ids([self.config.complement_label]):
                combined = combined.index_put((torch.tensor(at),), logits[:, at].min() + penalty)
            return combined
        if flags := self.config.label_ids(self.config.flag_labels):
            return logits[logits.softmax(1)[:, flags].sum(1).argmax()]
        return logits.mean(0)

    def mean_loss(self, logits: Tensor, labels: Tensor, weights: Tensor | None = None) -> Tensor:
        """:param weights: For each label, how much a row that has it counts."""
        if not self.config.multi_label:
            return functional.cross_entropy(logits.float(), labels, weights, reduction="none").mean()
        labels = labels.reshape(logits.shape).float()
        return functional.binary_cross_entropy_with_logits(
            logits.float(), labels.nan_to_num(), (~labels.isnan()).float(), pos_weight=weights
        )

    def push_to_hub(self, repo_id: str, *, private: bool | None = None, **options: Any) -> str:
        """As in `transformers`, but a new repository is private unless `private=False`, and it gets a tokenizer."""
        commit = super().push_to_hub(repo_id, private=private is not False, **options)
        source, token = self.name_or_path, options.get("token")
        pushed = commit.repo_url.repo_id
        if source and has_file(source, _TOKENIZER, token=token) and not file_exists(pushed, _TOKENIZER, token=token):
            shared = {name: options[name] for name in ("token", "revision", "create_pr") if name in options}
            PreTrainedTokenizerFast.from_pretrained(source, token=token).push_to_hub(pushed, **shared)
        return commit
