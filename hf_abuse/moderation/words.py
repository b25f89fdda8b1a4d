"""Splits normalized text into the words that terms and quotes are compared by."""

from collections.abc import Iterable

from tokenizers import Encoding, Regex, Tokenizer, models, normalizers, pre_tokenizers

from hf_abuse.utils.strings import replace_lone_surrogates

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_KOREAN_PARTICLES = "[은는이가을를아야들도의에게만과와랑냐네다]"
_WORD = "|".join(
    [
        rf"[[\p{{L}}\p{{M}}\p{{N}}]&&[^{_UNSPACED}\p{{Katakana}}\p{{Hangul}}]]+(?:'t\b)?",
        rf"[{_UNSPACED}]\p{{M}}*",  # these scripts mark no word boundaries, so a term may start at any letter
        r"[\p{Katakana}ー]+",
        rf"(?<=\p{{Hangul}})\p{{Hangul}}|\p{{Hangul}}{{2,30}}?(?={_KOREAN_PARTICLES}{{1,3}}\b)|\p{{Hangul}}+",
        r"\[[a-z]+\]",  # the normalizer's placeholder for a link, a mention or an emotion
        r"(?!(?<=\w)[-_.]\w)\S",  # a connector between two words counts as a space
    ]
)


class WordSplitter:
    """Normalizes and splits texts on all cores. The tokens of each encoding are its lower-case words and symbols.

    :param normalizer: The model's normalizer. If `None`, only invisible characters and skin tones are removed.
    """

    def __init__(self, normalizer: normalizers.Normalizer | None) -> None:
        normalizer = normalizer or normalizers.Replace(Regex(r"[\p{Default_Ignorable_Code_Point}🏻-🏿]"), "")
        # Unigram, unlike the other models, reports an unknown word's own characters as its token.
        self._tokenizer = Tokenizer(models.Unigram([("<unk>", 0.0)], unk_id=0))
        steps = [normalizer, normalizers.Replace("\t", "")]  # a WordPiece model's normalizer inserts tabs as boundaries
        if normalizer.normalize_str("Ａ가").strip() != "a가":  # it keeps case or width, or decomposes Hangul
            steps += [normalizers.NFKC(), normalizers.Lowercase()]
        self._tokenizer.normalizer = normalizers.Sequence(steps)
        self._tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(_WORD), behavior="removed", invert=True)

    def encode_texts(self, texts: Iterable[str]) -> list[Encoding]:
        return self._tokenizer.encode_batch([replace_lone_surrogates(text).replace("\t", " ") for text in texts])
