"""The base of the word-embedding models."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_base import WordConfig
from .layers import build_length_mask
from .modeling_base import WindowedClassifier, WindowOutputs


class WordEmbedding(nn.Embedding):
    """Freezes its weight by detaching it, since `from_pretrained` resets `requires_grad`."""

    def __init__(self, config: WordConfig) -> None:
        super().__init__(config.vocab_size, config.embedding_size)
        self.config = config

    def forward(self, input_ids: Tensor) -> Tensor:
        return functional.embedding(input_ids, self.weight.detach() if self.config.freeze_embeddings else self.weight)


class WordClassifier(WindowedClassifier):
    """A model over a table of word vectors. A subclass implements `classify_words`."""

    _input_embed_layer = "embeddings"

    def __init__(self, config: WordConfig) -> None:
        super().__init__(config)
        self.embeddings = WordEmbedding(config)
        self.dropout = nn.Dropout(config.dropout)

    def classify_words(self, words: Tensor, mask: Tensor, input_ids: Tensor | None) -> WindowOutputs:
        """Score (windows, words, features), which omits the first token and has zeros for the last and for padding.

        The token weights are attention weights. Each hidden state is a part of the last layer's features, and may
        omit trailing padding.
        """
        raise NotImplementedError

    def compute_window_logits(
        self,
        input_ids: Tensor | None,
        attention_mask: Tensor | None = None,
        output_token_weights: bool = False,
        *,
        inputs_embeds: Tensor | None = None,
        output_hidden_states: bool = False,
        output_attentions: bool = False,
        **encoder_inputs: Tensor,
    ) -> WindowOutputs:
        if "position_ids" in encoder_inputs:
            raise ValueError(f"{type(self).__name__} has no position embeddings, so it does not take position_ids.")
        embeddings = self.embeddings(input_ids) if inputs_embeds is None else inputs_embeds
        is_word = build_word_mask(embeddings[:, :, 0] if input_ids is None else input_ids, attention_mask)
        words, mask = embeddings[:, 1:] * is_word[:, :, None], build_length_mask(is_word.sum(1), is_word.shape[1])
        logits, weights, parts, _ = self.classify_words(words, mask, input_ids)
        hidden_states = attentions = None
        if output_hidden_states:
            aligned = [functional.pad(part, (0, 0, 1, words.shape[1] - part.shape[1])) for part in parts or ()]
            hidden_states = (embeddings, torch.cat(aligned, 2)) if aligned else (embeddings,)
        if output_attentions:
            if weights is None:
                raise ValueError(f"This {type(self).__name__} has no attention, so output_attentions is not supported.")
            attentions = (functional.pad(weights, (1, 0))[:, :, None],)
        return WindowOutputs(logits, weights if output_token_weights else None, hidden_states, attentions)


def build_word_mask(tokens: Tensor, attention_mask: Tensor | None) -> Tensor:
    """Mark the words in `tokens[:, 1:]`: all that is neither padding nor the closing special token."""
    mask = torch.ones_like(tokens) if attention_mask is None else attention_mask
    return functional.pad(mask[:, 2:], (0, 1)).bool()
