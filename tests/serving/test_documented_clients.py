"""The Python examples of the serving docs run against a server on loopback."""

import re
from functools import partial

import httplib2
import pytest
from googleapiclient import discovery
from helpers.cli import ROOT
from helpers.serving import GREEK_TEXT
from huggingface_hub import constants


@pytest.fixture
def run_examples(start_server, keyword_classifier, monkeypatch):
    server = start_server(keyword_classifier, api_key=None)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)  # offline mode blocks loopback too
    monkeypatch.setattr(constants, "ENDPOINT", server.url)
    monkeypatch.setattr(discovery, "build", partial(discovery.build, http=httplib2.Http(proxy_info=None)))

    def run_page(page_name):
        page = (ROOT / "docs" / page_name).read_text(encoding="utf-8").replace("http://localhost:8000", server.url)
        namespace = {}
        for code in re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
            exec(code, namespace)
        return namespace

    return run_page


def test_guardrail_checks_the_prompt_and_the_reply(run_examples):
    namespace = run_examples("serving.md")
    generate_guarded_reply, refusal = namespace["generate_guarded_reply"], namespace["REFUSAL"]
    assert generate_guarded_reply("hello", str.upper) == "HELLO"
    assert generate_guarded_reply("hello", lambda prompt: "abusive") == refusal
    for prompt in ("abusive", GREEK_TEXT):
        assert generate_guarded_reply(prompt, lambda prompt: pytest.fail("The prompt reached the LLM.")) == refusal


def test_perspective_example_prints_a_score(run_examples, capsys):
    run_examples("perspective.md")
    assert "summaryScore" in capsys.readouterr().out
