"""The `pseudo_labels` stage: `abusive` targets for the real texts that have no label and are not in English.

A target combines two models that make different errors: the `fast` student, and a linear probe of a frozen multilingual
encoder, which carries labels over to the languages that have none.
"""

import warnings
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd
import torch
from onnxruntime import InferenceSession, SessionOptions
from onnxruntime.quantization import quantize_dynamic
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from transformers import AutoModel, AutoTokenizer, PreTrainedModel

from .label_targets import derive_targets, is_shorter_than
from .labels import ABUSIVE_INDEX, OUTPUT_LABELS
from .optimization import TokenBatcher
from .pruning import prune_layers
from .students import load_student, score_rows
from .tokens import tokenize_for_students
from .validation import compute_validation_metrics
from .workspace import Workspace

_MAX_TOKENS = 64
_BATCH_TOKENS = 512
_MIN_PROBABILITY = 1e-5


def build_pseudo_labels(workspace: Workspace) -> None:
    """Write a `row_index` and an `abusive` target for each sampled row, and the targets' validation AUC."""
    settings, rows = workspace.recipe["pseudo_labels"], workspace.read_all_rows()
    rows["target"] = derive_targets(rows)[:, ABUSIVE_INDEX]
    rows = rows[rows.parents.isna()].sample(frac=1, random_state=0)
    validation = rows.query("split == 'validation' and language != 'en' and source != 'templates'")
    validation = validation.groupby("source").head(settings["validation_rows"])
    rows = rows[(rows.split == "train") & is_shorter_than(rows, settings["max_characters"])]
    labelled = rows[rows.target.notna()].groupby(["source", "language"]).head(settings["probe_rows"])
    unlabelled = rows[rows.target.isna() & (rows.language != "en")]
    unlabelled = unlabelled.groupby(["source", "language"]).head(settings["rows"])

    encoder, scored = _SentenceEncoder(settings), pd.concat([unlabelled, validation])
    probe = make_pipeline(StandardScaler(), LogisticRegression(alpha=settings["probe_penalty"], max_iter=300))
    probe.fit(encoder.embed_texts(labelled.text.tolist()), labelled.target >= 0.5)
    probe_logits = probe.decision_function(encoder.embed_texts(scored.text.tolist()))
    batcher = TokenBatcher(tokenize_for_students(workspace, scored.text.tolist()))
    student_scores = score_rows(load_student(workspace.get_directory("fast"), 0), batcher, np.arange(len(scored)))
    student_logits = logit(student_scores[:, ABUSIVE_INDEX].clip(_MIN_PROBABILITY, 1 - _MIN_PROBABILITY))
    logits = probe_logits + settings["student_weight"] * student_logits + settings["logit_offset"]
    targets = pd.Series(expit(logits), scored.index, "float32")

    workspace.write_rows(
        "pseudo_labels", targets[unlabelled.index].rename_axis("row_index").reset_index(name="abusive")
    )
    scores = pd.DataFrame(dict.fromkeys(OUTPUT_LABELS, targets))
    workspace.write_json("pseudo_labels", "summary", {"validation": compute_validation_metrics(validation, scores)})


class _MeanPooling(torch.nn.Module):
    def __init__(self, encoder: PreTrainedModel) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
        return self.encoder(input_ids=input_ids).last_hidden_state.mean(1)


class _SentenceEncoder:
    """The first `layers` layers of `encoder`, with their products in int8."""

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(settings["encoder"])
        model = AutoModel.from_pretrained(settings["encoder"], attn_implementation="eager")
        prune_layers(model, range(settings["layers"]))
        self._hidden_size = model.config.hidden_size
        options = SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        with TemporaryDirectory() as directory, warnings.catch_warnings(action="ignore"):
            path = Path(directory, "encoder.onnx")
            torch.onnx.export(
                _MeanPooling(model).eval(),
                (torch.ones((2, 8), dtype=torch.int64),),
                path,
                input_names=["input_ids"],
                dynamic_axes={"input_ids": {0: "texts", 1: "tokens"}},
                dynamo=False,
            )
            quantize_dynamic(path, path, ["MatMul"], per_channel=True, reduce_range=True)
            self._session = InferenceSession(path, options)

    def embed_texts(self, texts: list[str]) -> np.ndarray:
        token_ids = pd.Series(self._tokenizer(texts, truncation=True, max_length=_MAX_TOKENS).input_ids)
        embeddings = np.empty((len(texts), self._hidden_size), np.float32)
        for length, group in token_ids.groupby(token_ids.map(len)):
            for indices in np.array_split(group.index.to_numpy(), -(-len(group) * length // _BATCH_TOKENS)):
                embeddings[indices] = self._session.run(None, {"input_ids": np.array(token_ids[indices].tolist())})[0]
        return embeddings
