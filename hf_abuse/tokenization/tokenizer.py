"""Builds tokenizers that store their normalization rules in `tokenizer.json`.

They use the generic tokenizer class, because model-specific classes discard a custom normalizer when reloaded. They
have no `model_max_length`: the model scores long text in windows, so nothing should truncate it.
"""

import json
from collections import Counter
from collections.abc import Iterable

from tokenizers import AddedToken, Regex, Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import PreTrainedTokenizerFast

from .builders import Rule, compile_rules
from .folding import CharacterFolding, is_character_wise
from .presets import NORMALIZERS, PLACEHOLDER_PATTERN, build_full_rules
from .presets import PLACEHOLDERS as PLACEHOLDERS
from .rules.segmentation import list_whole_words

_SPECIAL_TOKENS = {"pad_token": "[PAD]", "unk_token": "[UNK]", "bos_token": "[BOS]", "eos_token": "[EOS]"}


def add_normalizer(base_tokenizer: PreTrainedTokenizerFast, normalizer: str = "full") -> PreTrainedTokenizerFast:
    """Return a copy of an encoder's tokenizer that normalizes text first and has a token for each of `PLACEHOLDERS`.

    :param normalizer: A key of `NORMALIZERS`.
    """
    backend = Tokenizer.from_str(base_tokenizer.backend_tokenizer.to_str())
    backend.no_truncation()
    backend.no_padding()
    base_normalizer = backend.normalizer
    words = list_whole_words(backend)
    uncased = base_normalizer is not None and "A" not in base_normalizer.normalize_str("A")
    is_bert_style = isinstance(backend.pre_tokenizer, pre_tokenizers.BertPreTokenizer)
    if normalizer == "full" and is_bert_style and base_normalizer is not None and is_character_wise(base_normalizer):
        rules = build_full_rules(words, uncased, CharacterFolding.from_normalizer(base_normalizer))
        backend.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    else:
        rules = NORMALIZERS[normalizer](words, uncased)
        # A space before a placeholder would be a token of its own. `AddedToken(lstrip=True)` takes quadratic time.
        rules += compile_rules(Rule(f" {{1,3}}(?={PLACEHOLDER_PATTERN})"))
        if isinstance(backend.model, models.Unigram):  # it would match "</s>" in a text as an ordinary piece
            special_tokens = base_tokenizer.all_special_tokens
            rules += [normalizers.Replace(token, f"{token[0]} {token[1:]}") for token in special_tokens]
        if base_normalizer is not None:
            rules.append(base_normalizer)
    backend = _replace_normalizer(backend, normalizers.Sequence(rules))
    backend.add_tokens([AddedToken(token, normalized=True) for token in PLACEHOLDERS])
    return PreTrainedTokenizerFast(
        tokenizer_object=backend, **base_tokenizer.special_tokens_map, split_special_tokens=True
    )


def build_word_tokenizer(
    texts: Iterable[str], known_words: list[str], normalizer: str, *, min_count: int, include_known: bool
) -> PreTrainedTokenizerFast:
    """Build a lower-case, word-level tokenizer for the words that occur at least `min_count` times in `texts`.

    :param known_words: The words that hashtags are split into, most frequent first.
    :param normalizer: A key of `NORMALIZERS`.
    :param include_known: Whether to add `known_words` to the vocabulary, which is useful with pretrained vectors.
    """
    rules = normalizers.Sequence(NORMALIZERS[normalizer](known_words, True))
    splitter = pre_tokenizers.Split(Regex(r"\[[a-z]+\]|\w+|\S"), behavior="removed", invert=True)
    counts = Counter(word for text in texts for word, _ in splitter.pre_tokenize_str(rules.normalize_str(text)))
    frequent_words = [word for word, count in counts.most_common() if count >= min_count]
    words = dict.fromkeys([*_SPECIAL_TOKENS.values(), *frequent_words, *(known_words if include_known else [])])
    vocabulary = {word: index for index, word in enumerate(words)}

    backend = Tokenizer(models.WordLevel(vocabulary, unk_token="[UNK]"))
    backend.normalizer, backend.pre_tokenizer = rules, splitter
    backend.post_processor = processors.TemplateProcessing(
        single="[BOS] $A [EOS]", special_tokens=[(token, vocabulary[token]) for token in ("[BOS]", "[EOS]")]
    )
    return PreTrainedTokenizerFast(tokenizer_object=backend, **_SPECIAL_TOKENS, split_special_tokens=True)


def _replace_normalizer(backend: Tokenizer, normalizer: normalizers.Normalizer) -> Tokenizer:
    """Return a copy of `backend` with `normalizer`, in which the added tokens that it would erase are disabled.

    A normalizer also rewrites added tokens. ModernBERT's runs of spaces would become the empty string, which matches
    between all characters. As special tokens they keep their ids, and are not matched in a text.
    """
    state = json.loads(backend.to_str())
    for token in state["added_tokens"]:
        if token["normalized"] and not normalizer.normalize_str(token["content"]).strip(" \t▁"):
            token.update(normalized=False, special=True)
    backend_copy = Tokenizer.from_str(json.dumps(state))
    backend_copy.normalizer = normalizer
    return backend_copy
