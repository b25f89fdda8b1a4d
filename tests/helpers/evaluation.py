"""A classifier with given scores, and a wrapper for `hf-abuse evaluate`."""

import json
from dataclasses import dataclass

import numpy as np

from hf_abuse.labels import LabelSchema

from .cli import run_cli

BINARY_SCHEMA = LabelSchema(("ok", "abusive"), False, ("abusive",))


@dataclass
class LookupClassifier:
    """Returns the probabilities that `get_probabilities` gives for each text."""

    get_probabilities: object
    label_schema: LabelSchema = BINARY_SCHEMA

    def predict(self, texts):
        probabilities = np.reshape([self.get_probabilities(text) for text in texts], (-1, len(self.label_schema.names)))
        odds = probabilities / (1 - probabilities) if self.label_schema.multi_label else probabilities
        return self.label_schema.build_predictions(np.log(odds))


def create_binary_classifier(get_score):
    return LookupClassifier(lambda text: (1 - get_score(text), get_score(text)))


def run_evaluate(capfd, *arguments, expected_status=0):
    """Return the JSON report."""
    capfd.readouterr()
    assert run_cli("evaluate", *arguments, "--format", "json") == expected_status
    return json.loads(capfd.readouterr().out)
