"""The run record, which may be published, and the digest that identifies a run for resuming."""

import hashlib
from collections.abc import Iterable
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

from hf_abuse.artifacts.fingerprint import compute_model_digest
from hf_abuse.artifacts.model_directory import CASCADE, list_bundled_models, resolve_model_directory
from hf_abuse.artifacts.run_record import RunRecord, read_run_record
from hf_abuse.sources import is_corpus_name
from hf_abuse.utils.files import compute_sha256

from .arguments import NEW_MODEL_KEYS, HubArguments, ModelArguments, flatten_arguments, is_applicable
from .datasets.examples import TrainingData
from .fitting import FitResult
from .trainer_arguments import ClassifierTrainingArguments

_INHERITED_KEYS = ("encoder", "base_model")
_SOURCE_KEYS = ("start_from", "distill_from", "encoder", "teacher", "vectors", "dataset")
# These fields of TrainingArguments are recorded. Most of the others describe the machine, or contain local paths.
_RECORDED_TRAINER_KEYS = (
    *("num_train_epochs", "max_steps", "per_device_train_batch_size", "gradient_accumulation_steps", "world_size"),
    *("learning_rate", "lr_scheduler_type", "warmup_steps", "weight_decay", "optim", "max_grad_norm"),
    *("label_smoothing_factor", "metric_for_best_model", "load_best_model_at_end", "seed"),
)
# The fields of TrainingArguments that start with one of these do not affect the weights.
_RESUMABLE_KEY_PREFIXES = (
    *("output_dir", "resume_from_checkpoint", "save_total_limit", "per_device_eval_batch_size", "local_rank"),
    *("log", "report_to", "run_name", "project", "trackio_", "disable_tqdm", "push_to_hub", "hub_", "ddp_"),
    *("dataloader_num_workers", "dataloader_pin_memory", "dataloader_persistent_workers", "dataloader_prefetch_factor"),
)


def collect_public_settings(groups: Iterable[Any], training_arguments: ClassifierTrainingArguments) -> dict[str, Any]:
    """Return the keys that had an effect, without any local path or token."""
    arguments = flatten_arguments([*groups, training_arguments])
    values = {key.name: value for key, value in arguments.items()}
    settings = {
        key.name: list(value) if isinstance(value, tuple) else value
        for key, value in arguments.items()
        if key.metadata.get("public") and is_applicable(key, values) and value not in (None, "", (), {})
        if not (values["start_from"] and key.name in NEW_MODEL_KEYS)
    }
    for key in settings.keys() & _SOURCE_KEYS:
        name = values[key]
        is_builtin = name in ("encoder" if key == "vectors" else CASCADE, *list_bundled_models())
        if not (is_builtin or (key == "dataset" and is_corpus_name(name))) and Path(name).expanduser().exists():
            settings[key] = "local files"
    trainer_values = {key: getattr(training_arguments, key) for key in _RECORDED_TRAINER_KEYS}
    return settings | {key: getattr(value, "value", value) for key, value in trainer_values.items()}


def create_run_record(
    settings: dict[str, Any],
    data: TrainingData,
    result: FitResult,
    hub_arguments: HubArguments,
    *,
    start_from: str | None,
    distill_from: str | None,
) -> RunRecord:
    """Build the record, with the sources of the models that this one learned from."""
    inherited: dict[str, dict[str, Any]] = {}
    for name in filter(None, (start_from, "default" if distill_from == CASCADE else distill_from)):
        if parent := read_run_record(resolve_model_directory(name, **hub_arguments.get_options(name))):
            inherited |= {source["name"]: source for source in parent.inherited + parent.sources}
            if name == start_from:
                settings = settings | {key: parent.settings[key] for key in _INHERITED_KEYS if key in parent.settings}
    own_names = {source["name"] for source in data.sources}
    rehearsal_count = sum(map(len, data.rehearsal_sets))
    rows = {"train": len(data.train) + rehearsal_count, "validation": len(data.validation)}
    return RunRecord(
        settings=settings | {"num_train_epochs": result.epoch_count},
        sources=list(data.sources),
        rows=rows | {"rehearsal": rehearsal_count, "truncated": result.truncated_count},
        validation=result.metrics,
        versions={name: version(name) for name in ("hf-abuse", "transformers", "torch")},
        inherited=[source for name, source in inherited.items() if name not in own_names],
    )


def compute_run_digest(
    model_arguments: ModelArguments,
    hub_arguments: HubArguments,
    training_arguments: ClassifierTrainingArguments,
    data: TrainingData,
) -> str:
    """Digest all that determines the weights. The targets stand for the arguments that produced them."""
    model_values = asdict(model_arguments)
    if name := model_arguments.start_from:
        start_directory = resolve_model_directory(name, **hub_arguments.get_options(name))
        model_values["start_from"] = compute_model_digest(start_directory)
    else:
        for key in filter(model_values.get, ("encoder", "vectors")):
            source = model_values[key]
            path, revision = Path(source).expanduser(), hub_arguments.get_options(source)["revision"]
            model_values[key] = compute_path_digest(path) if path.exists() else (source, revision)
    trainer_values = {
        key: value for key, value in training_arguments.to_dict().items() if not key.startswith(_RESUMABLE_KEY_PREFIXES)
    }
    batch_size = (training_arguments.train_batch_size, training_arguments.world_size)
    settings = (model_values, trainer_values, batch_size, data.label_schema, data.span_offsets)
    digest = hashlib.sha256(repr(settings).encode())
    for examples in (data.train, data.validation, *data.rehearsal_sets):
        digest.update(repr(examples.texts).encode() + examples.targets.tobytes())
    return digest.hexdigest()


def compute_path_digest(path: Path) -> str:
    """Digest a file, or the files at the top level of a directory."""
    files = sorted(filter(Path.is_file, path.iterdir())) if path.is_dir() else [path]
    return hashlib.sha256(repr([(file.name, compute_sha256(file)) for file in files]).encode()).hexdigest()
