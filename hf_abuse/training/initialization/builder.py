"""Builds the model and the tokenizer that `ModelArguments` describes."""

from collections.abc import Collection
from dataclasses import fields
from pathlib import Path
from typing import Any

import torch
from huggingface_hub.errors import StrictDataclassError
from transformers import AutoTokenizer, PreTrainedTokenizerFast

from hf_abuse.artifacts.model_directory import read_config
from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.labels import LabelSchema
from hf_abuse.models import ARCHITECTURES, WindowedClassifier
from hf_abuse.models.modeling_encoder import EncoderClassifier
from hf_abuse.models.modeling_words import WordClassifier
from hf_abuse.tokenization.presets import NORMALIZERS
from hf_abuse.tokenization.rules.segmentation import list_whole_words
from hf_abuse.tokenization.tokenizer import PLACEHOLDERS, add_normalizer, build_word_tokenizer
from hf_abuse.training.arguments import HubArguments, ModelArguments
from hf_abuse.training.datasets.examples import TrainingData
from hf_abuse.training.fitting import CLOSED_FORM_ESTIMATORS
from hf_abuse.training.trainer_arguments import ClassifierTrainingArguments

from .embeddings import derive_encoder_vectors, load_fasttext_vectors
from .transfer import initialize_from_model


def resolve_architecture(
    arguments: ModelArguments, training_arguments: ClassifierTrainingArguments, start_directory: Path | None
) -> type[WindowedClassifier]:
    """Return the model class, after checking the arguments against it."""
    choices: dict[str, Collection[str]] = {
        "architecture": ARCHITECTURES,
        "normalizer": NORMALIZERS,
        "vocabulary": ["encoder", "words"],
    }
    for key, expected in choices.items():
        if (value := getattr(arguments, key)) not in expected:
            raise ArgumentError(f"`{key}` must be one of {', '.join(expected)}, got {value!r}.", key)
    model_type = read_config(start_directory)["model_type"] if start_directory else arguments.architecture
    architecture = ARCHITECTURES[model_type]
    config_keys = {key.name for key in fields(architecture.config_class)}
    if unknown := arguments.model_config.keys() - config_keys:
        message = f"`model_config` is invalid: {architecture.config_class.__name__} has no field {min(unknown)}."
        raise ArgumentError(message, "model_config")
    if arguments.model_config.get("span_head") and not training_arguments.span_weight:
        raise ArgumentError("A span head requires a `span_weight` above 0.", "span_weight")
    is_supported = {
        "start_from": not start_directory or model_type not in CLOSED_FORM_ESTIMATORS,
        "vectors": start_directory or not arguments.vectors or issubclass(architecture, WordClassifier),
        "vocabulary": arguments.vocabulary == "encoder" or not issubclass(architecture, EncoderClassifier),
        "span_weight": not training_arguments.span_weight or "span_head" in config_keys,
        "gradient_checkpointing": not training_arguments.gradient_checkpointing
        or architecture.supports_gradient_checkpointing,
    }
    if unsupported := [key for key, value in is_supported.items() if not value]:
        raise ArgumentError(f"The {model_type} architecture does not support `{unsupported[0]}`.", unsupported[0])
    return architecture


def build_model_and_tokenizer(
    architecture: type[WindowedClassifier],
    arguments: ModelArguments,
    hub_arguments: HubArguments,
    data: TrainingData,
    *,
    start_directory: Path | None,
    train_span_head: bool,
) -> tuple[WindowedClassifier, PreTrainedTokenizerFast]:
    config_values = _build_label_config(data.label_schema) | {"window_size": arguments.max_length}
    config_values |= arguments.model_config
    if train_span_head:
        if not data.span_offsets:
            message = "`span_weight` requires span annotations: add toxic_spans to `corpora`."
            raise ArgumentError(message, "span_weight")
        config_values["span_head"] = True
    try:
        if start_directory:
            model = initialize_from_model(architecture, start_directory, config_values, arguments)
            return model, PreTrainedTokenizerFast.from_pretrained(start_directory)
        hub_options = hub_arguments.get_options(arguments.encoder)
        base_tokenizer = AutoTokenizer.from_pretrained(arguments.encoder, trust_remote_code=False, **hub_options)
        tokenizer = _build_tokenizer(arguments, base_tokenizer, data.train.texts)
        if issubclass(architecture, EncoderClassifier):
            options = config_values | hub_options
            model = architecture.from_encoder(arguments.encoder, encoder_options=arguments.encoder_config, **options)
            _initialize_placeholders(model, base_tokenizer, tokenizer)
        else:
            model = _build_word_model(architecture, arguments, hub_arguments, base_tokenizer, tokenizer, config_values)
        return model, tokenizer
    except InputError:
        raise
    except (OSError, ValueError, StrictDataclassError) as error:  # a source does not load, or a config value is invalid
        raise InputError(f"Cannot build the model: {error}") from error


