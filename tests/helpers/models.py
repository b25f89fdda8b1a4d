"""Tiny random encoders. Sizes are unequal, so that swapped axes fail."""

import string

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast

from .datasets import ABUSIVE_WORDS, NEUTRAL_WORDS, generate_labelled_texts

SIZES = {"hidden_size": 48, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 56}


def build_base_tokenizer(kind):
    special = ["[CLS]", "[PAD]", "[SEP]", "[UNK]"]
    letters = string.ascii_lowercase + string.digits + string.punctuation
    if kind == "bert":
        pieces = dict.fromkeys(
            [*special, *NEUTRAL_WORDS, *ABUSIVE_WORDS, *letters, *(f"##{letter}" for letter in letters)]
        )
        backend = Tokenizer(models.WordPiece({piece: index for index, piece in enumerate(pieces)}, unk_token="[UNK]"))
        backend.normalizer, backend.pre_tokenizer = normalizers.BertNormalizer(), pre_tokenizers.BertPreTokenizer()
    elif kind == "xlm-roberta":
        pieces = [*special, "▁", *(f"▁{word}" for word in NEUTRAL_WORDS + ABUSIVE_WORDS), *letters]
        backend = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=3))
        backend.pre_tokenizer = pre_tokenizers.Metaspace()
    else:
        backend = Tokenizer(models.BPE())
        backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        alphabet = pre_tokenizers.ByteLevel.alphabet()
        trainer = trainers.BpeTrainer(special_tokens=special, initial_alphabet=alphabet, show_progress=False)
        backend.train_from_iterator([text for text, _ in generate_labelled_texts(50)], trainer)
    backend.post_processor = processors.TemplateProcessing(
        "[CLS] $A [SEP]", special_tokens=[("[CLS]", 0), ("[SEP]", 2)]
    )
    names = dict(zip(["cls_token", "pad_token", "sep_token", "unk_token"], special, strict=True))
    return PreTrainedTokenizerFast(tokenizer_object=backend, **names)


def build_encoder_config(kind, vocab_size=400):
    ids = {"pad_token_id": 1, "bos_token_id": 0, "eos_token_id": 2, "cls_token_id": 0, "sep_token_id": 2}
    # ModernBERT's second layer attends only to near tokens, which the ONNX graph must reproduce at every length.
    sizes = SIZES | {"num_hidden_layers": 2, "local_attention": 12} if kind == "modernbert" else SIZES
    return AutoConfig.for_model(kind, vocab_size=vocab_size, max_position_embeddings=34, **sizes, **ids)


def save_encoder(kind, directory):
    torch.manual_seed(0)
    tokenizer = build_base_tokenizer(kind)
    tokenizer.save_pretrained(directory)
    AutoModel.from_config(build_encoder_config(kind, len(tokenizer))).save_pretrained(directory)
    return directory
