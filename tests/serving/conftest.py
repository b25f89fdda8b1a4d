from contextlib import ExitStack

import pytest
from helpers.serving import KeywordClassifier, start_server_thread

from hf_abuse import Classifier


@pytest.fixture(scope="session")
def bundled_classifier():
    return Classifier.from_pretrained("default", threads=1, device="cpu")


@pytest.fixture(scope="module")
def bundled_server(bundled_classifier):
    with start_server_thread(bundled_classifier) as server:
        yield server


@pytest.fixture(scope="module")
def keyword_classifier():
    return KeywordClassifier()


@pytest.fixture(scope="module")
def server(keyword_classifier):
    with start_server_thread(keyword_classifier) as server:
        yield server


@pytest.fixture
def start_server():
    """A function that starts a server for the duration of the test."""
    with ExitStack() as stack:
        yield lambda classifier, **options: stack.enter_context(start_server_thread(classifier, **options))


@pytest.fixture(autouse=True)
def bypass_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
