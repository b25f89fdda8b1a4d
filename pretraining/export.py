"""The `export` stage: complete model directories for the trained students."""

from functools import partial
from importlib.metadata import version
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, PreTrainedModel

import hf_abuse
from hf_abuse.artifacts.run_record import RunRecord
from hf_abuse.export.saving import save_model_directory

from .labels import LABEL_PARENTS, OUTPUT_LABELS, SECONDARY_LABELS
from .relabelling import relabel_model
from .vocabulary import build_tokenizer
from .workspace import Workspace

_COMPLEMENT_LABEL = "not_abusive"
# The complement's weights are never read.
_SOURCE_LABELS = {"abusive": "abusive", _COMPLEMENT_LABEL: "abusive"} | {label: label for label in OUTPUT_LABELS}


def export_models(workspace: Workspace) -> None:
    tokenizer = build_tokenizer(workspace)
    for name in workspace.recipe["export"]["length_penalty"]:
        finishing_stage = f"{name}_finishing"
        finishing = workspace.recipe[finishing_stage] if finishing_stage in workspace.recipe["stages"] else None
        record = RunRecord(
            settings=workspace.recipe["export"]["card"] | workspace.recipe[name] | {"finishing": finishing},
            sources=workspace.read_json("corpora", "sources"),
            rows={"train": _count_trained_rows(workspace, [name, finishing_stage] if finishing else [name])},
            validation={},
            versions={"hf-abuse": hf_abuse.__version__, "transformers": version("transformers")},
        )
        output_directory = workspace.get_directory(f"export/{name}")
        save_model_directory(_load_student(workspace, name, finishing), tokenizer, record, output_directory)


def _count_trained_rows(workspace: Workspace, stages: list[str]) -> int:
    """Count a row once for each stage that read it."""
    summaries = [workspace.read_json(stage, "summary") for stage in stages]
    return sum(round(summary["rows"]["train"] * min(summary["epochs"], 1)) for summary in summaries)


def _load_student(workspace: Workspace, name: str, finishing: dict[str, Any] | None) -> PreTrainedModel:
    """Return a student, averaged with its finished weights if any, with the complement label and the label rules."""
    load_model = partial(AutoModelForSequenceClassification.from_pretrained, dtype=torch.float32)
    student = load_model(workspace.get_directory(name))
    if finishing:
        finished = load_model(workspace.get_directory(f"{name}_finishing"))
        for value, finished_value in zip(student.parameters(), finished.parameters(), strict=True):
            value.data.lerp_(finished_value.data, finishing["weight"])
    return relabel_model(
        student,
        _SOURCE_LABELS,
        flag_labels=["abusive"],
        complement_label=_COMPLEMENT_LABEL,
        label_parents=LABEL_PARENTS,
        secondary_labels=SECONDARY_LABELS,
        languages=workspace.recipe["languages"],
        length_penalty=workspace.recipe["export"]["length_penalty"][name],
    )
