import json
import shutil

import pytest
import torch
from helpers.cli import run_cli
from helpers.datasets import generate_labelled_texts, write_csv
from helpers.evaluation import LookupClassifier
from helpers.models import build_base_tokenizer, build_encoder_config
from helpers.scores import to_pipeline_score_matrix, to_score_matrix
from transformers import BertForSequenceClassification, pipeline

from hf_abuse.evaluation.audit.probes import evaluate_hatecheck
from hf_abuse.external import load_text_classifier
from hf_abuse.labels import LabelSchema

MARKUP = "</td><script>document.title='run'</script><img src=x> $x^$ stupid clown"


@pytest.fixture(scope="module")
def external_model_directory(tmp_path_factory):
    directory, config = tmp_path_factory.mktemp("external"), build_encoder_config("bert")
    config.id2label, config.problem_type = dict(enumerate(["toxic", "obscene"])), "multi_label_classification"
    torch.manual_seed(0)
    BertForSequenceClassification(config).save_pretrained(directory)
    build_base_tokenizer("bert").save_pretrained(directory)
    return directory


@pytest.fixture(scope="module")
def audit_arguments(crab_model_directory, tmp_path_factory):
    directory = tmp_path_factory.mktemp("audit")
    cases = [("slur_h", "stupid idiot", "hateful", ""), ("derog_impl_h", "thanks for your help", "hateful", "")]
    header = ("functionality", "test_case", "label_gold", "target_ident")
    write_csv(directory / "hatecheck/test_suite_cases.csv", [header, *cases])
    sentences = [("am_hate_adj", "nontoxic", f"I am {term}") for term in ("good", "stupid clown idiot")]
    header = ("template", "toxicity", "phrase")
    write_csv(directory / "identity_templates/en_sentence_templates.csv", [header, *sentences])
    rows = [*generate_labelled_texts(60, seed=4), (MARKUP, "ok"), ("<b>stupid idiot clown", "ok")]
    rows = [(index, *row, "<i>news" if index < 20 else "games") for index, row in enumerate(rows)]
    path = write_csv(directory / "in.csv", [("id", "text", "label", "forum"), *rows])
    return ["evaluate", path, "--model", crab_model_directory, "--corpora_dir", directory]


@pytest.fixture(scope="module")
def report_path(audit_arguments, external_model_directory, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "audit.html"
    assert run_cli(*audit_arguments, "--baseline", external_model_directory, "--report", path) in (0, 1)
    return path


def test_external_model_scores_match_its_pipeline(external_model_directory):
    texts, name = ["", "stupid clown", "good " * 100], str(external_model_directory)
    results = pipeline("text-classification", name)(texts, top_k=None, truncation=True, max_length=32)
    expected = to_pipeline_score_matrix(results, ["toxic", "obscene"])
    assert to_score_matrix(load_text_classifier(name).predict(texts)) == pytest.approx(expected, abs=1e-5)


def test_findings_cover_every_section(report_path):
    findings = json.loads(report_path.with_suffix(".json").read_text())
    model, baseline = findings["models"].values()
    assert model["metrics"]["rows"] == 62
    assert baseline["outputs"] == ["toxic"]
    assert findings["comparison"]["auc"]["difference"] == pytest.approx(
        model["metrics"]["auc"] - baseline["metrics"]["auc"]
    )
    assert model["metrics"]["auc"] > 0.9
    assert "<b>stupid idiot clown" in [error["text"] for error in model["worst"]]
    assert model["hatecheck"]["functionalities"] == {"slur_h": 1, "derog_impl_h": 0}
    assert model["identity_terms"]["stupid clown idiot"] == 1
    recalls = {name: rates["recall"] for name, rates in model["disguises"].items()}
    assert recalls["none"] == recalls["invisible characters"] == recalls["look-alikes"] > 0.9
    assert model["curves"]["abusive"]["recall"][0] == 1
    assert list(model["slices"]) == ["forum"]
    assert model["slices"]["forum"]["<i>news"]["rows"] == 20


def test_error_scores_increase_with_abuse(report_path):
    for model in json.loads(report_path.with_suffix(".json").read_text())["models"].values():
        assert model["worst"]
        assert all((error["score"] >= 0.5) == (error["predicted"] == "abusive") for error in model["worst"])


def test_hatecheck_is_reported_by_hate_and_by_flag():
    schema = LabelSchema(("abusive", "hate"), True, ("abusive",))
    case = {"text": "you clown", "label": 0, "functionality": "target_indiv_nh"}
    result = evaluate_hatecheck(LookupClassifier(lambda _: (0.9, 0.1), schema), [case])
    assert result["accuracy"]["all"] == 1
    assert result["flagged"]["accuracy"]["all"] == 0


def test_page_opens_with_summary_and_renders_user_data_as_text(report_path, browser):
    page = browser.new_page(viewport={"width": 375, "height": 700})
    page.goto(report_path.as_uri())
    assert page.title() == "Model audit"
    assert page.locator("h2").first.text_content() == "Summary"
    assert "Implicit derogation (0% correct)" in " ".join(page.locator("li").all_text_contents())
    assert "derog_impl_h" not in page.content()
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True, True]
    assert "<b>stupid idiot clown" in page.locator(".post").all_text_contents()
    assert "<i>news" in page.locator("td").all_text_contents()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.mark.parametrize(
    ("report_name", "side_name", "content"),
    [("a.html", "a.json", '{"models": {}}'), ("a.HTML", "a.json", ""), ("a.json", "a.html", "<title>Notes</title>")],
)
def test_unrelated_side_file_is_not_replaced(audit_arguments, tmp_path, capfd, report_name, side_name, content):
    (side_path := tmp_path / side_name).write_text(content)
    assert run_cli(*audit_arguments, "--report", tmp_path / report_name) == 2
    assert "is not an audit" in capfd.readouterr().err
    assert {path: path.read_text() for path in tmp_path.iterdir()} == {side_path: content}


@pytest.mark.parametrize("report_name", ["audit.html", "audit.json"])
def test_earlier_audit_is_replaced(audit_arguments, report_path, tmp_path, report_name):
    shutil.copytree(report_path.parent, tmp_path, dirs_exist_ok=True)
    assert run_cli(*audit_arguments, "--report", tmp_path / report_name) == 0
    assert len(json.loads((tmp_path / "audit.json").read_text())["models"]) == 1
    assert "The baseline is" not in (tmp_path / "audit.html").read_text()
