"""The `english` stage and those after `vocabulary`, on invented rows and tiny models."""

import json
import multiprocessing.dummy
import random
import re
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import torch
import yaml
from helpers.datasets import ABUSIVE_WORDS, NEUTRAL_WORDS, generate_labelled_texts, write_csv
from helpers.models import build_base_tokenizer, build_encoder_config
from transformers import AutoModel

from hf_abuse import Classifier, CrabConfig, CrabForSequenceClassification, model_path
from pretraining import optimization, parallel
from pretraining.__main__ import BASE_RECIPE, main
from pretraining.english import get_english_model, train_english_models
from pretraining.initialization import extend_fast_model
from pretraining.labels import OUTPUT_LABELS, TEACHER_LABELS
from pretraining.templates import Template, list_languages, load_templates
from pretraining.tokens import TokenizedTexts
from pretraining.vocabulary import SPECIAL_TOKENS, build_tokenizer
from pretraining.workspace import Workspace, hash_texts, inherit_targets

HELD_OUT_TEXT = "the garden looks good today"
UNLABELLED_ROW = {"text": "guten Morgen", "source": "tweets", "language": "de", "split": "train"}


@pytest.mark.parametrize("language", list_languages())
def test_every_template_expands(language):
    templates, slots = load_templates(language)
    rng = random.Random(0)
    texts = [template.sample(slots, rng)[0] for template in templates]
    assert len(texts) >= 200
    assert [text for text in texts if not text or re.search(r"[{}|]|<\w", text)] == []


def test_only_the_chosen_slot_sets_the_target_group():
    template, slots = Template("{<group.race>|<group.origin>}", "hate", ""), {"group": {"race": ["a"], "origin": ["b"]}}
    samples = dict(template.sample(slots, random.Random(seed)) for seed in range(10))
    assert (samples["a"]["target_race"], samples["a"]["target_origin"]) == (1, 0)
    assert (samples["b"]["target_race"], samples["b"]["target_origin"]) == (0, 1)


def test_derived_rows_take_the_maximum_of_their_parents():
    rows = pd.DataFrame({"parents": [None, None, [0], [0, 1]]})
    targets = inherit_targets(rows, np.array([[0.1, 0.8], [0.9, np.nan]]))
    assert targets[2:].tolist() == [[0.1, 0.8], [0.9, 0.8]]


def test_resumed_optimization_equals_an_uninterrupted_one(tmp_path, monkeypatch):
    monkeypatch.setattr(optimization, "_CHECKPOINT_SECONDS", 0)
    workspace = Workspace(tmp_path, tmp_path, {"seed": 0, "stage": {"epochs": 2, "batch_tokens": 30}})
    batcher = optimization.TokenBatcher(TokenizedTexts(np.arange(40), np.full(20, 2), np.zeros(40)))

    def train(max_steps):
        weight, steps = torch.nn.Parameter(torch.zeros(1)), iter(range(max_steps))

        def compute_loss(_, token_indices):
            next(steps)
            return (weight - batcher.ids[token_indices] / 100).square().mean()

        groups = [{"params": [weight], "lr": 0.1}]
        optimization.run_optimization(groups, compute_loss, batcher, np.arange(20), workspace, "stage")
        return weight.item()

    expected = train(14)
    with pytest.raises(StopIteration):
        train(9)
    assert train(5) == expected


def test_english_stage_chains_its_runs_and_skips_existing_models(tmp_path):
    rows = [(f"{text} {n}", int(label == "abusive")) for n, (text, label) in enumerate(generate_labelled_texts(60))]
    splits = ["train"] * 40 + ["dev", "test"] * 10
    rows = [(*row, split) for row, split in zip(rows, splits, strict=True)]
    write_csv(tmp_path / "dynahate/merged.csv", [("text", "label", "split"), *rows])
    (mixture_path := tmp_path / "mixture.yaml").write_text("{corpora: {dynahate: null}, max_steps: 1}")
    runs = {"default": {"recipe": "does-not-exist"}, "fast": {"recipe": str(mixture_path), "start_from": "default"}}
    workspace = Workspace(tmp_path, tmp_path, {"english": runs})
    get_english_model(workspace, "default").symlink_to(model_path("fast"))

    train_english_models(workspace)

    config = json.loads((get_english_model(workspace, "fast") / "config.json").read_bytes())
    assert config["model_type"] == "cnn_gru_att"
    assert "threat" in config["label2id"]


