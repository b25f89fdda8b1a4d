"""The contract with the Hugging Face toolchain, for CRAB and CNN-GRU+ATT alike."""

import json

import numpy as np
import pytest
import torch
from captum.attr import LayerIntegratedGradients
from helpers.cli import run_cli, run_python
from helpers.datasets import generate_labelled_texts
from helpers.models import build_base_tokenizer, build_encoder_config
from helpers.scores import to_pipeline_score_matrix, to_score_matrix
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors.torch import load_file
from transformers import (
    AutoModel,
    AutoModelForSequenceClassification,
    AutoTokenizer,
    Trainer,
    TrainingArguments,
    pipeline,
)

from hf_abuse import Classifier, CnnGruAttConfig, CrabConfig
from hf_abuse.artifacts.fingerprint import is_graph_current

LABELS = ["abusive", "not_abusive", "hate", "profanity"]
SHORT_TEXTS = ["you stupid clown", "", "thanks for your help today"]
LONG_TEXTS = ["the garden looks good today " * 12 + "idiot", "clown"]
NEW_HEAD = {"num_labels": 2, "ignore_mismatched_sizes": True}

short_and_long = pytest.mark.parametrize("texts", [SHORT_TEXTS, LONG_TEXTS], ids=["short", "long"])


@pytest.fixture(scope="module", params=["crab", "cnn_gru_att"])
def model_directory(request, tmp_path_factory):
    """A tiny random model with the label rules of the bundled ones."""
    torch.manual_seed(0)
    tokenizer = build_base_tokenizer("bert")
    options = {
        "window_size": 24,
        "id2label": dict(enumerate(LABELS)),
        "problem_type": "multi_label_classification",
        "flag_labels": ["abusive"],
        "flag_threshold": 0.7,
        "complement_label": "not_abusive",
        "label_parents": {"hate": "abusive"},
        "secondary_labels": ["profanity"],
    }
    if request.param == "crab":
        config = CrabConfig(encoder_config=build_encoder_config("bert", len(tokenizer)), span_head=True, **options)
    else:
        sizes = {"embedding_size": 12, "filters": 10, "gru_units": [7, 6, 5], "dense_size": 16}
        config = CnnGruAttConfig(vocab_size=len(tokenizer), **sizes, **options)
    directory = tmp_path_factory.mktemp(request.param)
    AutoModelForSequenceClassification.from_config(config).save_pretrained(directory, tokenizer=tokenizer)
    return directory


@pytest.fixture(scope="module")
def tokenizer(model_directory):
    return AutoTokenizer.from_pretrained(model_directory)


@pytest.fixture
def load_model(model_directory):
    torch.manual_seed(0)  # for a new head
    return lambda **options: AutoModelForSequenceClassification.from_pretrained(model_directory, **options)


@pytest.fixture
def encode(tokenizer):
    return lambda texts, **options: tokenizer(texts, padding=True, return_tensors="pt", **options)


@pytest.fixture
def create_trainer(tokenizer, tmp_path):
    def create(model, **options):
        rows = [tokenizer(text) | {"label": int(label == "abusive")} for text, label in generate_labelled_texts(64)]
        defaults = {"max_steps": 40, "learning_rate": 1e-2, "save_strategy": "no", "disable_tqdm": True}
        arguments = TrainingArguments(tmp_path / "trainer", use_cpu=True, **defaults | options)
        return Trainer(model, arguments, train_dataset=rows, processing_class=tokenizer)

    return create


def compute_training_accuracy(trainer):
    output = trainer.predict(trainer.train_dataset)
    return (output.predictions.argmax(1) == output.label_ids).mean()


@short_and_long
@torch.no_grad()
def test_hidden_states_are_aligned_with_the_input(load_model, encode, texts):
    model, inputs = load_model(), encode(texts)
    output = model(**inputs, output_hidden_states=True)
    assert len(output.hidden_states) >= 2
    assert all(states.shape[:2] == inputs.input_ids.shape for states in output.hidden_states)
    assert output.hidden_states[-1][0, 1 : inputs.attention_mask[0].sum() - 1].abs().sum(1).min() > 0
    torch.testing.assert_close(output.logits, model(**inputs).logits, atol=1e-4, rtol=0)
    assert model(**inputs).hidden_states is None
    assert len(load_model(output_hidden_states=True)(**inputs).hidden_states) == len(output.hidden_states)


@torch.no_grad()
def test_attentions_sum_to_one_over_the_real_tokens(load_model, encode):
    model, inputs = load_model(), encode(SHORT_TEXTS)
    output = model(**inputs, output_attentions=True)
    assert output.attentions
    for attention in output.attentions:
        total = (attention * inputs.attention_mask[:, None, None]).sum(3)
        torch.testing.assert_close(total, torch.ones_like(total))
    torch.testing.assert_close(output.logits, model(**inputs).logits, atol=1e-4, rtol=0)
    with pytest.raises(ValueError, match="output_attentions requires a single window"):
        model(**encode(LONG_TEXTS * 20), output_attentions=True)