def _build_label_config(schema: LabelSchema) -> dict[str, Any]:
    return {
        "id2label": dict(enumerate(schema.names)),
        "label2id": {label: index for index, label in enumerate(schema.names)},
        "problem_type": "multi_label_classification" if schema.multi_label else "single_label_classification",
        "flag_labels": list(schema.flag_labels),
        "complement_label": schema.complement_label,
        "label_parents": dict(schema.label_parents) or None,
        "secondary_labels": list(schema.secondary_labels) or None,
    }


def _build_tokenizer(
    arguments: ModelArguments, base_tokenizer: PreTrainedTokenizerFast, texts: list[str]
) -> PreTrainedTokenizerFast:
    if arguments.vocabulary == "encoder":
        return add_normalizer(base_tokenizer, arguments.normalizer)
    known_words, include_known = list_whole_words(base_tokenizer.backend_tokenizer), bool(arguments.vectors)
    return build_word_tokenizer(
        texts, known_words, arguments.normalizer, min_count=arguments.min_word_count, include_known=include_known
    )


def _initialize_placeholders(
    model: Any, base_tokenizer: PreTrainedTokenizerFast, tokenizer: PreTrainedTokenizerFast
) -> None:
    if len(tokenizer) > model.encoder.get_input_embeddings().num_embeddings:
        model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    embeddings = model.encoder.get_input_embeddings().weight
    added_tokens = sorted(set(PLACEHOLDERS) - base_tokenizer.get_vocab().keys())
    with torch.no_grad():
        for token, token_ids in zip(added_tokens, _tokenize_words(base_tokenizer, added_tokens), strict=True):
            embeddings[tokenizer.convert_tokens_to_ids(token)] = embeddings[token_ids].mean(0)


def _build_word_model(
    architecture: Any,
    arguments: ModelArguments,
    hub_arguments: HubArguments,
    base_tokenizer: PreTrainedTokenizerFast,
    tokenizer: PreTrainedTokenizerFast,
    config_values: dict[str, Any],
) -> WindowedClassifier:
    config = architecture.config_class(**config_values | {"vocab_size": len(tokenizer)})
    if not arguments.vectors:
        return architecture(config)
    words = tokenizer.convert_ids_to_tokens(list(range(len(tokenizer))))
    if arguments.vectors == "encoder":
        shared_ids = base_tokenizer.get_vocab() if arguments.vocabulary == "encoder" else {}  # "##ing" is not a word
        word_token_ids = zip(words, _tokenize_words(base_tokenizer, words), strict=True)
        token_ids = [[shared_ids[word]] if word in shared_ids else ids for word, ids in word_token_ids]
        hub_options = hub_arguments.get_options(arguments.encoder)
        vectors = derive_encoder_vectors(arguments.encoder, token_ids, config.embedding_size, hub_options)
    else:
        vectors = load_fasttext_vectors(arguments.vectors, words, hub_arguments.get_options(arguments.vectors))
        config.embedding_size = vectors.shape[1]
    model = architecture(config)
    with torch.no_grad():
        model.get_input_embeddings().weight.copy_(torch.from_numpy(vectors))
    return model


def _tokenize_words(base_tokenizer: PreTrainedTokenizerFast, words: list[str]) -> list[list[int]]:
    """Return the encoder's token ids for each word. A placeholder is tokenized as the word in its brackets."""
    texts = [f" {word.strip('[]')}" for word in words]
    return base_tokenizer(texts, add_special_tokens=False).input_ids if texts else []
