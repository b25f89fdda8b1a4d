"""A classifier with the real tokenizer and scorer, whose backend is a table of keywords. Its scores are exact."""

from functools import cache

import numpy as np
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import PreTrainedTokenizerFast

from hf_abuse import Classifier
from hf_abuse.scoring.scorer import WindowScorer
from hf_abuse.tokenization.presets import build_multilingual_normalizer
from hf_abuse.tokenization.tokenizer import add_normalizer

LABELS = ["abusive", "not_abusive", "threat", "profanity"]
# A label's score is the highest among the phrases whose words are all in the window.
SCORES = {
    "abusive": {"idiot": 0.97, "clown": 0.7, "kys": 0.8, "bomb": 0.95, "hurt you": 0.85, "笨": 0.95},
    "threat": {"bomb": 0.9, "hurt you": 0.8},
    "profanity": {"damn": 0.9, "bloody hell": 0.8},
}
BASE_SCORE = 0.02
SPAN_WORDS = ["idiot", "clown", "bomb", "笨"]  # the span head misses "kys" and "hurt you"
WORDS = [
    *"idiot clown kys bomb hurt you damn bloody hell site scum bag nice day the are shut was that stupid".split(),  # noqa: SIM905
    *("笨", "おまえ", "##は", "##ばか", "##だ"),
]


class KeywordBackend:
    worker_count, max_batch_texts, min_batch_tokens, max_batch_tokens, accepts_padding = 0, 256, 4096, 4096, True

    def __init__(self, tokenizer):
        self.get_id = tokenizer.token_to_id
        self.window_count = 0

    def run(self, input_ids, attention_mask, return_token_weights):
        self.window_count += len(input_ids)
        scores = np.full((len(input_ids), len(LABELS)), BASE_SCORE)
        for label, phrases in SCORES.items():
            column = scores[:, LABELS.index(label)]
            for phrase, score in phrases.items():
                is_present = np.all([(input_ids == self.get_id(word)).any(1) for word in phrase.split()], 0)
                np.maximum(column, is_present * score, out=column)
        scores[:, 1] = 1 - scores[:, 0]
        weights = 0.9 * np.isin(input_ids, list(map(self.get_id, SPAN_WORDS)))[:, None]
        return np.log(scores / (1 - scores)).astype(np.float32), weights if return_token_weights else None


@cache
def build_keyword_tokenizer():
    characters = [chr(code) for code in range(33, 127)]
    tokens = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", *WORDS, *characters, *(f"##{item}" for item in characters)]
    tokenizer = Tokenizer(models.WordPiece({token: index for index, token in enumerate(tokens)}, unk_token="[UNK]"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = build_multilingual_normalizer(), pre_tokenizers.BertPreTokenizer()
    special_tokens = [("[CLS]", 1), ("[SEP]", 2)]
    tokenizer.post_processor = processors.TemplateProcessing("[CLS] $A [SEP]", special_tokens=special_tokens)
    return add_normalizer(PreTrainedTokenizerFast(tokenizer_object=tokenizer)).backend_tokenizer


def build_keyword_classifier(**config_overrides):
    config = {
        "id2label": {str(index): label for index, label in enumerate(LABELS)},
        "problem_type": "multi_label_classification",
        "flag_labels": ["abusive"],
        "complement_label": "not_abusive",
        "span_head": True,
        "window_size": 64,
        "window_overlap": 16,
    }
    tokenizer = build_keyword_tokenizer()
    return Classifier(WindowScorer(config | config_overrides, tokenizer, KeywordBackend(tokenizer), "keywords"), {})
