"""The baselines in CRAB's Table 2."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from .configuration_baselines import ExamConfig, KimCnnConfig, NaiveBayesConfig, PooledEncoderConfig, RecurrentCnnConfig
from .layers import NgramConvolution, PositionLinear, max_pool, run_packed_rnn
from .modeling_base import WindowedClassifier, WindowOutputs
from .modeling_encoder import EncoderClassifier
from .modeling_words import WordClassifier, build_word_mask


class PooledEncoderForSequenceClassification(EncoderClassifier):
    """BERT-CLS and BERT-Avg-P: a linear layer on the last hidden states, without BERT's pooler."""

    config_class = PooledEncoderConfig
    label_parameter_names = ("classifier.weight", "classifier.bias")

    def __init__(self, config: PooledEncoderConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config, encoder)
        self.classifier = nn.Linear(config.encoder_config.hidden_size, config.num_labels)
        self.post_init()

    def classify_states(
        self, states: Tensor, attention_mask: Tensor | None, output_token_weights: bool
    ) -> WindowOutputs:
        if self.config.pooling == "cls":
            return WindowOutputs(self.classifier(states[:, 0]))
        mask = (torch.ones_like(states[:, :, 0]) if attention_mask is None else attention_mask)[:, :, None]
        return WindowOutputs(self.classifier((states * mask).sum(1) / mask.sum(1)))


class KimCnnForSequenceClassification(WordClassifier):
    """Convolutions of several widths, each pooled by its maximum over the text."""

    config_class = KimCnnConfig
    label_parameter_names = ("classifier.weight", "classifier.bias")

    def __init__(self, config: KimCnnConfig) -> None:
        super().__init__(config)
        self.convolutions = nn.ModuleList(
            NgramConvolution(config.embedding_size, config.filters, width) for width in config.kernel_sizes
        )
        self.classifier = nn.Linear(config.filters * len(config.kernel_sizes), config.num_labels)
        self.post_init()

    def classify_words(self, words: Tensor, mask: Tensor, input_ids: Tensor | None) -> WindowOutputs:
        pooled = [max_pool(*convolution(words, mask)) for convolution in self.convolutions]
        return WindowOutputs(self.classifier(self.dropout(torch.cat(pooled, 1))))


class RecurrentCnnForSequenceClassification(WordClassifier):
    """Each word is joined with the context on its left and right, projected, and pooled by the maximum."""

    config_class = RecurrentCnnConfig
    label_parameter_names = ("classifier.weight", "classifier.bias")

    def __init__(self, config: RecurrentCnnConfig) -> None:
        super().__init__(config)
        self.context = nn.RNN(config.embedding_size, config.context_size, batch_first=True, bidirectional=True)
        self.latent = nn.Linear(config.embedding_size + 2 * config.context_size, config.latent_size)
        self.classifier = nn.Linear(config.latent_size, config.num_labels)
        self.post_init()

    def classify_words(self, words: Tensor, mask: Tensor, input_ids: Tensor | None) -> WindowOutputs:
        forward, backward = run_packed_rnn(self.context, words, mask).split(self.config.context_size, 2)
        left = functional.pad(forward, (0, 0, 1, 0))[:, :-1]  # a word's context excludes the word
        right = functional.pad(backward, (0, 0, 0, 1))[:, 1:]
        latent = self.latent(torch.cat([left, words[:, : left.shape[1]], right], 2)).tanh()
        return WindowOutputs(self.classifier(self.dropout(max_pool(latent, mask))))


class ExamForSequenceClassification(WordClassifier):
    """Matches each word's region against class representations, then aggregates the matches over positions."""

    config_class = ExamConfig
    supports_inputs_embeds = False  # `context_units` is indexed by token id too
    label_parameter_names = ("classes.weight",)
    position_parameter_names = ("fc1.weight",)

    def __init__(self, config: ExamConfig) -> None:
        super().__init__(config)
        self.context_units = nn.Embedding(config.vocab_size, config.region_size * config.embedding_size)
        self.classes = nn.Linear(config.embedding_size, config.num_labels, bias=False)
        self.fc1 = PositionLinear(config.window_size - 1, config.aggregation_size)
        self.fc2 = nn.Linear(config.aggregation_size, 1, bias=False)
        self.post_init()

    def resize_token_embeddings(self, *args: Any, **kwargs: Any) -> nn.Embedding:
        embeddings = super().resize_token_embeddings(*args, **kwargs)
        self.context_units = self._get_resized_embeddings(
            self.context_units, self.config.vocab_size, mean_resizing=False
        )
        return embeddings

    def classify_words(self, words: Tensor, mask: Tensor, input_ids: Any) -> WindowOutputs:
        size, length = self.config.region_size, words.shape[1]
        padded = functional.pad(words, (0, 0, size // 2, size // 2))
        neighbours = torch.stack([padded[:, shift : shift + length] for shift in range(size)], 2)
        regions = (self.context_units(input_ids[:, 1:]).view_as(neighbours) * neighbours).amax(2)
        matches = self.classes(self.dropout(regions)) * mask[:, :, None]
        return WindowOutputs(self.fc2(self.fc1(matches.transpose(1, 2)).relu()).squeeze(2))


class NaiveBayesForSequenceClassification(WindowedClassifier):
    """Applies what scikit-learn fitted, so that the model is stored as tensors and not as a pickle."""

    config_class = NaiveBayesConfig
    supports_inputs_embeds = False

    def __init__(self, config: NaiveBayesConfig) -> None:
        super().__init__(config)
        self.idf = nn.Embedding(config.vocab_size, 1)
        self.log_likelihoods = nn.Embedding(config.vocab_size, config.num_labels)
        self.log_priors = nn.Embedding(1, config.num_labels)
        self.post_init()

    def compute_window_logits(
        self, input_ids: Any, attention_mask: Tensor | None = None, output_token_weights: bool = False, **options: Any
    ) -> WindowOutputs:
        if options.get("output_hidden_states") or options.get("output_attentions") or "position_ids" in options:
            raise ValueError("Naive Bayes does not support output_hidden_states, output_attentions or position_ids.")
        ids = input_ids[:, 1:]
        weights = self.idf(ids) * build_word_mask(input_ids, attention_mask)[:, :, None]
        tf_idf = (ids[:, :, None] == ids[:, None]).to(weights.dtype) @ weights  # of each position's word
        norm = (tf_idf * weights).sum(1).clamp(min=1e-12).sqrt()
        return WindowOutputs((weights * self.log_likelihoods(ids)).sum(1) / norm + self.log_priors.weight)
