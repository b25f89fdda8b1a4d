"""Measure the quality of the bundled models, of other directories with their outputs, and of their peers."""

import shutil
from collections.abc import Callable
from pathlib import Path
from statistics import mean

import held_out
import robustness
from baselines import ProfanityCheck, load_detoxify
from utils import ROOT, Figures, create_parser, format_markdown_table, load_corpus_rows

from hf_abuse import Classifier
from hf_abuse.artifacts.model_directory import resolve_model_directory
from hf_abuse.evaluation.evaluator import ClassificationEvaluator
from hf_abuse.export.model_card import add_results
from hf_abuse.external import TextClassifier

type Section = Callable[[TextClassifier, Path], Figures]

# Each corpus's title, and our outputs that match its labels. OLID and Founta count plain swearing as abuse.
TEST_SETS = {
    "olid": ("OLID test", ["abusive", "profanity"]),
    "hatecheck": ("HateCheck", ["hate"]),
    "trac1": ("TRAC-1 Facebook test", ["abusive"]),
    "waseem": ("Waseem, our test split", ["abusive"]),
    "founta": ("Founta sample, our test split", ["abusive", "profanity"]),
}


def measure_test_sets(model: TextClassifier, corpora_directory: Path) -> Figures:
    figures: Figures = {}
    aucs = {}
    for name, (title, outputs) in TEST_SETS.items():
        evaluator = ClassificationEvaluator(*load_corpus_rows(corpora_directory, name))
        metrics = evaluator.evaluate(model, outputs if "abusive" in model.label_schema.names else []).metrics
        figures[title, "AUC"] = aucs[name] = metrics["auc"]
        if name == "hatecheck":
            texts, labels = load_corpus_rows(corpora_directory, name)
            flags = robustness.compute_flags(model, texts)
            figures[title, "accuracy by `hate`"] = metrics["accuracy"]
            figures[title, "accuracy by `hate`, non-hateful"] = metrics["classes"]["non-hateful"]["recall"]
            is_correct = [flag == (label == "hateful") for flag, label in zip(flags, labels, strict=True)]
            figures[title, "accuracy by `flagged`"] = mean(is_correct)
            figures[title, "accuracy by `flagged`, non-hateful"] = mean(
                correct for correct, label in zip(is_correct, labels, strict=True) if label != "hateful"
            )
        else:
            figures[title, "macro-F1"] = metrics["macro_f1"]
    figures["These five", "mean AUC"] = mean(aucs.values())
    figures["These five", "mean AUC without HateCheck"] = mean(auc for name, auc in aucs.items() if name != "hatecheck")
    return figures


COMMON_SECTIONS: dict[str, Section] = {
    "test_sets": measure_test_sets,
    "cases": robustness.measure_cases,
    "identity": robustness.measure_identity_templates,
    "harmless": robustness.measure_harmless_tweets,
    "obfuscation": robustness.measure_obfuscation,
}
# These need our outputs, or a model that reads a long text to its end.
SECTIONS = COMMON_SECTIONS | {
    "padding": robustness.measure_padding,
    "calibration": robustness.measure_calibration,
    "english": held_out.measure_english,
    "languages": held_out.measure_languages,
}


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--model", nargs="*", default=["default", "fast"], help="bundled models or directories")
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--no_peers", "--no-peers", action="store_true", help="skip Detoxify, which takes longest")
    parser.add_argument("--record", action="store_true", help="write the figures into the cards and model_cards/")
    options = parser.parse_args()
    models: dict[str, TextClassifier] = {name: Classifier.from_pretrained(name) for name in options.model}
    if not options.no_peers:
        models |= {"Detoxify": load_detoxify(), "alt-profanity-check": ProfanityCheck()}
    results: dict[str, Figures] = {name: {} for name in models}
    for name, model in models.items():
        for section in options.sections:
            if name in options.model or section in COMMON_SECTIONS:
                results[name] |= SECTIONS[section](model, options.corpora_dir)
    keys = dict.fromkeys(key for figures in results.values() for key in figures)
    rows = [(*key, *(f"{figures[key]:.3f}" if key in figures else "" for figures in results.values())) for key in keys]
    print(format_markdown_table(["Data", "Measure", *results], rows))

    for name in options.model if options.record else []:
        directory = resolve_model_directory(name)
        entries = [
            {"corpus": key[0], "metric": key[1], "value": round(value, 4)} for key, value in results[name].items()
        ]
        shutil.copyfile(add_results(directory, entries), ROOT / "model_cards" / f"{directory.name}.md")


if __name__ == "__main__":
    main()
