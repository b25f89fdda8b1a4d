import numpy as np
import pytest
import torch

from hf_abuse.training.losses import compute_label_weights, compute_multi_label_loss, compute_single_label_loss

LOGITS = torch.tensor([[0.5, -1.0, 2.0]])


def test_rare_label_weight_is_capped():
    classes = np.eye(4)[np.repeat([0, 1, 2, 3], [900, 500, 100, 1])]
    assert compute_label_weights(classes, False, 10).tolist() == [1, 1, 3, 10]
    assert compute_label_weights(np.array([[1, 1]] * 10 + [[0, np.nan]] * 90), True, 10).tolist() == [3, 1]


@pytest.mark.parametrize("compute_loss", [compute_single_label_loss, compute_multi_label_loss])
def test_label_weights_and_smoothing_apply_together(compute_loss):
    targets, weights = torch.tensor([[0.0, 1.0, 0.0]]), torch.tensor([1.0, 5.0, 1.0])
    loss = compute_loss(LOGITS, targets, weights, 0.2)
    assert loss > 2 * compute_loss(LOGITS, targets, torch.ones(3), 0.2)
    assert loss < compute_loss(LOGITS, targets, weights)


def test_partial_class_target_uses_the_summed_probability():
    loss = compute_single_label_loss(LOGITS, torch.tensor([[torch.nan, torch.nan, 0]]), torch.ones(3))
    assert loss == pytest.approx(-LOGITS.softmax(1)[0, :2].sum().log())


def test_unknown_multi_label_target_has_no_gradient():
    logits = LOGITS.clone().requires_grad_()
    compute_multi_label_loss(logits, torch.tensor([[1, torch.nan, 0]]), torch.ones(3), 0.1).backward()
    assert logits.grad.sign().tolist() == [[-1, 0, 1]]
