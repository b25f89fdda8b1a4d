import pytest
from helpers.keyword_model import build_keyword_classifier

from hf_abuse import Moderator
from hf_abuse.cli.commands import moderate


@pytest.fixture
def moderate_text():
    """Return a function that moderates one text with the keyword model and the policy keys that it is given."""

    def get_decision(text, context=None, **policy):
        (decision,) = Moderator(build_keyword_classifier(), policy).moderate([text], [context])
        return decision

    return get_decision


@pytest.fixture
def keyword_command(monkeypatch):
    """Make `hf-abuse moderate` load the keyword model."""
    monkeypatch.setattr(moderate, "load_classifier", lambda _: build_keyword_classifier())
