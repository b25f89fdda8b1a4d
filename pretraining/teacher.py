"""The `teacher` stage: a large multilingual encoder learns every human label and the generated sentences."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import torch
from safetensors.torch import save_model
from torch import Tensor, nn
from transformers import AutoModel

from .labels import ABUSE_SUBTYPES, GROUP_LABELS, SECONDARY_LABELS, TEACHER_LABELS
from .optimization import DEVICE, TokenBatcher, compute_masked_loss, run_optimization
from .tokens import build_span_labels, tokenize_for_teacher
from .workspace import Workspace

_SECONDARY_DISCOUNT = 2.0  # in logits, so that abuse, not swearing, explains an ambiguous `offensive` label
_SPAN_WEIGHT = 0.5
_BIAS_LEARNING_RATE = 1e-2


class TeacherModel(nn.Module):
    """An encoder whose outputs depend on each other, so that a corpus with one label trains the related ones too.

    `abusive` is a soft maximum of its subtypes and of other abuse, and `offensive` one of `abusive` and the secondary
    labels. A `target_*` probability is that of `hate` times that of the group given hate.
    """

    def __init__(self, encoder_name: str) -> None:
        super().__init__()
        options = {"add_pooling_layer": False, "attention_probs_dropout_prob": 0.0, "hidden_dropout_prob": 0.05}
        self.encoder = AutoModel.from_pretrained(encoder_name, dtype=torch.float32, **options)
        self.head = nn.Linear(self.encoder.config.hidden_size, len(TEACHER_LABELS))
        self.span_head = nn.Linear(self.encoder.config.hidden_size, 1)
        nn.init.constant_(self.head.bias, -2.0)

    def forward(self, input_ids: Tensor) -> tuple[Tensor, Tensor]:
        """Return the (texts, labels) logits and the (texts, tokens) span logits."""
        states = self.encoder(input_ids=input_ids).last_hidden_state
        with torch.autocast(input_ids.device.type, enabled=False):
            logits = dict(zip(TEACHER_LABELS, self.head(states.float().mean(1)).unbind(1), strict=True))
            logits["abusive"] = torch.stack([logits[label] for label in ("abusive", *ABUSE_SUBTYPES)]).logsumexp(0)
            secondary = [logits[label] - _SECONDARY_DISCOUNT for label in SECONDARY_LABELS]
            logits["offensive"] = torch.stack([logits["abusive"], *secondary]).logsumexp(0)
            for label in GROUP_LABELS:  # logit(sigmoid(a) * sigmoid(b))
                hate, group = logits["hate"], logits[label]
                logits[label] = -torch.stack([-hate, -group, -hate - group]).logsumexp(0)
        return torch.stack([logits[label] for label in TEACHER_LABELS], 1), self.span_head(states)[:, :, 0].float()


def train_teacher(workspace: Workspace) -> None:
    settings, seed = workspace.recipe["teacher"], workspace.recipe["seed"]
    rows = _select_rows(workspace.read_rows("corpora", "sentences"), settings, seed)
    tokens = tokenize_for_teacher(workspace, rows.text.tolist())
    batcher = TokenBatcher(tokens)
    labels = torch.tensor(rows[TEACHER_LABELS].to_numpy(np.float32), device=DEVICE)
    span_labels = torch.tensor(build_span_labels(rows, tokens), device=DEVICE)
    label_weights = torch.tensor([0.4 if label in GROUP_LABELS else 1.0 for label in TEACHER_LABELS], device=DEVICE)

    # A bias for each corpus and label absorbs that corpus's threshold. The reference sources define ours: theirs is 0.
    source_ids, sources = pd.factorize(rows.source)
    source_indices = torch.tensor(source_ids, device=DEVICE)
    has_bias = torch.tensor(~sources.isin(settings["reference_sources"]), device=DEVICE)[:, None]
    biases = nn.Parameter(torch.zeros(len(sources), len(TEACHER_LABELS), device=DEVICE))

    torch.manual_seed(seed)
    model = TeacherModel(settings["encoder"]).to(DEVICE).train()
    model.encoder.embeddings.requires_grad_(False)  # keeps the languages without labels aligned with the others

    def compute_loss(row_indices: Tensor, token_indices: Tensor) -> Tensor:
        logits, span_logits = model(batcher.ids[token_indices])
        logits = logits + (biases * has_bias)[source_indices[row_indices]]
        label_loss = (compute_masked_loss(logits, labels[row_indices]) * label_weights).sum()
        span_loss = compute_masked_loss(span_logits, span_labels[token_indices]).mean(1).sum()
        return (label_loss + _SPAN_WEIGHT * token_indices.shape[1] ** 0.5 * span_loss) / len(row_indices)

    parameter_groups = [
        {"params": list(model.encoder.encoder.parameters()), "lr": settings["learning_rate"]},
        {"params": [*model.head.parameters(), *model.span_head.parameters()], "lr": settings["head_learning_rate"]},
        {"params": [biases], "lr": _BIAS_LEARNING_RATE, "weight_decay": 0.0},
    ]
    epochs = run_optimization(parameter_groups, compute_loss, batcher, np.arange(len(rows)), workspace, "teacher")
    save_model(model.bfloat16(), str(workspace.get_directory("teacher") / "model.safetensors"))
    workspace.write_json("teacher", "summary", {"rows": len(rows), "epochs": round(epochs, 2)})


def _select_rows(rows: pd.DataFrame, settings: Mapping[str, Any], seed: int) -> pd.DataFrame:
    """Return the labelled training rows, with each source limited or repeated as the recipe says."""
    rows = rows[(rows.split == "train") & rows[TEACHER_LABELS].notna().any(axis=1)].sample(frac=1, random_state=seed)
    ranks = rows.groupby(["source", "language"]).cumcount()
    limits = rows.source.map(settings["max_rows"]).fillna(np.inf)
    limits = limits.mask((rows.source == "templates") & (rows.language == "en"), settings["max_english_template_rows"])
    rows = rows[ranks < limits]
    return rows.loc[rows.index.repeat(rows.source.map(settings["repeats"]).fillna(1).astype(int))]
