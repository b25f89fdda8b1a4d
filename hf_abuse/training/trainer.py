"""`Trainer` with this package's losses and a separate learning rate for the head."""

from copy import copy
from functools import partial
from typing import Any

import numpy as np
import torch
from transformers import Trainer
from transformers.trainer_pt_utils import LengthGroupedSampler

from hf_abuse.evaluation.metrics import compute_validation_metrics
from hf_abuse.models import WindowedClassifier

from .collator import Feature, SeededLengthSampler, collate_features
from .losses import compute_multi_label_loss, compute_single_label_loss, compute_span_loss
from .trainer_arguments import ClassifierTrainingArguments

_MULTI_LABEL_METRICS = {"accuracy": "mean_label_accuracy", "macro_f1": "mean_label_f1"}


class ClassifierTrainer(Trainer):
    """Trains a model of this package on tokenized examples.

    :param label_weights: The loss weight of each label.
    :param decision_index: The only output with validation targets, if so. It is validated as two classes, and has a
        larger loss weight.
    :param epoch_count: Replaces `args.num_train_epochs`.
    :param epoch_rows: The rows of `train_dataset` that successive epochs read, when batches are grouped by length.
    """

    optimizer: torch.optim.Optimizer | None

    def __init__(
        self,
        model: WindowedClassifier,
        args: ClassifierTrainingArguments,
        train_dataset: list[Feature],
        eval_dataset: list[Feature],
        *,
        pad_token_id: int,
        label_weights: np.ndarray,
        decision_index: int | None,
        epoch_count: float,
        epoch_rows: list[list[int]],
    ) -> None:
        multi_label = model.config.multi_label
        self._loss_function = partial(
            partial(compute_multi_label_loss, decision_index=decision_index)
            if multi_label
            else compute_single_label_loss,
            label_weights=torch.tensor(label_weights, dtype=torch.float32, device=args.device),
            smoothing=args.label_smoothing_factor,
        )
        self._epoch_rows = epoch_rows
        args = copy(args)
        if multi_label and decision_index is None and (metric := args.metric_for_best_model):
            args.metric_for_best_model = _MULTI_LABEL_METRICS.get(metric.removeprefix("eval_"), metric)
        args.num_train_epochs = epoch_count
        args.label_smoothing_factor = 0  # the loss function applies it
        args.remove_unused_columns = False  # `span_labels` is not a parameter of the model
        if args.ddp_find_unused_parameters is None:  # frozen word vectors or a kept span head get no gradient
            args.ddp_find_unused_parameters = True
        args.push_to_hub = False  # Trainer would upload every file in the output directory
        super().__init__(
            model=model,
            args=args,
            train_dataset=train_dataset,
            eval_dataset=eval_dataset,
            data_collator=partial(collate_features, pad_token_id=pad_token_id),
            compute_loss_func=self._compute_classification_loss,
            compute_metrics=lambda output: compute_validation_metrics(
                *to_validation_task(output.predictions, output.label_ids, multi_label, decision_index)
            ),
        )

    def _compute_classification_loss(self, outputs: Any, labels: torch.Tensor, num_items_in_batch: Any = None) -> Any:
        """Weight a batch by its fraction of the step's rows, so that accumulated batches equal one large batch."""
        loss = self._loss_function(outputs.logits, labels)
        if num_items_in_batch is None:
            return loss
        # Under DataParallel, Trainer scales as if this were one GPU's loss, but `outputs` holds the rows of all.
        return loss * labels.numel() / num_items_in_batch / max(self.args.n_gpu, 1)

    def compute_loss(self, model: Any, inputs: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        inputs = inputs | {"cap_logits": False}  # calibration is fitted to the uncapped logits
        if (span_labels := inputs.pop("span_labels", None)) is None:
            return super().compute_loss(model, inputs, *args, **kwargs)
        loss, outputs = super().compute_loss(model, inputs | {"output_token_weights": True}, True, **kwargs)
        span_loss = compute_span_loss(outputs.token_weights[:, -1], span_labels)
        return loss + self.args.span_weight * span_loss / self.args.gradient_accumulation_steps

    def _determine_best_metric(self, *args: Any, **kwargs: Any) -> bool:
        """Skip early checkpoints. With few validation rows, one can win by chance before it has learned the task."""
        first_step = min(self.args.min_steps, self.state.max_steps // 2)
        return self.state.global_step >= first_step and super()._determine_best_metric(*args, **kwargs)

    def _get_train_sampler(self, *args: Any, **kwargs: Any) -> Any:
        sampler = super()._get_train_sampler(*args, **kwargs)
        if isinstance(sampler, LengthGroupedSampler):
            return SeededLengthSampler(sampler.batch_size, sampler.lengths, self._epoch_rows, self.args.seed)
        return sampler

    def create_optimizer(self, *args: Any, **kwargs: Any) -> torch.optim.Optimizer:
        """Use `head_learning_rate` outside the encoder: a new head needs a far higher rate than pretrained weights."""
        if self.optimizer is None:
            head_rate = self.args.head_learning_rate or self.args.learning_rate
            decayed_names = set(self.get_decay_parameter_names(self.model))
            groups: dict[tuple[float, float], list[torch.nn.Parameter]] = {}
            for name, parameter in self.model.named_parameters():
                rate = self.args.learning_rate if name.startswith("encoder.") else head_rate
                groups.setdefault((rate, self.args.weight_decay * (name in decayed_names)), []).append(parameter)
            optimizer_class, options = self.get_optimizer_cls_and_kwargs(self.args, self.model)
            self.optimizer = optimizer_class(
                [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()],
                **options,
            )
        return self.optimizer


def to_validation_task(
    logits: np.ndarray, targets: np.ndarray, multi_label: bool, decision_index: int | None
) -> tuple[np.ndarray, np.ndarray]:
    """Return the logits and references that metrics and calibration take: class indices, unless multi-label."""
    if decision_index is not None:
        decision_logits = logits[:, decision_index]
        return np.stack([np.zeros_like(decision_logits), decision_logits], 1), (targets[:, decision_index] >= 0.5) * 1
    return logits, targets if multi_label else targets.argmax(1)
