import csv
import json
import re
from html.parser import HTMLParser

import openpyxl
import pytest
from helpers.cli import run_cli, run_python
from helpers.datasets import write_csv
from helpers.keyword_model import build_keyword_classifier

from hf_abuse import Explanation, HeatMap, Span
from hf_abuse.cli.commands import explain
from hf_abuse.explanation.rendering.terminal import format_explanation

MARKUP = '<script>alert(1)</script> clown \x1b[2J"><img src=x>'


class ParsedPage(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_markup_and_control_characters_are_escaped():
    explanation = Explanation("<b>", True, {"<b>": 0.9}, MARKUP, [Span(0, 8, 1.0), Span(26, 31, 0.2)])
    expected_text = MARKUP.replace("\x1b", "\\u001b")
    for html in (str(HeatMap([explanation])), HeatMap([explanation])._repr_html_()):
        page = ParsedPage(html)
        assert page.tags & {"mark", "script", "img", "b", "link"} == {"mark"}
        assert expected_text in page.text
    expected_line = expected_text.replace("<script>", "«<script>»").replace("clown", "«clown»")
    assert format_explanation(explanation, use_color=False) == f"flagged  {expected_line}"
    assert "\x1b[2J" not in format_explanation(explanation, use_color=True)


def test_heat_map_shows_flag_score_for_every_text():
    page = ParsedPage(str(HeatMap(build_keyword_classifier().explain(["nice day", "clown"]))))
    assert re.findall(r"0\.\d\d", page.text) == ["0.02", "0.70"]
    assert "not_abusive" not in page.text


def test_explain_command_formats(monkeypatch, tmp_path, capfd):
    monkeypatch.setattr(explain, "load_classifier", lambda _: build_keyword_classifier())
    path = write_csv(tmp_path / "posts.csv", [("spans", "text"), ("x", "nice clown, idiot"), ("y", "nice day")])
    assert run_cli("explain", path) == 0
    first, second = map(json.loads, capfd.readouterr().out.splitlines())
    assert (first["input_spans"], second["spans"]) == ("x", [])
    assert [(span["start"], span["end"]) for span in first["spans"]] == [(5, 10), (12, 17)]

    for suffix in ("html", "csv", "xlsx"):
        assert run_cli("explain", path, "--output", tmp_path / f"spans.{suffix}") == 0
    assert ">clown</mark>" in (tmp_path / "spans.html").read_text(encoding="utf-8")
    csv_rows = csv.reader((tmp_path / "spans.csv").read_text(encoding="utf-8").splitlines())
    for header, row, _ in (csv_rows, openpyxl.load_workbook(tmp_path / "spans.xlsx").active.values):
        cells = dict(zip(header, row, strict=True))
        assert (json.loads(cells["spans"]), cells["span_text"]) == (first["spans"], "clown … idiot")


@pytest.mark.parametrize("fixture_name", ["crab_model_directory", "cnn_gru_model_directory"])
def test_explain_does_not_import_torch(request, fixture_name):
    code = """if True:
        import hf_abuse, sys
        (explanation,) = hf_abuse.Classifier.from_pretrained(sys.argv[1], device="cpu").explain("clown")
        print(len(explanation.spans), "torch" in sys.modules)"""
    assert run_python(code, request.getfixturevalue(fixture_name)) == "1 False\n"
