"""The metrics as an `evaluate` metric that works offline: `ClassificationReport().compute(...)`."""

from typing import Any

import datasets
import evaluate

from .metrics import compute_classification_report


class ClassificationReport(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description="Accuracy, F1, precision and recall, with bootstrap intervals and a confusion matrix.",
            citation="",
            inputs_description="predictions and references are class indices; labels optionally names them.",
            features=datasets.Features(dict.fromkeys(["predictions", "references"], datasets.Value("int64"))),
        )

    def _compute(
        self, predictions: list[int], references: list[int], labels: list[str] | None = None
    ) -> dict[str, Any]:
        labels = labels or [str(index) for index in range(max(*predictions, *references) + 1)]
        return compute_classification_report(references, predictions, labels)
