"""CRAB: Class Representation Attentive BERT (Zahiri and Ahmadvand 2020)."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from .configuration_crab import CrabConfig
from .layers import PositionLinear
from .modeling_base import FeatureExtractor, WindowOutputs
from .modeling_encoder import EncoderClassifier

SLOPE = 0.01  # LeakyReLU's negative slope


class CrabHead(nn.Module):
    """Eqs. 2 to 8 of the paper, without the softmax: (batch, tokens, hidden) to (batch, labels)."""

    def __init__(self, config: CrabConfig) -> None:
        super().__init__()
        hidden = config.encoder_config.hidden_size
        self.num_labels = config.num_labels
        self.token_classes = nn.Linear(hidden, config.num_labels * config.num_heads, bias=False)  # A
        self.sentence_classes = (
            nn.Linear(hidden, config.num_labels, bias=False) if config.sentence_branch else None
        )  # S
        self.fc1 = PositionLinear(config.window_size - 1, config.fc1_size)
        self.fc2 = nn.Linear(config.num_heads * config.fc1_size, config.fc2_size)
        self.lin = nn.Linear(config.fc2_size, 1, bias=False)

    def forward(
        self,
        states: Tensor,
        attention_mask: Tensor | None,
        output_attributions: bool = False,
        unit_scores: bool = False,
    ) -> tuple[Tensor, Tensor | None]:
        matches = self.token_classes(states[:, 1:])  # Eq. 2
        if attention_mask is not None:
            matches = matches * attention_mask[:, 1:, None].to(matches.dtype)
        matches = matches.transpose(1, 2)  # (batch, labels * heads, tokens - 1)
        heads = functional.leaky_relu(self.fc1(matches), SLOPE)  # Eq. 4
        joined = heads.reshape(-1, self.num_labels, self.fc2.in_features)  # Eq. 5
        hidden = functional.leaky_relu(self.fc2(joined), SLOPE)  # Eq. 6
        branches = [self.lin(hidden).squeeze(2)]  # Eq. 7
        if self.sentence_classes is not None:
            branches.append(self.sentence_classes(states[:, 0]))  # Eq. 3
        if unit_scores:
            branches = [functional.normalize(branch, dim=1) for branch in branches]
        logits = sum(branches[1:], branches[0])  # Eq. 8
        return logits, self._compute_token_attributions(matches, joined, hidden) if output_attributions else None

    @torch.no_grad()
    def _compute_token_attributions(self, matches: Tensor, joined: Tensor, hidden: Tensor) -> Tensor:
        """Return what each token adds to z: (batch, labels, tokens - 1).

        Eqs. 4 to 7 are piecewise linear, so a matching score times its slope is its exact contribution.
        """
        slopes = self.lin.weight * torch.where(hidden > 0, 1, SLOPE).to(hidden.dtype)
        slopes = slopes @ self.fc2.weight * torch.where(joined > 0, 1, SLOPE).to(joined.dtype)
        slopes = slopes.reshape(matches.shape[0], -1, self.fc1.out_features) @ self.fc1.weight[:, : matches.shape[2]]
        return (slopes * matches).reshape(matches.shape[0], self.num_labels, -1, matches.shape[2]).sum(2)


class CrabForSequenceClassification(EncoderClassifier):
    """Scores a text by matching its tokens, and the whole sentence, against learned class representations."""

    config_class = CrabConfig
    auto_model_reference = "modeling_crab.CrabModel"
    label_parameter_names = ("head.token_classes.weight", "head.sentence_classes.weight")
    position_parameter_names = ("head.fc1.weight",)

    def __init__(self, config: CrabConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config, encoder)
        self.classifier = CrabHead(config)  # PEFT trains and saves the module of this name
        self.span_head = nn.Linear(config.encoder_config.hidden_size, 1) if config.span_head else None
        self.register_state_dict_post_hook(_rename_keys_after_saving)
        self.register_load_state_dict_pre_hook(_rename_keys_before_loading)
        self.post_init()

    @property
    def head(self) -> CrabHead:
        """`classifier`, under its name in the state dict. `from_pretrained` resolves keys as attribute paths."""
        return self.classifier

    def classify_states(
        self, states: Tensor, attention_mask: Tensor | None, output_token_weights: bool
    ) -> WindowOutputs:
        unit_scores = self.config.unit_scores and not self.config.multi_label
        logits, weights = self.classifier(states, attention_mask, output_token_weights, unit_scores)
        if self.span_head is None or not output_token_weights:
            return WindowOutputs(logits, weights)
        span_probabilities = self.span_head(states[:, 1:]).transpose(1, 2).float().sigmoid()
        if attention_mask is not None:
            span_probabilities = span_probabilities * attention_mask[:, None, 1:]
        return WindowOutputs(logits, torch.cat([weights.float(), span_probabilities], 1))


class CrabModel(FeatureExtractor, CrabForSequenceClassification):
    """Returns the encoder's states."""

    config_class = CrabConfig


def _rename_keys_after_saving(model: nn.Module, state_dict: dict[str, Tensor], prefix: str, *_: Any) -> None:
    """Store `classifier` as `head`, the name in format 1. PEFT's wrapper of the head needs its own keys."""
    if isinstance(model.classifier, CrabHead):
        _replace_key_prefix(state_dict, f"{prefix}classifier.", f"{prefix}head.")


def _rename_keys_before_loading(model: nn.Module, state_dict: dict[str, Tensor], prefix: str, *_: Any) -> None:
    _replace_key_prefix(state_dict, f"{prefix}head.", f"{prefix}classifier.")


def _replace_key_prefix(state_dict: dict[str, Tensor], old_prefix: str, new_prefix: str) -> None:
    for key in [key for key in state_dict if key.startswith(old_prefix)]:
        state_dict[new_prefix + key.removeprefix(old_prefix)] = state_dict.pop(key)
