import numpy as np
import pytest
import torch
from helpers.cli import run_python
from helpers.models import build_encoder_config
from transformers import AutoModel, AutoModelForSequenceClassification

from hf_abuse import CrabConfig, CrabForSequenceClassification


def build_crab(**options):
    torch.manual_seed(0)
    sizes = {"num_labels": 3, "window_size": 12, "fc1_size": 5, "fc2_size": 7}
    return CrabForSequenceClassification(
        CrabConfig(encoder_config=build_encoder_config("bert"), **sizes | options)
    ).eval()


@pytest.mark.parametrize("heads", [1, 4])
@pytest.mark.parametrize("sentence_branch", [True, False])
@pytest.mark.parametrize("multi_label", [False, True])
@torch.no_grad()
def test_head_follows_the_equations(heads, sentence_branch, multi_label):
    problem_type = "multi_label_classification" if multi_label else None
    model = build_crab(num_heads=heads, sentence_branch=sentence_branch, problem_type=problem_type)
    model.head.fc1.weight.normal_()
    ids = torch.randint(4, 50, (1, 8))
    weights = {name: value.numpy() for name, value in model.head.state_dict().items()}

    def sigma(x):
        return np.maximum(x, 0.01 * x)

    B = np.zeros((48, 12))  # k x N, with the text padded to full length
    B[:, :8] = model.encoder(ids).last_hidden_state[0].T
    A = [weights["token_classes.weight"][i::heads] for i in range(heads)]  # each c x k
    T = [A_i @ B[:, 1:] for A_i in A]  # Eq. 2
    T1 = [sigma(T_i @ weights["fc1.weight"].T + weights["fc1.bias"]) for T_i in T]  # Eq. 4
    V = sigma(np.hstack(T1) @ weights["fc2.weight"].T + weights["fc2.bias"])  # Eqs. 5 and 6
    z = V @ weights["lin.weight"][0]  # Eq. 7
    terms = [z, weights["sentence_classes.weight"] @ B[:, 0]] if sentence_branch else [z]  # Eq. 3
    expected = sum(term if multi_label else term / np.linalg.norm(term) for term in terms)  # Eq. 8

    np.testing.assert_allclose(model(ids).logits[0], expected, atol=1e-4)


def test_from_encoder_keeps_the_pretrained_weights(encoder_directory):
    model = CrabForSequenceClassification.from_encoder(str(encoder_directory), num_labels=3)
    pretrained = AutoModel.from_pretrained(encoder_directory).state_dict()
    assert all(torch.equal(value, pretrained[name]) for name, value in model.encoder.state_dict().items())


def test_every_parameter_gets_a_gradient():
    model = build_crab().train()
    model(torch.randint(4, 50, (2, 30)), labels=torch.tensor([0, 2])).loss.backward()
    assert [name for name, parameter in model.named_parameters() if parameter.grad is None] == []


def test_nan_labels_add_nothing_to_the_loss():
    model = build_crab(problem_type="multi_label_classification")
    output = model(torch.randint(4, 50, (1, 6)), labels=torch.tensor([[1.0, torch.nan, torch.nan]]))
    torch.testing.assert_close(output.loss, -torch.nn.functional.logsigmoid(output.logits[0, 0]) / 3)


@pytest.mark.parametrize("length", [13, 20, 21, 47])
def test_every_token_of_a_long_text_affects_the_logits(length):
    model, ids = build_crab(), torch.randint(4, 50, (1, length))
    for position in range(1, length - 1):
        changed = ids.clone()
        changed[0, position] = 99
        assert not torch.equal(model(changed).logits, model(ids).logits)


def test_new_labels_reset_the_calibration(tmp_path):
    build_crab().save_pretrained(tmp_path)
    model = AutoModelForSequenceClassification.from_pretrained(tmp_path, num_labels=5, ignore_mismatched_sizes=True)
    assert model.calibration.scale.tolist() == [1] * 5
    assert model(torch.randint(4, 50, (1, 6))).logits.abs().max() <= 2


@torch.no_grad()
def test_grouping_by_length_does_not_change_the_logits():
    model, input_ids = build_crab(), torch.randint(4, 50, (12, 12))
    attention_mask = torch.arange(12) < torch.randint(2, 13, (12, 1))
    inputs = {"input_ids": input_ids, "attention_mask": attention_mask, "position_ids": torch.arange(12)[None]}
    torch.testing.assert_close(model(**inputs).logits, model(**inputs, output_hidden_states=True).logits)


def test_token_type_ids_and_position_ids_reach_the_encoder():
    model, input_ids = build_crab(), torch.randint(4, 50, (1, 8))
    for name in ("token_type_ids", "position_ids"):
        assert not torch.equal(model(input_ids, **{name: torch.ones_like(input_ids)}).logits, model(input_ids).logits)


@pytest.mark.parametrize("first", ["hf_abuse", "transformers", "hf_abuse.models.configuration_crab"])
def test_importing_the_package_registers_the_classes(first, crab_model_directory):
    code = f"import {first}, hf_abuse, transformers as t, sys; print(type(t.AutoConfig.from_pretrained(sys.argv[1])))"
    assert "hf_abuse.models.configuration_crab.CrabConfig" in run_python(code, crab_model_directory)


def test_token_weights_are_gradient_times_input():
    model = build_crab(sentence_branch=False, unit_scores=False)
    states = torch.randn(1, 8, 48, requires_grad=True)
    z, attributions = model.head(states, None, True)
    for label in range(3):
        (slopes,) = torch.autograd.grad(z[0, label], states, retain_graph=True)
        torch.testing.assert_close(attributions[0, label], (slopes * states).sum(2)[0, 1:])


def test_token_weights_are_aligned_with_long_and_padded_input():
    model, ids = build_crab(), torch.randint(4, 50, (2, 30))
    mask = torch.ones_like(ids)
    mask[1, :22] = 0
    weights = model(ids, mask, output_token_weights=True).token_weights
    assert (weights[0, :, 1:] != 0).all()
    torch.testing.assert_close(weights[1, :, 22:], model(ids[1:, 22:], output_token_weights=True).token_weights[0])
    assert model(ids, mask).token_weights is None
