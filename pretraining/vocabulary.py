"""The `vocabulary` stage: the English WordPiece vocabulary plus the most used pieces of the other languages."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import PreTrainedTokenizerFast

from hf_abuse.tokenization.presets import build_multilingual_normalizer
from hf_abuse.tokenization.tokenizer import add_normalizer

from .templates import load_templates
from .workspace import Workspace

SPECIAL_TOKENS = {f"{name.lower()}_token": f"[{name}]" for name in ("PAD", "UNK", "CLS", "SEP", "MASK")}
_NOISE = re.compile(r"https?://\S+|@\w+|&\w+;")
_WORDS_PER_LANGUAGE = 250_000  # the size of each language's share of the trainer's input
_FREQUENCY_EXPONENT = 0.8  # below 1, content words gain on function words
_MAX_CORPUS_TEXTS = 40_000


def build_vocabulary(workspace: Workspace) -> None:
    from wordfreq import get_frequency_dict  # only this stage needs it

    settings = workspace.recipe["vocabulary"]
    rows = workspace.read_rows("corpora")
    rows = rows[rows.split == "train"].sample(frac=1, random_state=0)
    english = Tokenizer.from_pretrained(settings["english_tokenizer"]).get_vocab()
    pieces = [piece for piece in sorted(english, key=english.__getitem__) if not piece.startswith("[unused")]

    counts: Counter[str] = Counter()
    spellings: Counter[tuple[str, str]] = Counter()
    word_lists = {}
    splitter = _build_backend({})
    for language in workspace.recipe["languages"]:
        frequencies = dict(islice(get_frequency_dict(language).items(), settings["dictionary_words"]))
        word_lists[language] = [word for word in frequencies if not re.search(r"[\d{}|<>]", word)]
        texts = rows.text[rows.language.str[:2] == language].head(_MAX_CORPUS_TEXTS).tolist()
        for weight, words in ((0.45, frequencies), (0.35, _count_words(texts)), (0.2, _count_template_words(language))):
            total = sum(count**_FREQUENCY_EXPONENT for count in words.values())
            for spelling, count in words.items():
                share = weight * count**_FREQUENCY_EXPONENT / total * _WORDS_PER_LANGUAGE
                parts = splitter.pre_tokenizer.pre_tokenize_str(splitter.normalizer.normalize_str(spelling))
                for word, _ in parts:
                    counts[word] += share  # type: ignore[assignment]
                if len(parts) == 1:
                    spellings[parts[0][0], spelling] += share  # type: ignore[assignment]
    pieces += _select_new_pieces(counts, pieces, settings["size"] - len(pieces))

    workspace.write_json("vocabulary", "pieces", pieces)
    workspace.write_json("vocabulary", "word_lists", word_lists)
    # Normalization removes accents, which the encoders that initialize the new pieces depend on.
    known = set(pieces)
    best_spellings = {word: spelling for (word, spelling), _ in reversed(spellings.most_common()) if word in known}
    workspace.write_json("vocabulary", "spellings", best_spellings)
    build_tokenizer(workspace).save_pretrained(workspace.get_directory("vocabulary"))


def build_tokenizer(workspace: Workspace) -> PreTrainedTokenizerFast:
    """Return the students' tokenizer."""
    pieces = workspace.read_json("vocabulary", "pieces")
    backend = _build_backend({piece: index for index, piece in enumerate(pieces)})
    backend.post_processor = processors.TemplateProcessing(
        single="[CLS] $A [SEP]",
        pair="[CLS] $A [SEP] $B [SEP]",
        special_tokens=[(token, pieces.index(token)) for token in ("[CLS]", "[SEP]")],
    )
    return add_normalizer(PreTrainedTokenizerFast(tokenizer_object=backend, **SPECIAL_TOKENS))


def _build_backend(vocabulary: dict[str, int]) -> Tokenizer:
    backend = Tokenizer(models.WordPiece(vocabulary, unk_token="[UNK]"))
    backend.normalizer = build_multilingual_normalizer()
    backend.pre_tokenizer, backend.decoder = pre_tokenizers.BertPreTokenizer(), decoders.WordPiece()
    return backend


def _count_words(texts: Iterable[str]) -> Counter[str]:
    return Counter(word.strip(".,!?\"'():") for text in texts for word in _NOISE.sub(" ", text).lower().split())


def _count_template_words(language: str) -> Counter[str]:
    templates, slots = load_templates(language)
    rng = random.Random(0)
    return _count_words(template.sample(slots, rng)[0] for template in rng.choices(templates, k=10_000))


def _select_new_pieces(counts: Mapping[str, float], known_pieces: list[str], piece_count: int) -> list[str]:
    """Train more pieces than fit, then drop the least used ones in rounds. Frequent characters always stay."""
    counts = {
        word: count
        for word, count in counts.items()
        if count >= 0.5 and not re.search(r"\d|[\U0001F000-\U0001FAFF]", word)
    }
    trained = Tokenizer(models.WordPiece())
    trained.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    trainer = trainers.WordPieceTrainer(vocab_size=2 * piece_count + 15_000, show_progress=False)
    trained.train_from_iterator(_iter_repeated_words(counts), trainer)

    known = set(known_pieces)
    character_counts: Counter[str] = Counter()
    for word, count in counts.items():
        character_counts.update(dict.fromkeys([word[0], *(f"##{character}" for character in word[1:])], count))
    characters = sorted(piece for piece, count in character_counts.items() if count >= 1.5 and piece not in known)
    candidates = sorted(piece for piece in trained.get_vocab().keys() - known if len(piece.removeprefix("##")) > 1)
    for excess in (1.5, 1.15, 1):
        vocabulary = [*known_pieces, *characters, *candidates]
        model = Tokenizer(models.WordPiece({piece: index for index, piece in enumerate(vocabulary)}, unk_token="[UNK]"))
        usage: Counter[str] = Counter()
        for encoding, count in zip(model.encode_batch(list(counts)), counts.values(), strict=True):
            usage.update(dict.fromkeys(encoding.tokens, count))
        candidates = sorted(candidates, key=lambda piece: -usage[piece])[
            : round(excess * (piece_count - len(characters)))
        ]
    return candidates + characters


def _iter_repeated_words(counts: Mapping[str, float]) -> Iterator[str]:
    for word, count in counts.items():
        yield f"{word} " * max(round(count), 1)
