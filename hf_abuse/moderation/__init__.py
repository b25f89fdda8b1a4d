"""From scores to decisions: policies, term lists, quotes, masking and the review queue."""

from .decision import Decision
from .moderator import Moderator
from .policy import Policy, Thresholds, load_policy

__all__ = ["Decision", "Moderator", "Policy", "Thresholds", "load_policy"]
