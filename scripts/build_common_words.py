"""Write the word lists with which the language check accepts ordinary text without running the detector.

A word is listed for a language if it is frequent in that language's training rows and, according to `wordfreq`, much
rarer in every language that has no list.
"""

import argparse
import gzip
import json
from collections import Counter, defaultdict
from pathlib import Path

import wordfreq

from hf_abuse.scoring.languages import COMMON_WORDS_PATH, extract_words, parse_language_tag

CORPORA = (
    "clandestino_es gab_hate_corpus gahd germeval2018 jigsaw_multi_val mpold_ar offenseval_tr ruddit "
    "russe_detox textdetox told_br toxifrench uli_hi unl_mozetic unl_reviews unl_tweeteval unl_xed unl_xlmt"
)
LANGUAGES = ("ar", "de", "en", "es", "fr", "hi", "hi-Latn", "id", "it", "nl", "pl", "pt", "ru", "tr", "uk")
MAX_WORD_COUNT = 3000
MAX_ENGLISH_WORD_COUNT = 10_000
MIN_OCCURRENCES = 4
MIN_FREQUENCY_RATIO = 4


def count_words(converted_directory: Path) -> dict[str, Counter[str]]:
    """Count, for each language, the training rows that contain each word."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name in CORPORA.split():
        with gzip.open(converted_directory / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
            for row in map(json.loads, file):
                if row.get("lang", "en") in LANGUAGES and row.get("split", "train") == "train":
                    counts[row.get("lang", "en")].update(set(extract_words(row["text"])))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("converted_directory", type=Path, help="directory of the converted corpora")
    counts = count_words(parser.parse_args().converted_directory)
    totals = {language: counter.total() for language, counter in counts.items()}
    # Malay shares most of its frequent words with Indonesian.
    other_languages = wordfreq.available_languages().keys() - {*LANGUAGES, "ms", "zh", "ja", "ko"}
    other_frequencies = [wordfreq.get_frequency_dict(language, "small") for language in other_languages]

    def is_distinctive(word: str, language: str) -> bool:
        frequency = counts[language][word] / totals[language]
        listed = max(counts[other][word] / totals[other] for other in LANGUAGES)
        unlisted = max(frequencies.get(word, 0) for frequencies in other_frequencies)
        return listed / MIN_FREQUENCY_RATIO < frequency > unlisted * MIN_FREQUENCY_RATIO

    words: dict[str, set[str]] = defaultdict(set)
    for language in LANGUAGES:
        limit = MAX_ENGLISH_WORD_COUNT if language == "en" else MAX_WORD_COUNT
        frequent = [word for word, count in counts[language].most_common(limit) if count >= MIN_OCCURRENCES]
        words[parse_language_tag(language)] |= {word for word in frequent if is_distinctive(word, language)}
    words["hi"] -= words["en"]  # romanized Hindi contains many English words
    lines = [f"{language} {' '.join(sorted(words[language]))}\n" for language in words]
    COMMON_WORDS_PATH.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
