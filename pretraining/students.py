"""The stages in which a student learns the stored targets."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, PreTrainedModel

from .label_targets import build_label_set
from .labels import ABUSIVE_INDEX, GROUP_LABELS, OUTPUT_LABELS
from .optimization import DEVICE, TokenBatcher, compute_masked_loss, run_optimization
from .padding import add_padded_windows
from .pruning import prune_feed_forward_layers, prune_layers
from .targets import load_teacher_set
from .tokens import tokenize_for_students
from .training_set import TrainingSet
from .validation import compute_validation_metrics
from .workspace import Workspace

_LABEL_WEIGHTS = {"abusive": 3.0, "hate": 1.5} | dict.fromkeys(GROUP_LABELS, 0.25)
_TEMPERATURE = 3.0  # of the ranking loss, which teaches the order of very low and very high scores
_MIN_PROBABILITY = 2e-4
_SPAN_WEIGHT = 2.0
_VALIDATION_BATCH_TOKENS = 4096


def train_student(name: str, workspace: Workspace) -> None:
    settings, training_set = workspace.recipe[name], _load_training_set(workspace, name)
    model = load_student(workspace.get_directory("initialization") / name, settings["dropout"])
    if pruning := settings.get("pruning"):
        batcher = TokenBatcher(training_set.tokens)
        sample = np.random.default_rng(workspace.recipe["seed"]).choice(training_set.row_indices, pruning["rows"])
        batches = [batcher.ids[indices] for _, indices in batcher.iter_batches(sample, settings["batch_tokens"])]
        prune_layers(model.encoder, pruning["layers"])
        prune_feed_forward_layers(model.encoder, batches, pruning["intermediate_size"])
    _distill(workspace, name, training_set, model)


def finish_student(name: str, workspace: Workspace) -> None:
    """Train on abuse among harmless text, and on the student's rows unless the stage lists others."""
    stage = f"{name}_finishing"
    settings = workspace.recipe[stage]
    training_set = _load_training_set(workspace, stage if "english_rows" in settings else name)
    model = load_student(workspace.get_directory(name), workspace.recipe[name]["dropout"])
    score_sample = partial(score_rows, model, TokenBatcher(training_set.tokens))
    training_set = add_padded_windows(training_set, score_sample, settings, workspace.recipe["seed"])
    _distill(workspace, stage, training_set, model)


def load_student(directory: Path, max_dropout: float) -> PreTrainedModel:
    model = AutoModelForSequenceClassification.from_pretrained(directory, dtype=torch.float32).to(DEVICE)
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.p = min(module.p, max_dropout)
    return model


def _compute_logits(model: PreTrainedModel, input_ids: Tensor) -> tuple[Tensor, Tensor | None]:
    """Return the (texts, outputs) logits, and the (texts, tokens) span logits if there is a span head."""
    if getattr(model, "span_head", None) is None:
        return model.compute_window_logits(input_ids, None)[0], None
    states = model.encoder(input_ids=input_ids).last_hidden_state
    return model.head(states, None)[0], model.span_head(states)[:, :, 0]


def _group_parameters(model: PreTrainedModel, settings: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The word embeddings and an encoder's heads may have their own learning rates."""
    groups: dict[float, list[nn.Parameter]] = {}
    for name, parameter in model.named_parameters():
        prefix = "embedding_" if "word_embeddings" in name else "" if name.startswith("encoder.") else "head_"
        groups.setdefault(settings.get(f"{prefix}learning_rate", settings["learning_rate"]), []).append(parameter)
    return [{"params": parameters, "lr": rate} for rate, parameters in groups.items()]


def _load_training_set(workspace: Workspace, stage: str) -> TrainingSet:
    return (load_teacher_set if "teacher" in workspace.recipe["stages"] else build_label_set)(workspace, stage)


def _distill(workspace: Workspace, stage: str, training_set: TrainingSet, model: PreTrainedModel) -> None:
    """Train `model` in place, and write it and the stage's summary."""
    batcher = TokenBatcher(training_set.tokens)
    targets = torch.tensor(training_set.targets, device=DEVICE)
    span_targets = torch.tensor(training_set.span_targets, device=DEVICE)
    softened = (targets.logit(_MIN_PROBABILITY) / _TEMPERATURE).sigmoid()
    ranking_weight = workspace.recipe[stage]["ranking_weight"]
    label_weights = torch.tensor([_LABEL_WEIGHTS.get(label, 0.7) for label in OUTPUT_LABELS], device=DEVICE)
    # Spans are labelled in toxic texts only, so a teacher's spans in harmless texts hardly count.
    span_weights = targets[:, [ABUSIVE_INDEX, OUTPUT_LABELS.index("profanity")]].nan_to_num().amax(1)

    def compute_loss(row_indices: Tensor, token_indices: Tensor) -> Tensor:
        logits, span_logits = _compute_logits(model, batcher.ids[token_indices])
        losses = compute_masked_loss(logits, targets[row_indices])
        losses = losses + ranking_weight * compute_masked_loss(logits / _TEMPERATURE, softened[row_indices])
        loss = (losses * label_weights).sum(1)
        if span_logits is not None:
            span_losses = compute_masked_loss(span_logits, span_targets[token_indices].float()).mean(1)
            loss = loss + _SPAN_WEIGHT * token_indices.shape[1] ** 0.5 * span_weights[row_indices] * span_losses
        return loss.mean()

    model.train()
    parameter_groups = _group_parameters(model, workspace.recipe[stage])
    epochs = run_optimization(parameter_groups, compute_loss, batcher, training_set.row_indices, workspace, stage)
    model.eval()
    rows = workspace.read_rows("corpora", "sentences").query("split == 'validation'")
    rows = rows.groupby(["source", "language"]).head(workspace.recipe[stage]["validation_rows"])
    batcher = TokenBatcher(tokenize_for_students(workspace, rows.text.tolist()))
    scores = pd.DataFrame(score_rows(model, batcher, np.arange(len(rows))), rows.index, OUTPUT_LABELS)
    summary = {
        "rows": {"train": len(np.unique(training_set.row_indices)), "validation": len(rows)},
        "epochs": round(epochs, 2),
        "validation": compute_validation_metrics(rows, scores),
    }
    workspace.write_json(stage, "summary", summary)
    model.half().save_pretrained(workspace.get_directory(stage))


@torch.inference_mode()
def score_rows(model: PreTrainedModel, batcher: TokenBatcher, row_indices: np.ndarray) -> np.ndarray:
    """Return the (rows, outputs) probabilities."""
    logits = torch.empty(len(batcher.lengths), len(OUTPUT_LABELS), device=DEVICE)
    for indices, token_indices in batcher.iter_batches(np.unique(row_indices), _VALIDATION_BATCH_TOKENS):
        logits[indices] = _compute_logits(model, batcher.ids[token_indices])[0]
    return logits[row_indices].sigmoid().cpu().numpy()
