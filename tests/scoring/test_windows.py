"""Properties of window splitting and of batching by length."""

from hypothesis import given, settings
from hypothesis import strategies as st

from hf_abuse.scoring.windows import WindowConfig
from hf_abuse.utils.batching import group_by_length


@settings(derandomize=True, deadline=None)
@given(st.integers(2, 200), st.integers(1, 30), st.integers(0, 20))
def test_windows_cover_every_token_within_the_size_limit(token_count, stride, overlap):
    config = WindowConfig(size=stride + overlap + 2, overlap=overlap)
    windows = config.split_windows(range(token_count))
    assert {token for window in windows for token in window} == set(range(token_count))
    assert all(len(window) <= config.size and (window[0], window[-1]) == (0, token_count - 1) for window in windows)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 20)), st.integers(1, 60), st.booleans())
def test_groups_partition_the_indices_within_the_token_budget(lengths, max_tokens, allow_padding):
    groups = group_by_length(lengths, max_tokens, allow_padding=allow_padding)
    assert sorted(index for group in groups for index in group) == list(range(len(lengths)))
    for group in groups:
        group_lengths = {lengths[index] for index in group}
        assert len(group) == 1 or len(group) * max(group_lengths) <= max_tokens
        assert allow_padding or len(group_lengths) == 1
