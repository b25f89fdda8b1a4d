"""The sequence of steps in a training run."""

import logging
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from transformers import set_seed

from hf_abuse.artifacts.model_directory import resolve_model_directory
from hf_abuse.artifacts.output_directory import validate_output_directory
from hf_abuse.classifier import Classifier
from hf_abuse.evaluation.evaluator import ClassificationEvaluator
from hf_abuse.evaluation.identity_bias import IdentityBias, format_identity_bias, measure_identity_bias
from hf_abuse.export.hub import prepare_repository, upload_model_directory
from hf_abuse.export.model_card import add_results, select_card_results
from hf_abuse.export.saving import save_model_directory
from hf_abuse.utils.environment import limit_torch_threads
from hf_abuse.utils.files import lock_directory

from .arguments import (
    DataArguments,
    HubArguments,
    MixtureArguments,
    ModelArguments,
    RunArguments,
    TeacherArguments,
    validate_requirements,
)
from .checkpoints import prepare_checkpoints, remove_checkpoints
from .cpu import get_default_thread_count
from .datasets.examples import TestData
from .datasets.loading import load_training_data
from .datasets.model_labels import resolve_model_labels
from .fitting import fit_model
from .initialization.builder import build_model_and_tokenizer, resolve_architecture
from .provenance import collect_public_settings, compute_run_digest, create_run_record
from .rehearsal import add_rehearsal_sets
from .teachers.base import Teacher
from .teachers.model import load_teacher
from .trainer_arguments import ClassifierTrainingArguments

logger = logging.getLogger(__name__)


def run_training(
    model_arguments: ModelArguments,
    data_arguments: DataArguments,
    mixture_arguments: MixtureArguments,
    teacher_arguments: TeacherArguments,
    hub_arguments: HubArguments,
    run_arguments: RunArguments,
    training_arguments: ClassifierTrainingArguments,
    *,
    datasets: Mapping[str, Any] | None = None,
) -> None:
    """Train, or resume if `output_dir` holds this run's checkpoints. Then calibrate, save, evaluate and upload.

    :param datasets: `datasets.Dataset` objects by split, which replace files.
    """
    groups = (model_arguments, data_arguments, mixture_arguments, teacher_arguments, hub_arguments)
    output_directory, seed = Path(training_arguments.output_dir), training_arguments.seed
    runtime_options: dict[str, Any] = {"threads": run_arguments.threads, "device": str(training_arguments.device)}
    upload_options = {"revision": training_arguments.hub_revision, "token": hub_arguments.token}
    validate_requirements(groups)
    validate_output_directory(output_directory, run_arguments.overwrite)
    start_directory, start_model = None, None
    if name := model_arguments.start_from:
        start_directory = resolve_model_directory(name, **hub_arguments.get_options(name))
    architecture = resolve_architecture(model_arguments, training_arguments, start_directory)
    if start_directory:
        start_model = Classifier.from_pretrained(start_directory, **runtime_options)

    def load_named_teacher(name: str, multi_label: bool = False) -> Teacher:
        options = {"max_length": model_arguments.max_length, "multi_label": multi_label, **runtime_options}
        return load_teacher(name, hub_arguments.get_options(name), **options)

    with limit_torch_threads(run_arguments.threads or get_default_thread_count()), ExitStack() as stack:
        data = load_training_data(
            data_arguments,
            mixture_arguments,
            teacher_arguments,
            hub_arguments,
            datasets=datasets or {},
            load_teacher=load_named_teacher,
            flag_labels=model_arguments.flag_labels,
            max_length=model_arguments.max_length,
            seed=seed,
        )
        data = resolve_model_labels(data, model_arguments, start_model.label_schema if start_model else None)
        logger.info("Training on %d rows and validating on %d.", len(data.train), len(data.validation))
        if start_model and not mixture_arguments.corpora:  # a mixture generates its own rows
            data = add_rehearsal_sets(data, start_model, model_arguments, training_arguments)
        set_seed(seed)
        model, tokenizer = build_model_and_tokenizer(
            architecture,
            model_arguments,
            hub_arguments,
            data,
            start_directory=start_directory,
            train_span_head=training_arguments.span_weight > 0,
        )
        with training_arguments.main_process_first(local=False):
            if training_arguments.should_save:
                if training_arguments.push_to_hub:  # before training, so that a missing login costs nothing
                    name = training_arguments.hub_model_id or output_directory.resolve().name
                    public = training_arguments.hub_private_repo is False
                    repository = prepare_repository(name, public=public, **upload_options)
                stack.enter_context(lock_directory(output_directory))
                validate_output_directory(output_directory, run_arguments.overwrite)
                run_digest = compute_run_digest(model_arguments, hub_arguments, training_arguments, data)
                prepare_checkpoints(output_directory, run_digest, run_arguments.overwrite)
        result = fit_model(model, tokenizer, data, training_arguments)
        if not training_arguments.should_save:
            return
        parents = {"start_from": model_arguments.start_from, "distill_from": teacher_arguments.distill_from}
        settings = collect_public_settings(groups, training_arguments)
        record = create_run_record(settings, data, result, hub_arguments, **parents)
        baseline_bias = _measure_bias(start_model)  # before saving, which may replace its files
        save_model_directory(model, tokenizer, record, output_directory)
        remove_checkpoints(output_directory)
    summary = ", ".join(f"{name} {value:.3f}" for name, value in result.metrics.items())
    logger.info("Wrote the model to %s. Validation: %s.", output_directory, summary)
    classifier = Classifier.from_pretrained(output_directory, **runtime_options)
    _evaluate_model(classifier, baseline_bias, data.test, output_directory)
    if training_arguments.push_to_hub:
        url = upload_model_directory(output_directory, repository, **upload_options)
        logger.info("Uploaded the model to %s", url)


def _measure_bias(classifier: Classifier | None) -> IdentityBias | None:
    return measure_identity_bias(classifier) if classifier and classifier.label_schema.flag_labels else None


def _evaluate_model(
    classifier: Classifier, baseline_bias: IdentityBias | None, test: TestData | None, model_directory: Path
) -> None:
    """Log the identity bias beside that of the `start_from` model, and add the results on `test` to the card."""
    if bias := _measure_bias(classifier):
        logger.info("%s", format_identity_bias(bias, baseline_bias))
        if baseline_bias and bias.is_regression(baseline_bias):
            logger.warning("Identity bias has increased. Train again with a higher `rehearsal_ratio`.")
    if test:
        metrics = ClassificationEvaluator(test.texts, test.references, test.flag_labels).evaluate(classifier).metrics
        add_results(model_directory, select_card_results("Own test data", metrics))
        logger.info("Test macro-F1: %.3f.", metrics["macro_f1"])
