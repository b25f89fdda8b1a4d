"""Changes the outputs of a trained model."""

from collections.abc import Mapping
from typing import Any

from transformers import PreTrainedModel

_PLAIN_OUTPUTS = dict.fromkeys(("flag_labels", "complement_label", "label_parents", "secondary_labels"))


def relabel_model(model: PreTrainedModel, source_labels: Mapping[str, str], **config_changes: Any) -> PreTrainedModel:
    """Return an uncalibrated copy of `model` with other outputs.

    :param source_labels: Each new label in column order, and the label of `model` whose weights it takes.
    """
    source_ids = {label: index for index, label in model.config.id2label.items()}
    label_indices = [source_ids[label] for label in source_labels.values()]
    labels = {
        "id2label": dict(enumerate(source_labels)),
        "label2id": {label: index for index, label in enumerate(source_labels)},
    }
    copy = type(model)(model.config.from_dict(model.config.to_dict() | _PLAIN_OUTPUTS | labels | config_changes))
    state = copy.state_dict()
    for name, value in model.state_dict().items():
        if name in model.label_parameter_names:
            state[name] = value.unflatten(0, (len(source_ids), -1))[label_indices].flatten(0, 1)
        elif not name.startswith("calibration."):
            state[name] = value
    copy.load_state_dict(state)
    return copy.eval()
