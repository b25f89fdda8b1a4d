"""Measure moderation: the quality of masking, and the cost of decisions and term lists."""

import random
import string
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean

from utils import create_parser, format_markdown_table, load_corpus_rows, sample_traffic

from hf_abuse import Classifier, Moderator, load_corpus
from hf_abuse.moderation.masking import MASK_CHARACTER

TERM_COUNT = 100_000


def load_texts(corpora_dir: Path, name: str, text_count: int) -> list[str]:
    texts = list(load_corpus(name, data_dir=corpora_dir / name)["test"]["text"])
    return random.Random(0).sample(texts, min(text_count, len(texts)))


def measure_masking(classifier: Classifier, texts: Sequence[str]) -> tuple[int, str, str]:
    """Return the count of masked texts, the share that is still flagged, and the mean share of hidden words."""
    masked_texts = [decision.masked_text for decision in Moderator(classifier).moderate(texts) if decision.flagged]
    flagged_share = mean(bool(prediction.flagged) for prediction in classifier.predict(masked_texts))
    hidden_share = mean(mean(MASK_CHARACTER in word for word in text.split() or [""]) for text in masked_texts)
    return len(masked_texts), f"{flagged_share:.1%}", f"{hidden_share:.1%}"


def measure_cpu_seconds(function: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def measure_cost(classifier: Classifier, texts: Sequence[str]) -> list[tuple[str, str]]:
    """Time each policy on texts of which a tenth is flagged, relative to `predict`."""
    traffic = sample_traffic(texts, [bool(result.flagged) for result in classifier.predict(texts)], 500)
    rng = random.Random(0)
    terms = [
        " ".join("".join(rng.choices(string.ascii_lowercase, k=rng.randint(5, 10))) for _ in range(rng.randint(1, 2)))
        for _ in range(TERM_COUNT)
    ]
    policies: dict[str, dict] = {
        "`moderate` with `mask: []`": {"mask": []},
        f"The same with {TERM_COUNT:,} terms": {"mask": [], "blocklist": terms},
        "`moderate` with the default policy": {},
    }
    # Each repeat has a new Moderator, whose cache of word scores is empty.
    timings = [
        [
            measure_cpu_seconds(classifier.predict, traffic),
            *(measure_cpu_seconds(Moderator(classifier, policy).moderate, traffic) for policy in policies.values()),
        ]
        for _ in range(3)
    ]
    predict_seconds, *policy_seconds = map(min, zip(*timings, strict=True))
    load_seconds = measure_cpu_seconds(Moderator, classifier, {"blocklist": terms})
    return [
        *(
            (name, f"{seconds / predict_seconds:.2f} × `predict`")
            for name, seconds in zip(policies, policy_seconds, strict=True)
        ),
        (f"Loading {TERM_COUNT:,} terms", f"{load_seconds:.2f} s"),
    ]


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--corpora", nargs="+", default=["olid", "toxic_spans", "hatecheck"])
    parser.add_argument("--text_count", type=int, default=300, help="the number of texts from each corpus")
    arguments = parser.parse_args()
    classifier = Classifier.from_pretrained(arguments.model, device="cpu", threads=1)
    rows = [
        (name, *measure_masking(classifier, load_texts(arguments.corpora_dir, name, arguments.text_count)))
        for name in arguments.corpora
    ]
    print(format_markdown_table(["Corpus", "Masked texts", "Still flagged", "Words hidden"], rows))
    tweets = load_corpus_rows(arguments.corpora_dir, "olid")[0]
    print(format_markdown_table(["Tweets, a tenth flagged", "CPU time"], measure_cost(classifier, tweets)))


if __name__ == "__main__":
    main()
