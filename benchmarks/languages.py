"""Measure how often the language check reports each language, and its CPU time, on corpora that built no word list."""

import argparse
import gzip
import json
import random
import time
from collections import defaultdict
from pathlib import Path

from utils import format_markdown_table

from hf_abuse.scoring.languages import find_unsupported_languages

CORPORA = ("mhc", "mlma_en", "sbic", "unl_facebook", "tupy", "ftr_fr", "swsr", "inspection_ja", "apeach")
SAMPLE_SIZE = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("converted_directory", type=Path, help="directory of the converted corpora")
    parser.add_argument("--languages", nargs="+", default=["en"], help="the supported languages")
    arguments = parser.parse_args()
    find_unsupported_languages(["load the word lists"], arguments.languages)
    rows = []
    for name in CORPORA:
        texts_by_language = defaultdict(list)
        with gzip.open(arguments.converted_directory / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
            for row in map(json.loads, file):
                texts_by_language[row.get("lang", "en")].append(row["text"])
        for language, texts in texts_by_language.items():
            sample = random.Random(0).sample(texts, min(SAMPLE_SIZE, len(texts)))
            start_time = time.process_time()
            codes = find_unsupported_languages(sample, arguments.languages)
            microseconds = (time.process_time() - start_time) / len(sample) * 1e6
            rows.append((name, language, f"{1 - codes.count(None) / len(sample):.1%}", f"{microseconds:.0f}"))
    print(format_markdown_table(["Corpus", "Language", "Reported", "µs per text"], rows))


if __name__ == "__main__":
    main()