def prepare_workspace(directory, recipe):
    workspace = Workspace(directory, directory, recipe)
    texts, labels = zip(*generate_labelled_texts(240), strict=True)
    rows = pd.DataFrame({"text": texts, "abusive": np.equal(labels, "abusive"), "source": "dynahate", "language": "en"})
    rows = rows.assign(split=np.where(rows.index < 200, "train", "validation"), offensive=rows.abusive)
    rows = pd.concat([rows, pd.DataFrame(UNLABELLED_ROW, [0]), rows[200:].assign(language="de")], ignore_index=True)
    rows = rows.reindex(columns=["text", "source", "language", "split", "span_offsets", *TEACHER_LABELS])
    workspace.write_rows("corpora", rows.astype(dict.fromkeys(TEACHER_LABELS, "float32")))
    workspace.write_json("corpora", "sources", [])
    np.save(directory / "corpora" / "held_out.npy", hash_texts([HELD_OUT_TEXT]))

    teacher_tokenizer = build_base_tokenizer("bert")
    pieces = list(dict.fromkeys([*SPECIAL_TOKENS.values(), *sorted(teacher_tokenizer.get_vocab())]))
    workspace.write_json("vocabulary", "pieces", pieces)
    workspace.write_json("vocabulary", "word_lists", {"en": NEUTRAL_WORDS + ABUSIVE_WORDS})
    tokenizer = build_tokenizer(workspace)
    tokenizer.save_pretrained(directory / "vocabulary")

    for name in ("default", "fast"):
        get_english_model(workspace, name).symlink_to(model_path("fast"))

    encoder_config = build_encoder_config("bert", len(tokenizer))
    encoder_config.max_position_embeddings = 140
    AutoModel.from_config(encoder_config).save_pretrained(directory / "encoder")
    teacher_tokenizer.save_pretrained(directory / "encoder")
    options = {"id2label": dict(enumerate(OUTPUT_LABELS)), "problem_type": "multi_label_classification"}
    default = CrabForSequenceClassification(CrabConfig(encoder_config=encoder_config, span_head=True, **options))
    default.save_pretrained(directory / "initialization" / "default")
    with torch.no_grad():
        all_pieces = tokenizer.convert_ids_to_tokens(list(range(len(tokenizer))))
        fast = extend_fast_model(directory / "english" / "fast", all_pieces, default.get_input_embeddings().weight)
    fast.save_pretrained(directory / "initialization" / "fast")
    return workspace


@pytest.mark.parametrize("recipe_name", ["recipe.yaml", "recipe-gpu.yaml"])
def test_recipe_builds_models_with_every_output(recipe_name, tmp_path, monkeypatch):
    # Threads replace the forked workers, since forking a test process that has other threads can deadlock.
    monkeypatch.setattr(parallel, "multiprocessing", SimpleNamespace(get_context=lambda _: multiprocessing.dummy))
    recipe = yaml.safe_load(BASE_RECIPE.read_bytes()) | yaml.safe_load(BASE_RECIPE.with_name(recipe_name).read_bytes())
    recipe |= {"languages": ["en"], "stages": [stage for stage in recipe["stages"] if stage != "translation"]}
    recipe["sentences"] = {"template_rows": {"other": 20}, "word_rows": 10, "augmentation_rows": {"swearing": 12}}
    recipe["recombination"] = {"other": {"fragments": 40, "lexical": 40}}
    recipe["derivation"] = {"other": dict.fromkeys(recipe["derivation"]["en"], 8)}
    recipe["teacher"] = recipe.get("teacher", {}) | {"encoder": str(tmp_path / "encoder"), "epochs": 0.3}
    recipe["default"]["epochs"] = 0.3
    recipe["default"]["pruning"] = {"layers": [0], "intermediate_size": 32, "rows": 20}
    recipe["pseudo_labels"] |= {"encoder": str(tmp_path / "encoder"), "layers": 1}
    recipe["default_finishing"] |= {"padded_rows": 2, "epochs": 0.3}
    recipe["fast"]["epochs"] = 0.3
    recipe["fast_finishing"] |= {"replayed_rows": 8, "padded_rows": 2, "epochs": 0.5}
    workspace = prepare_workspace(tmp_path, recipe)
    (recipe_path := tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe))

    stages = recipe["stages"][recipe["stages"].index("sentences") :]
    main(["--corpora_dir", "unused", "--output_dir", str(tmp_path), "--recipe", str(recipe_path), "--stages", *stages])

    assert HELD_OUT_TEXT not in workspace.read_all_rows().query("source != 'dynahate'").text.tolist()
    if "pseudo_labels" in stages:
        pseudo_labels = workspace.read_rows("pseudo_labels")
        assert workspace.read_all_rows().text[pseudo_labels.row_index].tolist() == [UNLABELLED_ROW["text"]]
        assert pseudo_labels.abusive[0] in np.load(tmp_path / "default_finishing" / "targets.npy")[:, 0]
    for name in ("default", "fast"):
        classifier = Classifier.from_pretrained(tmp_path / "export" / name)
        scores = classifier.predict(["you stupid clown"])[0].scores
        assert list(scores) == ["abusive", "not_abusive", *OUTPUT_LABELS[1:]]
        assert scores["not_abusive"] == pytest.approx(1 - scores["abusive"])
        assert scores["target_race"] <= scores["hate"] <= scores["abusive"]
        assert classifier.languages == ("en",)
