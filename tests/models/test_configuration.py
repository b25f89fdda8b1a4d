import pytest
from huggingface_hub.errors import StrictDataclassError
from transformers import AutoConfig

from hf_abuse import CnnGruAttConfig, CrabConfig

LABEL_SETTINGS = {
    "id2label": {0: "abusive", 1: "not_abusive", 2: "hate", 3: "profanity"},
    "problem_type": "multi_label_classification",
    "flag_labels": ["abusive"],
    "flag_threshold": 0.7,
    "complement_label": "not_abusive",
    "label_parents": {"hate": "abusive"},
    "secondary_labels": ["profanity"],
}


@pytest.mark.parametrize(
    ("config_class", "key", "value"),
    [
        (CrabConfig, "num_heads", 0),
        (CrabConfig, "num_heads", "4"),
        (CrabConfig, "window_overlap", 126),
        (CrabConfig, "flag_labels", "abusive"),
        (CrabConfig, "flag_threshold", 1.5),
        (CrabConfig, "flag_threshold", float("nan")),
        (CrabConfig, "problem_type", "regression"),
        (CnnGruAttConfig, "flag_threshold", -0.1),
        (CnnGruAttConfig, "gru_units", [8]),
        (CnnGruAttConfig, "attention", "false"),
    ],
)
def test_invalid_value_raises_on_construction_and_as_an_override(config_class, key, value, tmp_path):
    with pytest.raises(StrictDataclassError, match=key):
        config_class(**{key: value})
    config_class().save_pretrained(tmp_path)
    with pytest.raises(StrictDataclassError, match=key):
        AutoConfig.from_pretrained(tmp_path, **{key: value})


def test_integers_are_valid_for_float_keys():
    assert CnnGruAttConfig(dropout=0, length_penalty=1, flag_threshold=1).flag_threshold == 1


def test_renaming_a_label_discards_only_the_settings_that_name_it():
    config = CnnGruAttConfig(**LABEL_SETTINGS)
    config.id2label = config.id2label | {2: "spam"}
    expected = LABEL_SETTINGS | {"id2label": config.id2label, "label_parents": None}
    assert {key: getattr(config, key) for key in LABEL_SETTINGS} == expected


def test_assigning_num_labels_discards_the_settings_of_the_old_head():
    config = CnnGruAttConfig(**LABEL_SETTINGS)
    config.num_labels = 4
    assert config.flag_labels == ["abusive"]
    config.num_labels = 2
    assert config.to_dict() == CnnGruAttConfig(num_labels=2).to_dict()
