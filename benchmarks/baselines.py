"""The classifiers that the benchmarks compare with, behind `Classifier`'s `predict`."""

import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from utils import DETOXIFY

from hf_abuse import Prediction
from hf_abuse.artifacts.model_directory import GRAPH
from hf_abuse.export.onnx import OPSET
from hf_abuse.external import TransformersClassifier
from hf_abuse.labels import LabelSchema
from hf_abuse.utils.environment import get_training_dtype


def load_detoxify() -> TransformersClassifier:
    """Flag by the `toxic` output alone, as Detoxify's users do."""
    classifier = TransformersClassifier.from_pretrained(DETOXIFY, device="cpu", dtype=get_training_dtype())
    return replace(classifier, label_schema=replace(classifier.label_schema, multi_label=True, flag_labels=("toxic",)))


def write_int8_detoxify(output_directory: Path) -> None:
    """Export Detoxify with ONNX Runtime's stock dynamic quantization, for one text in each call."""
    from onnxruntime.quantization import quantize_dynamic

    model = AutoModelForSequenceClassification.from_pretrained(DETOXIFY, attn_implementation="eager")
    with tempfile.TemporaryDirectory() as temporary_directory:
        float_path = Path(temporary_directory, GRAPH)
        torch.onnx.export(
            model,
            (torch.ones((1, 16), dtype=torch.int64),),
            float_path,
            input_names=["input_ids"],
            output_names=["logits"],
            dynamic_axes={"input_ids": {1: "tokens"}},
            opset_version=OPSET,
            dynamo=False,
        )
        quantize_dynamic(float_path, output_directory / GRAPH, ["MatMul"], per_channel=True, reduce_range=True)
    model.config.save_pretrained(output_directory)
    AutoTokenizer.from_pretrained(DETOXIFY).save_pretrained(output_directory)


class ProfanityCheck:
    """alt-profanity-check, from the `benchmarks` extra."""

    label_schema = LabelSchema(("offensive",), multi_label=True, flag_labels=("offensive",))

    def __init__(self) -> None:
        from profanity_check import predict_prob

        self._predict = predict_prob

    def predict(self, texts: Iterable[str]) -> list[Prediction]:
        return [Prediction("offensive", score >= 0.5, {"offensive": score}) for score in self._predict(texts).tolist()]
