"""Save a tiny model of each architecture with its scores, for later releases to load.

Run `python tests/compatibility/create_fixtures.py` when `format_version` increases. Never recreate a released archive.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers.cli import run_cli
from helpers.datasets import generate_labelled_texts, write_csv
from helpers.models import save_encoder
from transformers import pipeline

from hf_abuse.artifacts.model_directory import FORMAT_VERSION

TEXTS = ["", "you stupid clown 😀", "#BuildTheWall @someone", "the garden looks good today " * 12 + "idiot"]
EMBEDDING_SIZE = "embedding_size: 12"
RECIPES = {
    "crab": ["--label_columns", "abusive", "walls", "--complement_label", "not_abusive"],
    "crab-paper": [],
    "bert-avg": [],
    "cnn-gru-att": ["--model_config", f"{{{EMBEDDING_SIZE}, filters: 9, gru_units: [8, 7, 6], dense_size: 10}}"],
    "cnn": ["--model_config", f"{{{EMBEDDING_SIZE}, filters: 9}}"],
    "recurrent-cnn": ["--model_config", f"{{{EMBEDDING_SIZE}, context_size: 7, latent_size: 9}}"],
    "exam": ["--model_config", EMBEDDING_SIZE],
    "naive-bayes": [],
}

with tempfile.TemporaryDirectory() as temporary_directory:
    root = Path(temporary_directory)
    rows = [(text, label, label == "abusive", "wall" in text) for text, label in generate_labelled_texts(100)]
    train_path = write_csv(root / "rows.csv", [("text", "label", "abusive", "walls"), *rows])
    common_flags = ["--encoder", save_encoder("bert", root / "encoder"), "--train_file", train_path]
    common_flags += ["--max_steps", 20, "--max_length", 24, "--save_strategy", "no"]
    models_directory, scores = root / "models", {}
    for recipe, flags in RECIPES.items():
        assert (
            run_cli("train", "--recipe", recipe, *common_flags, *flags, "--output_dir", models_directory / recipe) == 0
        )
        results = pipeline("text-classification", str(models_directory / recipe))(TEXTS, top_k=None)
        scores[recipe] = {
            text: {item["label"]: item["score"] for item in row} for text, row in zip(TEXTS, results, strict=True)
        }
    (models_directory / "scores.json").write_text(json.dumps(scores, indent=1))
    archive_name = str(Path(__file__).with_name(f"format-{FORMAT_VERSION}"))
    shutil.make_archive(archive_name, "xztar", models_directory, owner="root", group="root")
