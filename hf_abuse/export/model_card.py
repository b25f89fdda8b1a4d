"""Renders a model card from `config.json` and `run.json`."""

import html
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from huggingface_hub import EvalResult, ModelCardData

from hf_abuse.artifacts.model_directory import CARD, RUN_RECORD, list_bundled_models, read_config
from hf_abuse.artifacts.run_record import RunRecord, read_run_record, write_run_record
from hf_abuse.errors import InputError
from hf_abuse.labels import LabelSchema
from hf_abuse.utils.files import open_atomic
from hf_abuse.utils.hub import is_hub_id
from hf_abuse.utils.templates import create_environment

type Result = dict[str, Any]  # "corpus", "metric" and "value"

_LANGUAGE_METRIC = re.compile(r"AUC, ([a-z]{2}(?:-[A-Za-z]+)?)")
_UNCONFIRMED_TERMS = re.compile(r"unconfirmed|not seen|second-hand|(?:none|no licence) stated")


def write_record_and_card(record: RunRecord, model_directory: Path) -> Path:
    """Write the run record and the card that is generated from it, and return the card's path."""
    write_run_record(record, model_directory)
    return write_card(model_directory)


def write_card(model_directory: Path, license_id: str | None = None) -> Path:
    """:param license_id: A Hub licence identifier. Default: the run record's, or "other"."""
    card = _render_card(read_config(model_directory), read_run_record(model_directory), license_id)
    with open_atomic(model_directory / CARD) as file:
        file.write(card)
    return model_directory / CARD


def select_card_results(corpus: str, metrics: dict[str, Any]) -> list[Result]:
    """Select the aggregate metrics of an evaluation."""
    names = [name for name in dict.fromkeys([*metrics["intervals"], "auc"]) if metrics.get(name) is not None]
    return [{"corpus": corpus, "metric": name, "value": round(metrics[name], 4)} for name in names]


def add_results(model_directory: Path, results: list[Result]) -> Path:
    """Add `results` to the run record and the card, replacing those for the same corpus. Return the card's path."""
    if (record := read_run_record(model_directory)) is None:
        raise InputError(f"{model_directory} has no {RUN_RECORD} to add results to.")
    corpora = {result["corpus"] for result in results}
    other_results = [result for result in record.results if result["corpus"] not in corpora]
    return write_record_and_card(replace(record, results=other_results + results), model_directory)


def _render_card(config: dict[str, Any], record: RunRecord | None, license_id: str | None) -> str:
    record = record or RunRecord(settings={}, sources=[], rows={}, validation={}, versions={})
    settings = record.settings
    languages = _get_languages(config, settings)
    language_results, results_by_corpus = [], dict[str, list[Result]]()
    for result in record.results:
        if match := _LANGUAGE_METRIC.fullmatch(result["metric"]):
            language_results.append(result | {"language": match[1]})
        else:
            results_by_corpus.setdefault(result["corpus"], []).append(result)
    tested_languages = {result["language"] for result in language_results}
    environment = create_environment(__package__).overlay(keep_trailing_newline=True)
    environment.filters["escape_markdown"] = _escape_markdown
    environment.tests["unconfirmed"] = _UNCONFIRMED_TERMS.search
    return environment.get_template("model_card.md.jinja").render(
        metadata=_build_metadata(config, record, languages, license_id),
        config=config,
        label_schema=LabelSchema.from_config(config),
        record=record,
        settings=settings,
        settings_yaml=yaml.safe_dump(
            {key: value for key, value in settings.items() if key != "description"}, sort_keys=False, allow_unicode=True
        ),
        results_by_corpus=results_by_corpus,
        language_results=sorted(language_results, key=lambda result: result["language"]),
        languages=languages,
        untested_languages=[language for language in languages if language not in tested_languages],
    )


def _build_metadata(
    config: dict[str, Any], record: RunRecord, languages: list[str], license_id: str | None
) -> ModelCardData:
    settings = record.settings
    validation: list[Result] = [
        {"corpus": "Validation", "metric": name, "value": value} for name, value in record.validation.items()
    ]
    eval_results = [
        EvalResult(
            task_type="text-classification",
            dataset_type=_slugify(result["corpus"]),
            dataset_name=result["corpus"],
            metric_type=_slugify(result["metric"]),
            metric_value=round(result["value"], 4),
            metric_name=result["metric"],
        )
        for result in validation + record.results
    ]
    return ModelCardData(
        license=license_id or settings.get("license", "other"),
        language=languages or None,
        base_model=_get_base_model(config, settings),
        datasets=[settings["dataset"]] if is_hub_id(settings.get("dataset", "")) else None,
        library_name="transformers",
        pipeline_tag="text-classification",
        tags=["hf-abuse", config["model_type"]],
        model_name=config["architectures"][0] if eval_results else None,
        eval_results=eval_results or None,
    )


def _get_base_model(config: dict[str, Any], settings: dict[str, Any]) -> str | None:
    """Return the nearest ancestor on the Hub. A word-embedding model is no fine-tune of its `encoder`."""
    if is_hub_id(start_from := settings.get("start_from", "")):
        return start_from
    encoder = settings.get("encoder") if "encoder_config" in config else None
    return settings.get("base_model") or (None if encoder == "local files" else encoder)


def _get_languages(config: dict[str, Any], settings: dict[str, Any]) -> list[str]:
    """A model without `languages` is English if it was trained on the corpora, or from an English bundled model."""
    is_english = settings.get("corpora") or settings.get("start_from") in list_bundled_models()
    return config.get("languages") or (["en"] if is_english else [])


def _slugify(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.lower()))


def _escape_markdown(text: str) -> str:
    """Return `text` on one line, with no character that starts a tag, link, code span, emphasis or table cell."""
    return re.sub(r"[\\`*\[\]|]", r"\\\g<0>", html.escape(" ".join(text.split()), quote=False))
