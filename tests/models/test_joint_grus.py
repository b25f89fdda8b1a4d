import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from hf_abuse import CnnGruAttConfig, CnnGruAttForSequenceClassification


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.integers(2, 12), min_size=2, max_size=5), st.sampled_from([[], [2, 4], [1, 2, 3]]), st.booleans())
def test_batched_inference_equals_the_separate_grus(lengths, kernel_sizes, attention):
    torch.manual_seed(0)
    sizes = {"vocab_size": 9, "embedding_size": 4, "filters": 3, "gru_units": [5, 7, 2][: len(kernel_sizes) or 1]}
    model = CnnGruAttForSequenceClassification(CnnGruAttConfig(kernel_sizes=kernel_sizes, attention=attention, **sizes))
    mask = (torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]).long()
    inputs = {"input_ids": torch.randint(9, mask.shape), "attention_mask": mask}
    options = {"output_token_weights": True, "output_hidden_states": True}
    expected = model.eval()(**inputs, **options)  # with gradients, each channel runs its own GRU
    with torch.no_grad():
        torch.testing.assert_close(model(**inputs, **options).to_tuple(), expected.to_tuple())
