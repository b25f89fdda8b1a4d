"""The configurations of the baselines in CRAB's Table 2."""

from typing import Literal

from huggingface_hub.dataclasses import strict

from .configuration_base import EncoderConfig, WindowedConfig, WordConfig, positive_field


@strict
class PooledEncoderConfig(EncoderConfig):
    """BERT-CLS and BERT-Avg-P.

    :param pooling: "cls" for BERT-CLS, which uses the first token's state, or "mean" for BERT-Avg-P.
    """

    model_type = "pooled_encoder"

    pooling: Literal["cls", "mean"] = "cls"


@strict
class KimCnnConfig(WordConfig):
    """The CNN of Kim (2014).

    :param kernel_sizes: The n-gram width of each convolution.
    :param filters: The number of filters in each convolution.
    """

    model_type = "kim_cnn"

    kernel_sizes: list[int] | tuple[int, ...] = (3, 4, 5)
    filters: int = positive_field(default=100)


@strict
class RecurrentCnnConfig(WordConfig):
    """The recurrent CNN of Lai et al. (2015), which CRAB's paper calls RNN.

    :param context_size: The width of a word's left context, and of its right context.
    :param latent_size: The width of the layer that is max-pooled.
    """

    model_type = "recurrent_cnn"

    context_size: int = positive_field(default=50)
    latent_size: int = positive_field(default=100)


@strict
class ExamConfig(WordConfig):
    """EXAM (Du et al. 2019).

    :param region_size: The number of words in a region embedding.
    :param aggregation_size: The width of the layer that aggregates the matching scores over positions.
    """

    model_type = "exam"

    region_size: int = positive_field(default=7)
    aggregation_size: int = positive_field(default=256)


@strict
class NaiveBayesConfig(WindowedConfig):
    """Multinomial Naive Bayes on TF-IDF.

    :param vocab_size: The number of tokens.
    :param smoothing: scikit-learn's `alpha`.
    :param uniform_prior: Whether to ignore the class frequencies, which usually outweigh the TF-IDF evidence.
    """

    model_type = "naive_bayes"

    vocab_size: int = positive_field(default=30_000)
    smoothing: float | int = 1.0
    uniform_prior: bool = False
