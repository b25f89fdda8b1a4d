"""`TrainingArguments` with this package's defaults and additional fields."""

import os
from dataclasses import dataclass, field
from typing import Any

import torch
from transformers import TrainingArguments

from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.utils.environment import get_training_dtype

from .arguments import define_key, validate_ranges

DEFAULT_SAVE_STEPS = 0.1


def _override_default(name: str, **default: Any) -> Any:
    return field(metadata=TrainingArguments.__dataclass_fields__[name].metadata, **default)


@dataclass
class ClassifierTrainingArguments(TrainingArguments):
    """Optimization, checkpoints and uploads: every field of `transformers.TrainingArguments`, and four more."""

    head_learning_rate: float | None = define_key("the rate outside the encoder; by default, learning_rate", minimum=0)
    min_steps: int = define_key(
        "add epochs, up to 12, until a small dataset gets this many steps; also the earliest step of the best "
        "checkpoint, or half of the run if that is earlier",
        0,
        minimum=0,
    )
    rare_label_weight: float = define_key("the maximum loss weight of a rare label", 1.0, minimum=0)
    span_weight: float = define_key(
        "CRAB only: the weight of a token's span loss relative to a row's loss; requires toxic_spans in corpora",
        0.0,
        minimum=0,
    )

    train_sampling_strategy: str = _override_default("train_sampling_strategy", default="group_by_length")
    per_device_eval_batch_size: int = _override_default("per_device_eval_batch_size", default=64)
    logging_steps: float = _override_default("logging_steps", default=0.02)
    save_total_limit: int | None = _override_default("save_total_limit", default=2)
    load_best_model_at_end: bool = _override_default("load_best_model_at_end", default=True)
    use_cpu: bool = _override_default("use_cpu", default_factory=lambda: not torch.accelerator.is_available())
    bf16: bool = _override_default("bf16", default_factory=lambda: get_training_dtype() == torch.bfloat16)
    # The best checkpoint is selected by validation, so each schedule defaults to the other.
    save_strategy: str | None = _override_default("save_strategy", default=None)
    eval_strategy: str | None = _override_default("eval_strategy", default=None)
    save_steps: float | None = _override_default("save_steps", default=None)
    eval_steps: float | None = _override_default("eval_steps", default=None)

    def __post_init__(self) -> None:
        validate_ranges(self)
        if not self.output_dir:
            raise ArgumentError("`output_dir` is required: it names the directory for the model.", "output_dir")
        if self.hub_token:
            message = "Trainer would save `hub_token` in its checkpoints. Use `token`, HF_TOKEN or 'hf auth login'."
            raise ArgumentError(message, "hub_token")
        self.bf16 = self.bf16 and not self.fp16
        self.save_strategy = self.save_strategy or ("epoch" if self.eval_strategy == "epoch" else "steps")
        self.eval_strategy = self.eval_strategy or ("steps" if self.save_strategy == "best" else self.save_strategy)
        self.save_steps = self.save_steps or self.eval_steps or DEFAULT_SAVE_STEPS
        self.eval_steps = self.eval_steps or self.save_steps
        if "no" in (self.save_strategy, self.eval_strategy):
            self.load_best_model_at_end = False
        try:
            super().__post_init__()
        except ValueError as error:
            raise InputError(str(error)) from error
        if self.world_size != int(os.environ.get("WORLD_SIZE", 1)):
            raise InputError(
                f"The launched processes did not join one run: WORLD_SIZE is {os.environ.get('WORLD_SIZE')}, but the"
                f" process group has size {self.world_size}. Each would train into the same directory."
            )
