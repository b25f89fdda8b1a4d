"""The base of the models that start from word vectors."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_base import WordConfig
from .layers import length_mask
from .modeling_base import WindowedClassifier


class WordClassifier(WindowedClassifier):
    """A model over a table of word vectors."""

    def __init__(self, config: WordConfig) -> None:
        super().__init__(config)
        self.embeddings = nn.Embedding(config.vocab_size, config.embedding_size)
        self.dropout = nn.Dropout(config.dropout)

    def get_input_embeddings(self) -> nn.Embedding:
        return self.embeddings

    def embed(self, input_ids: Tensor, attention_mask: Tensor | None) -> tuple[Tensor, Tensor]:
        """Return (windows, words, features), with zeros for padding and for the two special tokens, and its mask."""
        kept = word_mask(input_ids, attention_mask)
        table = self.embeddings.weight
        words = functional.embedding(input_ids[:, 1:], table.detach() if self.config.freeze_embeddings else table)
        return words * kept[:, :, None], length_mask(kept.sum(1), kept.shape[1])


def word_mask(input_ids: Tensor, attention_mask: Tensor | None) -> Tensor:
    """Mark the words in `input_ids[:, 1:]`: all that is neither padding nor the closing special token."""
    mask = torch.ones_like(input_ids) if attention_mask is None else attention_mask
    return functional.pad(mask[:, 2:], (0, 1)).bool()