@short_and_long
def test_inputs_embeds_give_the_logits_of_input_ids(load_model, encode, texts):
    model, inputs = load_model(), encode(texts)
    embeddings = model.get_input_embeddings()(inputs.input_ids)
    logits = model(inputs_embeds=embeddings, attention_mask=inputs.attention_mask).logits
    torch.testing.assert_close(logits, model(**inputs).logits)
    assert torch.autograd.grad(logits[0, 0], embeddings)[0].any()


@short_and_long
def test_zero_token_type_ids_change_nothing(load_model, encode, texts):
    model = load_model()
    torch.testing.assert_close(model(**encode(texts, return_token_type_ids=True)).logits, model(**encode(texts)).logits)


def test_invalid_arguments_raise(load_model, encode):
    model, inputs = load_model(), encode(SHORT_TEXTS)
    with pytest.raises(TypeError, match="lables"):
        model(**inputs, lables=torch.zeros(3))
    with pytest.raises(ValueError, match="exactly one of input_ids and inputs_embeds"):
        model(**inputs, inputs_embeds=model.get_input_embeddings()(inputs.input_ids))
    with pytest.raises(ValueError, match="problem_type='single_label_classification'"):
        model(**inputs, labels=torch.tensor([0, 1, 1]))


def test_return_dict_false_gives_a_tuple(load_model, encode):
    model, inputs = load_model(), encode(SHORT_TEXTS)
    (logits,) = model(**inputs, return_dict=False)
    torch.testing.assert_close(logits, model(**inputs).logits)


def test_new_head_trains_on_class_indices_in_plain_trainer(load_model, create_trainer, tmp_path):
    trainer = create_trainer(load_model(**NEW_HEAD), per_device_train_batch_size=32, lr_scheduler_type="constant")
    trainer.train()
    assert compute_training_accuracy(trainer) > 0.9
    trainer.save_model(tmp_path / "saved")
    config = json.loads((tmp_path / "saved" / "config.json").read_text())
    assert config["problem_type"] == "single_label_classification"
    assert config["flag_threshold"] == 0.5
    assert not any(config[key] for key in ("flag_labels", "complement_label", "label_parents", "secondary_labels"))
    (prediction,) = Classifier.from_pretrained(tmp_path / "saved").predict(["stupid idiot"])
    assert prediction.label == "LABEL_1"


def test_new_head_with_float_labels_is_multi_label(load_model, encode):
    model = load_model(num_labels=3, ignore_mismatched_sizes=True)
    output = model(**encode(SHORT_TEXTS), labels=torch.ones(3, 3))
    assert model.config.problem_type == "multi_label_classification"
    torch.testing.assert_close(output.loss, -torch.nn.functional.logsigmoid(output.logits).mean())


def test_explicit_settings_survive_a_new_head(load_model):
    settings = {"flag_labels": ["toxic"], "problem_type": "multi_label_classification", "flag_threshold": 0.8}
    config = load_model(**settings, id2label={0: "spam", 1: "toxic"}, ignore_mismatched_sizes=True).config
    assert {key: getattr(config, key) for key in settings} == settings
    assert config.label2id == {"spam": 0, "toxic": 1}


def test_resumed_trainer_restores_every_weight(load_model, create_trainer):
    first = create_trainer(load_model(**NEW_HEAD), max_steps=4, save_strategy="steps", save_steps=2)
    first.train()
    second = create_trainer(load_model(**NEW_HEAD), max_steps=4)
    second.train(resume_from_checkpoint=f"{first.args.output_dir}/checkpoint-2")
    torch.testing.assert_close(second.model.state_dict(), first.model.state_dict())


def test_state_dict_has_the_keys_of_the_weights_file(load_model, model_directory):
    model, weights = load_model(), load_file(model_directory / "model.safetensors")
    assert model.state_dict().keys() == weights.keys()
    model.load_state_dict(weights)


@pytest.mark.parametrize("target_modules", [None, "all-linear"])
def test_lora_trains_saves_and_reloads_the_head(load_model, create_trainer, encode, target_modules, tmp_path):
    model = get_peft_model(load_model(**NEW_HEAD), LoraConfig(task_type="SEQ_CLS", target_modules=target_modules))
    initial = {name: value.clone() for name, value in model.named_parameters() if "modules_to_save" in name}
    create_trainer(model, max_steps=3).train()
    assert initial
    assert not any(torch.equal(model.get_parameter(name), value) for name, value in initial.items())
    model.save_pretrained(tmp_path / "adapter")
    reloaded, inputs = PeftModel.from_pretrained(load_model(**NEW_HEAD), tmp_path / "adapter"), encode(LONG_TEXTS)
    torch.testing.assert_close(reloaded(**inputs).logits, model.eval()(**inputs).logits)


