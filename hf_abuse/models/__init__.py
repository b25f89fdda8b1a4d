"""The architectures.

`save_pretrained` copies these files into each model directory, where they run without the package. So they stay in one
flat directory, import each other only as `from .sibling import name`, and use nothing newer than Python 3.11.
"""

from types import ModuleType

from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification
from wrapt import when_imported

from .configuration_cnn_gru import CnnGruAttConfig
from .configuration_crab import CrabConfig
from .modeling_base import WindowedClassifier
from .modeling_baselines import (
    ExamForSequenceClassification,
    KimCnnForSequenceClassification,
    NaiveBayesForSequenceClassification,
    PooledEncoderForSequenceClassification,
    RecurrentCnnForSequenceClassification,
)
from .modeling_cnn_gru import CnnGruAttForSequenceClassification, CnnGruAttModel
from .modeling_crab import CrabForSequenceClassification, CrabModel

__all__ = [
    "ARCHITECTURES",
    "CnnGruAttConfig",
    "CnnGruAttForSequenceClassification",
    "CrabConfig",
    "CrabForSequenceClassification",
    "NaiveBayesForSequenceClassification",
    "WindowedClassifier",
]

ARCHITECTURES: dict[str, type[WindowedClassifier]] = {
    model.config_class.model_type: model
    for model in (
        CrabForSequenceClassification,
        CnnGruAttForSequenceClassification,
        PooledEncoderForSequenceClassification,
        KimCnnForSequenceClassification,
        RecurrentCnnForSequenceClassification,
        ExamForSequenceClassification,
        NaiveBayesForSequenceClassification,
    )
}

for _name, _model in ARCHITECTURES.items():
    AutoConfig.register(_name, _model.config_class)
    AutoModelForSequenceClassification.register(_model.config_class, _model)
    _model.config_class.register_for_auto_class()
    _model.register_for_auto_class("AutoModelForSequenceClassification")
for _model in (CrabModel, CnnGruAttModel):
    AutoModel.register(_model.config_class, _model)
    _model.register_for_auto_class("AutoModel")


@when_imported("peft.utils.constants")
def _register_lora_targets(constants: ModuleType) -> None:
    """Let `LoraConfig` omit `target_modules`, as it may for the architectures that PEFT knows."""
    for model_type, model in ARCHITECTURES.items():
        if model.lora_target_modules:
            constants.TRANSFORMERS_MODELS_TO_LORA_TARGET_MODULES_MAPPING[model_type] = list(model.lora_target_modules)
