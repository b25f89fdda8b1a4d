"""The exported graph: its operators, its int8 arithmetic and its references to the weights."""

from collections import Counter

import numpy as np
import onnx
import pytest
from helpers.models import build_base_tokenizer, save_encoder
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from onnx import TensorProto, helper, numpy_helper

from hf_abuse import CrabForSequenceClassification
from hf_abuse.export.onnx import export_onnx
from hf_abuse.export.onnx_quantization import MAX_ACTIVATION, compute_weight_scales, quantize_encoder
from hf_abuse.scoring.backends.onnx import PADDING_COUNTS, TOKEN_WEIGHTS_SWITCH, create_session
from hf_abuse.scoring.scorer import WindowScorer


def build_product_graph(table, matrix, node_name="/encoder/MatMul"):
    nodes = [
        helper.make_node("Gather", ["table", "input_ids"], ["states"]),
        helper.make_node("MatMul", ["states", "matrix"], ["logits"], node_name),
    ]
    graph = helper.make_graph(
        nodes,
        "product",
        [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [None, None])],
        [helper.make_tensor_value_info("logits", TensorProto.FLOAT, None)],
        [numpy_helper.from_array(table, "table"), numpy_helper.from_array(matrix, "matrix")],
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def test_outlier_token_does_not_cost_other_tokens_precision():
    generator = np.random.default_rng(0)
    table, matrix = generator.standard_normal((20, 64), np.float32), generator.standard_normal((64, 70), np.float32)
    table[0] *= 1000  # absent from the calibration inputs
    table[1] = 0
    graph = quantize_encoder(build_product_graph(table, matrix), [np.arange(1, 20)[None]])
    (products,) = create_session(graph.SerializeToString()).run(None, {"input_ids": np.arange(20)[None]})
    expected = table @ matrix
    assert (np.abs(products[0] - expected).max(1) <= 0.03 * np.abs(expected).max(1)).all()


def test_graph_without_encoder_products_raises():
    values = np.ones((4, 4), np.float32)
    with pytest.raises(ValueError, match="no matrix product"):
        quantize_encoder(build_product_graph(values, values, "/head/MatMul"), [])


@settings(derandomize=True, deadline=None)
@given(arrays(np.float32, st.tuples(st.integers(1, 9), st.just(3)), elements=st.floats(-8, 8, width=32)))
def test_adjacent_int8_products_cannot_saturate_int16(matrix):
    weights = np.round(matrix / compute_weight_scales(matrix))
    assert np.abs(weights).max() <= 127
    pair_sums = np.add.reduceat(weights, np.arange(0, len(weights), 2))
    assert MAX_ACTIVATION * np.abs(pair_sums).max() < 2**15


def test_encoder_graph_is_fused_and_holds_no_large_tensor(crab_model_directory):
    graph = onnx.load(crab_model_directory / "model.onnx", load_external_data=False).graph
    operator_counts = Counter(node.op_type for node in graph.node)
    assert (operator_counts["Loop"], operator_counts["MatMulIntegerToFloat"]) == (1, 6)  # attention is in the loop
    assert max(len(tensor.raw_data) for tensor in graph.initializer) < 4 * 2048


@pytest.mark.parametrize("lengths", [[9, 9, 5, 2], [3, 9, 3, 3, 9], [9]])
def test_packed_windows_score_as_they_do_alone(crab_model_directory, lengths):
    session = create_session(crab_model_directory / "model.onnx")
    input_ids = np.random.default_rng(0).integers(5, 40, (len(lengths), 9))
    (logits,) = session.run(["logits"], {"input_ids": input_ids, PADDING_COUNTS: 9 - np.array(lengths)})
    for row, length in enumerate(lengths):
        (expected,) = session.run(["logits"], {"input_ids": input_ids[row : row + 1, :length]})
        np.testing.assert_allclose(logits[row], expected[0], atol=1e-6)


@pytest.mark.parametrize("fixture_name", ["crab_model_directory", "cnn_gru_model_directory"])
def test_token_weights_are_optional_and_match_torch(request, fixture_name):
    model_directory = request.getfixturevalue(fixture_name)
    texts = ["thanks for the garden clown", "", "clown", "good idiot", "the garden looks good today " * 40]
    scorers = [WindowScorer.from_directory(model_directory, device="cpu", backend=name) for name in ("onnx", "torch")]
    (batch,), (expected,) = (scorer.score_texts(texts, return_token_weights=True) for scorer in scorers)
    for weights, expected_weights in zip(batch.token_weights, expected.token_weights, strict=True):
        np.testing.assert_allclose(weights, expected_weights, atol=0.1 * np.abs(expected_weights).max())

    session, inputs = scorers[0].backend.session, {"input_ids": np.array([[0, 5, 6, 2]])}
    logits, weights = session.run(None, inputs)
    same_logits, no_weights = session.run(None, inputs | {TOKEN_WEIGHTS_SWITCH: np.array(False)})
    np.testing.assert_array_equal(same_logits, logits)
    assert weights.shape[2] == 4
    assert no_weights.size == 0


@pytest.mark.parametrize("model_type", ["distilbert", "electra", "camembert"])
def test_fused_attention_reproduces_the_encoder(tmp_path, model_type):
    model_directory = tmp_path / "model"
    encoder_directory = save_encoder(model_type, tmp_path / "encoder")
    CrabForSequenceClassification.from_encoder(str(encoder_directory)).save_pretrained(model_directory)
    build_base_tokenizer(model_type).save_pretrained(model_directory)
    export_onnx(model_directory)
    texts = ["clown", "the garden looks good today " * 10]
    logits, expected = (
        WindowScorer.from_directory(model_directory, device="cpu", backend=name).compute_logits(texts)
        for name in ("onnx", "torch")
    )
    np.testing.assert_allclose(logits, expected, atol=0.05)