def test_merged_adapter_exports_and_scores(load_model, create_trainer, tokenizer, encode, tmp_path):
    model = get_peft_model(load_model(**NEW_HEAD), LoraConfig(task_type="SEQ_CLS"))
    create_trainer(model, max_steps=10).train()
    expected = model.eval()(**encode(SHORT_TEXTS)).logits.softmax(1).detach()
    directory = tmp_path / "merged"
    model.merge_and_unload().save_pretrained(directory, tokenizer=tokenizer)
    assert run_cli("export", directory) == 0
    assert is_graph_current(directory)
    scores = to_score_matrix(Classifier.from_pretrained(directory).predict(SHORT_TEXTS))
    np.testing.assert_allclose(scores, expected, atol=0.02)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16], ids=str)
def test_half_precision_scores_and_trains(model_directory, load_model, encode, dtype):
    texts = SHORT_TEXTS + LONG_TEXTS
    pipelines = [pipeline("text-classification", str(model_directory), dtype=each) for each in (dtype, torch.float32)]
    for batch_size in (1, 3):
        results = [classify(texts, top_k=None, batch_size=batch_size) for classify in pipelines]
        np.testing.assert_allclose(*(to_pipeline_score_matrix(result, LABELS) for result in results), atol=0.03)
    for model in (load_model(dtype=dtype), load_model().to(dtype)):
        labels = torch.ones(len(texts), model.config.num_labels)
        model.train()(**encode(texts), labels=labels, output_token_weights=True).loss.backward()
        assert model.get_input_embeddings().weight.grad.isfinite().all()
    with torch.autocast("cpu", dtype), torch.no_grad():
        assert load_model()(**encode(SHORT_TEXTS)).logits.isfinite().all()


def test_resized_embeddings_save_and_reload(load_model, encode, tmp_path):
    model, inputs = load_model(), encode(SHORT_TEXTS)
    expected, new_size = model(**inputs).logits, model.get_input_embeddings().num_embeddings + 3
    assert model.resize_token_embeddings(new_size, mean_resizing=False).num_embeddings == new_size
    model.save_pretrained(tmp_path)
    reloaded = AutoModelForSequenceClassification.from_pretrained(tmp_path)
    torch.testing.assert_close(reloaded(**inputs).logits, expected)
    assert reloaded(torch.tensor([[0, new_size - 1, 2]])).logits.isfinite().all()


@short_and_long
def test_activation_checkpointing_stores_less_and_gives_the_same_gradients(load_model, encode, texts):
    def run_step(model):
        torch.manual_seed(0)
        sizes = []
        with torch.autograd.graph.saved_tensors_hooks(lambda x: (sizes.append(x.numel()), x)[1], lambda x: x):
            loss = model.train()(**encode(texts), labels=torch.ones(len(texts), model.config.num_labels)).loss
        loss.backward()
        return sum(sizes), model.get_input_embeddings().weight.grad

    checkpointed = load_model()
    checkpointed.activation_checkpointing_enable()
    (size, gradient), (expected_size, expected_gradient) = run_step(checkpointed), run_step(load_model())
    assert size < expected_size
    torch.testing.assert_close(gradient, expected_gradient)


@pytest.mark.parametrize("text", [SHORT_TEXTS[0], LONG_TEXTS[0]], ids=["short", "long"])
def test_integrated_gradients_sum_to_the_logit_difference(load_model, encode, text):
    model, input_ids = load_model(), encode([text]).input_ids
    baseline = input_ids.clone()
    baseline[:, 1:-1] = 1
    method = LayerIntegratedGradients(lambda ids: model(ids).logits[:, 0], model.get_input_embeddings())
    attributions = method.attribute(input_ids, baseline, n_steps=100)
    assert attributions.shape[:2] == input_ids.shape
    difference = (model(input_ids).logits - model(baseline).logits)[0, 0].item()
    assert attributions.sum().item() == pytest.approx(difference, rel=0.15)


@short_and_long
@torch.no_grad()
def test_auto_model_returns_the_last_hidden_state(model_directory, load_model, encode, texts):
    model, loading_info = AutoModel.from_pretrained(model_directory, output_loading_info=True)
    assert not any(loading_info.values())
    expected = load_model()(**encode(texts), output_hidden_states=True).hidden_states[-1]
    torch.testing.assert_close(model(**encode(texts)).last_hidden_state, expected)


def test_auto_model_loads_without_the_package(model_directory, encode):
    code = """
import sys
sys.modules["hf_abuse"] = None
from transformers import pipeline
print(pipeline("feature-extraction", sys.argv[1], trust_remote_code=True)(sys.argv[2]))
"""
    features = json.loads(run_python(code, model_directory, LONG_TEXTS[0]))
    expected = AutoModel.from_pretrained(model_directory)(**encode(LONG_TEXTS[:1])).last_hidden_state
    np.testing.assert_allclose(features, expected.detach(), atol=1e-5)
