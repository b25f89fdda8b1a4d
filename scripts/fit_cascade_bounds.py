"""Choose the cascade's bounds on validation rows, and write them. Run it whenever a bundled model changes.

Rows are weighted so that a tenth of the traffic is abusive. The bounds leave the same relative margin to both targets.
"""

import argparse
import json
import os
import time
from dataclasses import asdict
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from hf_abuse.corpora import get_texts_and_labels, load_corpus

from hf_abuse.artifacts.model_directory import resolve_model_directory
from hf_abuse.scoring.cascade import BOUNDS_PATH, FINAL_MODEL, FIRST_MODEL, CascadeBounds
from hf_abuse.scoring.scorer import WindowScorer

# Corpora of ordinary traffic, with the labels that mean abuse.
ABUSIVE_LABELS = {
    "cad": ["identity", "person", "affiliation"],
    "founta": ["abusive", "hateful"],
    "jigsaw_sample": ["toxic"],
    "wiki_context_toxicity": ["toxic"],
}
ABUSIVE_FRACTION = 0.1
MAX_DISAGREEMENT = 0.01
MIN_SPEEDUP = 4


def load_validation_rows(corpora_directory: Path, row_count: int) -> pd.DataFrame:
    """Return `text`, `corpus` and `weight`. Each corpus's weights sum to 1."""
    frames = []
    for name, abusive_labels in ABUSIVE_LABELS.items():
        texts, labels = get_texts_and_labels(load_corpus(name, data_dir=corpora_directory / name)["validation"])
        rows = pd.DataFrame({"text": texts, "label": labels, "corpus": name}).sample(frac=1, random_state=0)[:row_count]
        is_abusive = rows.label.isin(abusive_labels)
        weights = ABUSIVE_FRACTION / is_abusive.sum(), (1 - ABUSIVE_FRACTION) / (~is_abusive).sum()
        frames.append(rows.assign(weight=np.where(is_abusive, *weights)))
    return pd.concat(frames, ignore_index=True)


def score_texts(model: str, texts: list[str]) -> tuple[np.ndarray, np.ndarray, float]:
    """Return the flag scores, the flags and the CPU time."""
    scorer = WindowScorer.from_directory(resolve_model_directory(model), device="cpu")
    schema, start = scorer.label_schema, time.process_time()
    flag_scores = schema.compute_flag_scores(schema.compute_probabilities(scorer.compute_logits(texts)))
    return flag_scores, flag_scores >= schema.flag_threshold, time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default_directory = os.environ.get("HF_ABUSE_DATA")
    parser.add_argument("--corpora_dir", type=Path, default=default_directory, required=not default_directory)
    parser.add_argument("--row_count", type=int, default=800, help="from each corpus")
    arguments = parser.parse_args()
    rows = load_validation_rows(arguments.corpora_dir, arguments.row_count)
    first_scores, first_flags, first_seconds = score_texts(FIRST_MODEL, rows.text.tolist())
    _, final_flags, final_seconds = score_texts(FINAL_MODEL, rows.text.tolist())

    weights, lengths = rows.weight.to_numpy(), rows.text.str.len().to_numpy()

    def evaluate_bounds(bounds: CascadeBounds, mask: np.ndarray | bool = True) -> tuple[float, float]:
        """Return the disagreement with the final model, and the speedup over it if time is proportional to length."""
        is_uncertain = bounds.is_uncertain(first_scores)
        disagreement = np.average((first_flags != final_flags) & ~is_uncertain, weights=weights * mask)
        escalated_fraction = np.average(is_uncertain, weights=weights * mask * lengths)
        return disagreement, 1 / (first_seconds / final_seconds + escalated_fraction)

    def compute_target_ratio(bounds: CascadeBounds) -> float:
        disagreement, speedup = evaluate_bounds(bounds)
        return max(disagreement / MAX_DISAGREEMENT, MIN_SPEEDUP / speedup)

    candidates = [CascadeBounds(lower / 100, upper / 100) for lower, upper in product(range(1, 51), range(50, 101))]
    bounds = min(candidates, key=compute_target_ratio)
    BOUNDS_PATH.write_text(json.dumps(asdict(bounds), indent=2) + "\n")
    print(f"Wrote {bounds} from {len(rows):,} rows.")
    for name in ABUSIVE_LABELS:
        disagreement, speedup = evaluate_bounds(bounds, (rows.corpus == name).to_numpy())
        print(f"{name}: the same flag on {1 - disagreement:.2%} of texts, an estimated {speedup:.1f} times as fast.")


if __name__ == "__main__":
    main()
