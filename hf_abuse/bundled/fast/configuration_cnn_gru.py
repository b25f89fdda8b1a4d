"""CNN-GRU+ATT's configuration."""

from typing import Any

from huggingface_hub.dataclasses import strict

from .configuration_base import WordConfig, positive_field, probability_field


@strict
class CnnGruAttConfig(WordConfig):
    """Attention over word n-grams (Jarquín-Vásquez et al. 2020). The defaults are the paper's Table 2.

    The paper's baselines are options: GRU+ATT is `kernel_sizes=[]`, and GRU adds `attention=False`.

    :param kernel_sizes: The n-gram width of each channel. Default: 1, 2 and 3. If empty, there is one channel,
        without a convolution.
    :param filters: The convolution filters of each channel.
    :param gru_units: Each channel's GRU units in one direction, and the width of its attention layer. Default:
        75, 74, 73 and so on.
    :param attention: If false, a channel's vector is its GRU's last state in each direction.
    :param sum_directions: Eq. 1 concatenates the directions, giving 444 features. Summing gives Table 2's 222.
    :param dense_size: The width of the hidden classification layer.
    """

    model_type = "cnn_gru_att"

    window_size: int = positive_field(default=77)  # 75 words and the two special tokens
    embedding_size: int = positive_field(default=300)
    dropout: float | int = probability_field(default=0.2)
    kernel_sizes: list[int] | tuple[int, ...] | None = None
    filters: int = positive_field(default=256)
    gru_units: list[int] | tuple[int, ...] | None = None
    attention: bool = True
    sum_directions: bool = False
    dense_size: int = positive_field(default=128)

    def __post_init__(self, **kwargs: Any) -> None:
        self.kernel_sizes = [1, 2, 3] if self.kernel_sizes is None else self.kernel_sizes
        self.gru_units = self.gru_units or [75 - index for index in range(self.channel_count)]
        super().__post_init__(**kwargs)

    @property
    def channel_count(self) -> int:
        return len(self.kernel_sizes or ()) or 1

    def validate_gru_units(self) -> None:
        if len(self.gru_units or ()) != self.channel_count:
            raise ValueError(f"gru_units must have {self.channel_count} sizes, one per channel, got {self.gru_units}.")
