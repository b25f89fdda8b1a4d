"""The `targets` stage: the teacher scores every row once. Students train on the stored result, without the teacher."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import torch
from safetensors.torch import load_model

from .labels import ABUSIVE_INDEX, OUTPUT_LABELS, TEACHER_LABELS
from .optimization import DEVICE, TokenBatcher
from .teacher import TeacherModel
from .tokens import WINDOW_SIZE, TokenizedTexts
from .training_set import TrainingSet
from .validation import compute_validation_metrics
from .workspace import Workspace, inherit_targets

_BATCH_TOKENS = 65_536


def build_targets(workspace: Workspace) -> None:
    teacher_tokens = TokenizedTexts.load(workspace.get_directory("tokens") / "teacher.npz")
    probabilities, span_probabilities = _run_teacher(workspace, teacher_tokens)
    rows, directory = workspace.read_all_rows(), workspace.get_directory("targets")
    scored_rows = rows.iloc[: len(probabilities)]
    scores = pd.DataFrame(probabilities, columns=TEACHER_LABELS)
    is_validation = (scored_rows.split == "validation").to_numpy()
    workspace.write_json(
        "targets", "metrics", compute_validation_metrics(scored_rows[is_validation], scores[is_validation])
    )

    np.save(directory / "scores.npy", probabilities)

    # A student token takes the span probability of the teacher token that holds its last character.
    student_tokens = TokenizedTexts.load(workspace.get_directory("tokens") / "student.npz")
    aligned_count = student_tokens.lengths[: len(probabilities)].sum()
    indices = np.searchsorted(teacher_tokens.compute_positions(), student_tokens.compute_positions()[:aligned_count])
    span_targets = np.full(len(student_tokens.ids), np.nan, np.float16)
    span_targets[:aligned_count] = span_probabilities[indices.clip(max=len(span_probabilities) - 1)]
    span_targets[student_tokens.ends == 0] = np.nan
    np.save(directory / "span_targets.npy", span_targets)


def load_teacher_set(workspace: Workspace, stage: str) -> TrainingSet:
    """Return every training row with its stored targets, repeated as the settings of `stage` say."""
    rows, directory = workspace.read_all_rows(), workspace.get_directory("targets")
    tokens = TokenizedTexts.load(workspace.get_directory("tokens") / "student.npz")
    # Truncation may have removed the one abusive part of a derived row.
    is_trainable = (rows.split == "train") & (rows.parents.isna() | (tokens.lengths < WINDOW_SIZE))
    repeats = rows.source.map(workspace.recipe[stage]["repeats"]).fillna(1).astype(int) * is_trainable
    scores, settings = (
        pd.DataFrame(np.load(directory / "scores.npy"), columns=TEACHER_LABELS),
        workspace.recipe["targets"],
    )
    targets = inherit_targets(rows, _blend_labels(rows.iloc[: len(scores)], scores, settings))
    # Context dilutes a student's score, so abuse among harmless text gets a margin.
    abusive = targets[:, ABUSIVE_INDEX]
    is_padded_abuse = rows.source.isin(["padded", "concatenated"]).to_numpy() & (abusive > 0.5)
    abusive[is_padded_abuse] += settings["padding_margin"] * (1 - abusive[is_padded_abuse])
    span_targets = np.load(directory / "span_targets.npy")
    return TrainingSet(tokens, targets, span_targets, np.repeat(np.arange(len(rows)), repeats))


@torch.inference_mode()
def _run_teacher(workspace: Workspace, tokens: TokenizedTexts) -> tuple[np.ndarray, np.ndarray]:
    model = TeacherModel(workspace.recipe["teacher"]["encoder"])
    load_model(model, workspace.get_directory("teacher") / "model.safetensors")
    model.to(DEVICE).eval()
    for module in (model.encoder, model.span_head):
        module.to(torch.bfloat16 if DEVICE.type == "cuda" else torch.float32)
    batcher = TokenBatcher(tokens)
    logits = torch.empty(len(tokens.lengths), len(TEACHER_LABELS), device=DEVICE)
    span_logits = torch.empty(len(tokens.ids), device=DEVICE)
    for row_indices, token_indices in batcher.iter_batches(np.arange(len(logits)), _BATCH_TOKENS):
        logits[row_indices], span_logits[token_indices] = model(batcher.ids[token_indices])
    return logits.sigmoid().cpu().numpy(), span_logits.sigmoid().half().cpu().numpy()


def _blend_labels(rows: pd.DataFrame, scores: pd.DataFrame, settings: Mapping[str, Any]) -> np.ndarray:
    """Return (rows, outputs) probabilities: the teacher's, moved toward the labels of the sources that define ours."""
    label_weights = rows.source.map(settings["label_weights"]).fillna(0).to_numpy()[:, None]
    labels = rows[TEACHER_LABELS].to_numpy()
    blended = scores + np.where(np.isnan(labels), 0, label_weights * (labels - scores.to_numpy()))
    abusive = blended.abusive
    for label, weight in settings["ranking_weights"].items():  # below the threshold, these texts rank above calm ones
        abusive = abusive + weight * (1 - abusive) * blended[label]
    return blended.assign(abusive=abusive)[OUTPUT_LABELS].to_numpy(np.float32)
