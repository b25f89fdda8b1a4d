"""CRAB's configuration."""

from huggingface_hub.dataclasses import strict

from .configuration_base import EncoderConfig, positive_field


@strict
class CrabConfig(EncoderConfig):
    """Class Representation Attentive BERT (Zahiri and Ahmadvand 2020). The defaults are the paper's CRAB-4.

    :param num_heads: The number of token-wise class representations, the n of CRAB-n.
    :param sentence_branch: Whether to add the sentence-wise scores of Eq. 3. False is the paper's "w/o SA".
    :param fc1_size: The width of Eq. 4.
    :param fc2_size: The width of Eq. 6.
    :param unit_scores: Whether to scale both branches to unit length, as Eq. 8 does. Multi-label models never do, since
        unit vectors cannot express that no label applies.
    :param span_head: Whether the model also predicts which tokens are in an abusive span. The paper's does not.
    """

    model_type = "crab"

    num_heads: int = positive_field(default=4)
    sentence_branch: bool = True
    fc1_size: int = positive_field(default=64)
    fc2_size: int = positive_field(default=128)
    unit_scores: bool = True
    span_head: bool = False
