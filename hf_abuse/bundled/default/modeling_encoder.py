"""The base of the models that put a head on a transformer encoder."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, Self

import torch
from torch import Tensor, nn
from transformers import AutoModel, PreTrainedModel

from .configuration_base import EncoderConfig
from .layers import is_unobserved_cpu_inference
from .modeling_base import WindowedClassifier, WindowOutputs
from .modeling_hub import HUB_OPTION_NAMES

MAX_PADDING_TOKENS = 24  # they cost about as much as the overhead of another encoder call


class EncoderClassifier(WindowedClassifier):
    """A head over a transformer encoder. A subclass implements `classify_states`."""

    base_model_prefix = "encoder"
    supports_gradient_checkpointing = True
    # The query and value projections of BERT and its variants, DistilBERT, DeBERTa-v2, MPNet and ModernBERT.
    lora_target_modules = ("query", "value", "q_lin", "v_lin", "query_proj", "value_proj", "q", "v", "Wqkv")
    _supports_sdpa = True

    def __init__(self, config: EncoderConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        self.encoder = encoder if encoder is not None else AutoModel.from_config(config.encoder_config)
        if "add_pooling_layer" in inspect.signature(type(self.encoder).__init__).parameters:
            self.encoder.pooler = None  # no head reads it, and an unused parameter breaks distributed training
        self.dropout = nn.Dropout(config.dropout)

    @classmethod
    def from_encoder(cls, name_or_path: str, *, encoder_options: dict[str, Any] | None = None, **options: Any) -> Self:
        """Put a new head on a pretrained encoder. `from_pretrained` would leave the encoder's weights random.

        :param name_or_path: The encoder's Hub id or directory.
        :param encoder_options: Arguments for `AutoModel.from_pretrained`, such as changes to the encoder's config.
        :param options: `revision`, `token`, `cache_dir` and `local_files_only`, and the keys of this model's config.
        """
        hub_options = {name: options.pop(name) for name in HUB_OPTION_NAMES if name in options}
        encoder_options = {"dtype": torch.float32} | hub_options | (encoder_options or {})
        encoder = AutoModel.from_pretrained(name_or_path, **encoder_options)
        attention = {"encoder_config": encoder.config._attn_implementation}  # the outer config would reset it
        config = cls.config_class(encoder_config=encoder.config, attn_implementation=attention, **options)
        model = cls(config, encoder).train()
        model._record_source(name_or_path, encoder_options)
        return model

    def resize_token_embeddings(self, *args: Any, **kwargs: Any) -> nn.Embedding:
        """Resize through the encoder, since the new size must reach its config for the saved model to load."""
        return self.encoder.resize_token_embeddings(*args, **kwargs)

    def classify_states(
        self, states: Tensor, attention_mask: Tensor | None, output_token_weights: bool
    ) -> WindowOutputs:
        """Score the last layer's (windows, tokens, hidden) states. Those of the padding are unspecified."""
        raise NotImplementedError

    def compute_window_logits(
        self,
        input_ids: Tensor | None,
        attention_mask: Tensor | None = None,
        output_token_weights: bool = False,
        *,
        output_hidden_states: bool = False,
        output_attentions: bool = False,
        **inputs: Tensor,
    ) -> WindowOutputs:
        inputs |= {} if input_ids is None else {"input_ids": input_ids}
        needs_one_call = output_hidden_states or output_attentions
        if (
            attention_mask is not None
            and not needs_one_call
            and is_unobserved_cpu_inference(self.encoder, attention_mask)
        ):
            return self.classify_states(
                self._encode_groups(inputs, attention_mask), attention_mask, output_token_weights
            )
        with self._use_eager_attention() if output_attentions else nullcontext():
            outputs = self.encoder(
                **inputs,
                attention_mask=attention_mask,
                output_hidden_states=output_hidden_states,
                output_attentions=output_attentions,
                return_dict=True,
            )
        scores = self.classify_states(self.dropout(outputs.last_hidden_state), attention_mask, output_token_weights)
        return scores._replace(hidden_states=outputs.hidden_states, attentions=outputs.attentions)

    @contextmanager
    def _use_eager_attention(self) -> Iterator[None]:
        """The fused implementations return no attention weights."""
        implementation = self.encoder.config._attn_implementation
        self.encoder.set_attn_implementation("eager")
        try:
            yield
        finally:
            if not self.training:  # activation checkpointing runs the layers again in the backward pass
                self.encoder.set_attn_implementation(implementation)

    def _encode_groups(self, inputs: dict[str, Tensor], attention_mask: Tensor) -> Tensor:
        """Return the last layer's states, from one encoder call for each group of rows of similar length.

        On a CPU, padding costs as much as text.
        """
        lengths = (attention_mask.shape[1] - attention_mask.flip(1).long().argmax(1)).tolist()
        states = torch.zeros((*attention_mask.shape, self.encoder.config.hidden_size), dtype=self.encoder.dtype)
        for rows in _group_similar_lengths(lengths):
            index = (rows, slice(lengths[rows[0]]))
            group = {name: tensor.expand(len(lengths), *tensor.shape[1:])[index] for name, tensor in inputs.items()}
            states[index] = self.encoder(**group, attention_mask=attention_mask[index])[0].to(states.dtype)
        return states


def _group_similar_lengths(lengths: list[int]) -> list[list[int]]:
    """Group row indices, longest first, so that no group has more than `MAX_PADDING_TOKENS` of padding."""
    groups: list[list[int]] = []
    padding_count = 0
    for row in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        if groups and (padding_count := padding_count + lengths[groups[-1][0]] - lengths[row]) <= MAX_PADDING_TOKENS:
            groups[-1].append(row)
        else:
            groups.append([row])
            padding_count = 0
    return groups
