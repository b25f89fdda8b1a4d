"""CNN-GRU+ATT: attention over word n-grams (Jarquín-Vásquez et al. 2020)."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.modeling_layers import GradientCheckpointingLayer

from .configuration_cnn_gru import CnnGruAttConfig
from .layers import NgramConvolution, is_unobserved_cpu_inference, run_grus_jointly, run_packed_rnn
from .modeling_base import FeatureExtractor, WindowOutputs
from .modeling_words import WordClassifier


class Channel(GradientCheckpointingLayer):
    """One n-gram width: a convolution, a bidirectional GRU (Eq. 1) and attention (Eqs. 2 to 4)."""

    def __init__(self, config: CnnGruAttConfig, width: int, units: int) -> None:
        super().__init__()
        self.sum_directions = config.sum_directions
        self.size = units if config.sum_directions else 2 * units
        self.convolution = NgramConvolution(config.embedding_size, config.filters, width) if width else None
        self.dropout = nn.Dropout(config.dropout)
        self.gru = nn.GRU(
            config.filters if width else config.embedding_size, units, batch_first=True, bidirectional=True
        )
        self.attention = None
        if config.attention:
            self.attention = nn.Sequential(nn.Linear(self.size, units), nn.Tanh(), nn.Linear(units, 1, bias=False))

    def forward(self, words: Tensor, mask: Tensor) -> tuple[Tensor, Tensor | None, Tensor]:
        """Map (batch, words, features) to the instance vector v, the attention and the GRU states.

        Their shapes are (batch, size), (batch, words) and (batch, n-grams, size).
        """
        features, mask = self.convolve(words, mask)
        return self.pool(run_packed_rnn(self.gru, self.dropout(features), mask), mask)

    def convolve(self, words: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        return (words, mask) if self.convolution is None else self.convolution(words, mask)

    def pool(self, states: Tensor, mask: Tensor) -> tuple[Tensor, Tensor | None, Tensor]:
        """Return the outputs of `forward`, given the GRU states and their mask."""
        length = mask.shape[1]
        forward, backward = states.split(self.gru.hidden_size, 2)
        states = self._join(forward, backward) if self.sum_directions else states
        if self.attention is None:
            last = (mask.sum(1) - 1)[:, None, None].expand(-1, 1, self.gru.hidden_size)
            return self._join(forward.gather(1, last)[:, 0], backward[:, 0]), None, states
        weights = self.attention(states).masked_fill(~mask[:, : states.shape[1], None], -torch.inf).softmax(1)
        return (weights * states).sum(1), functional.pad(weights[:, :, 0], (0, length - states.shape[1])), states

    def _join(self, forward: Tensor, backward: Tensor) -> Tensor:
        return forward + backward if self.sum_directions else torch.cat([forward, backward], -1)


class CnnGruAttForSequenceClassification(WordClassifier):
    """Weighs a text's unigrams, bigrams and trigrams by their context, each in a separate channel."""

    config_class = CnnGruAttConfig
    auto_model_reference = "modeling_cnn_gru.CnnGruAttModel"
    supports_gradient_checkpointing = True
    lora_target_modules = ("filters", "dense")
    label_parameter_names = ("classifier.weight", "classifier.bias")

    channels: Any  # a ModuleList of Channel, which its type cannot express

    def __init__(self, config: CnnGruAttConfig) -> None:
        super().__init__(config)
        sizes = zip(config.kernel_sizes or [0], config.gru_units or [], strict=True)
        channels = [Channel(config, width, units) for width, units in sizes]
        self.channels = nn.ModuleList(channels)
        self.dense = nn.Linear(sum(channel.size for channel in channels), config.dense_size)
        self.classifier = nn.Linear(config.dense_size, config.num_labels)
        self.post_init()

    def classify_words(self, words: Tensor, mask: Tensor, input_ids: Tensor | None) -> WindowOutputs:
        if is_unobserved_cpu_inference(self.channels, words) and not torch.is_autocast_enabled("cpu"):
            features, masks = zip(*(channel.convolve(words, mask) for channel in self.channels), strict=True)
            all_states = run_grus_jointly([channel.gru for channel in self.channels], features, masks)
            outputs = [channel.pool(*pair) for channel, *pair in zip(self.channels, all_states, masks, strict=True)]
        else:
            outputs = [channel(words, mask) for channel in self.channels]
        vectors, weights, states = zip(*outputs, strict=True)
        logits = self.classifier(self.dropout(self.dense(torch.cat(vectors, 1)).relu()))
        return WindowOutputs(logits, torch.stack(weights, 1) if self.config.attention else None, states)


class CnnGruAttModel(FeatureExtractor, CnnGruAttForSequenceClassification):
    """Returns the GRU states of all channels, concatenated."""

    config_class = CnnGruAttConfig
