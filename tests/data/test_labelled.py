import math
from itertools import cycle

import datasets
import pytest
from helpers.cli import run_cli
from helpers.datasets import build_workbook

from hf_abuse import InputError
from hf_abuse.data.labelled import LabelledFile
from hf_abuse.io.table import ReadOptions
from hf_abuse.sources import load_labelled_file


@pytest.fixture
def parse_references(tmp_path):
    def parse_references(content, name="in.csv", **arguments):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_labelled_file(ReadOptions(), file=str(tmp_path / name)).parse_references(**arguments)

    return parse_references


LABELLED_FILES = [
    ("text, Label \na, Toxic \nb,ok.\n", ["Toxic", "ok"]),
    ("text;label\na;1,0\nb;0\nc;1\nd;yes\n", ["1", "0", "1", "1"]),
    ("text,decision\nyou idiot,ok\nnice day,abusive\n", ["ok", "abusive"]),
    ("id,text,outcome\n1,a,keep\n2,b,remove\n", ["keep", "remove"]),
    ("text,flagged\nyou idiot,no\nnice day,yes\n", ["no", "yes"]),
    ("text,author,is_toxic,is_reply\na,me,TRUE,0\nb,you,FALSE,1\n", ["TRUE", "FALSE"]),
    ("text,approved\na,1\nb,0\n", ["approved", "not approved"]),
    ("text,isSafe\na,1\nb,0\n", ["isSafe", "not isSafe"]),
    ("text,helpful\na,1\nb,0\n", ["helpful", "not helpful"]),
    ("id,text,hate,off_topic\n1,a,x,no\n2,b,,yes\n", {"hate": [1, 0], "off_topic": [0, 1]}),
    ("text;toxicity\na;0,25\nb;1\nc;0\n", {"toxicity": [0.25, 1, 0]}),
    ("text,helpful\na,0.1\nb,0.9\n", {"helpful": [0.1, 0.9]}),
]


@pytest.mark.parametrize(("content", "expected"), LABELLED_FILES)
def test_label_layouts_are_detected(parse_references, content, expected):
    assert parse_references(content) == expected


@pytest.mark.parametrize(
    ("content", "expected", "suffix"),
    [(*case, suffix) for case, suffix in zip(LABELLED_FILES, cycle([".jsonl", ".csv", ".xlsx", ".parquet"]))],
)
def test_scoring_a_file_twice_does_not_change_its_references(parse_references, tmp_path, content, expected, suffix):
    (path := tmp_path / "labelled.csv").write_text(content)
    for name in ("once", "twice"):
        assert run_cli("score", path, "--model", "fast", "--output", path := tmp_path / f"{name}{suffix}") == 0
        assert parse_references(path.read_bytes(), f"copy{suffix}") == expected


@pytest.mark.parametrize(
    "header",
    [
        "label,flagged",
        "label,score_abusive,score_ok",
        "flagged,score_abusive,x_id,label",
        "label,flagged,scores,spans,unsupported_language",
        "action,reasons,masked_text",
        "score_abusive,score_ok,action",
        "uncertainty,score_abusive,source_file,source_line",
    ],
)
def test_generated_columns_are_not_references(parse_references, header):
    values = ",".join("1" for _ in header.split(","))
    assert parse_references(f"text,outcome,{header}\na,ok,{values}\n") == ["ok"]
    with pytest.raises(InputError, match="`label_column`"):
        parse_references(f"text,{header}\na,{values}\n")


def test_flagged_column_of_the_user_is_a_reference_in_the_output_of_moderate(parse_references):
    assert parse_references("text,flagged,action,reasons,score_abusive\na,no,block,x,1\n") == ["no"]


def test_label_column_may_name_a_generated_column(parse_references):
    assert parse_references("text,decision,label,flagged\na,ok,abusive,true\n", label_column="label") == ["abusive"]


def test_label_that_a_person_appends_is_a_reference(parse_references):
    assert parse_references("text,input_label,uncertainty,score_abusive,score_ok,label\na,x,1,1,0,ok\n") == ["ok"]


def test_explicit_flag_labels_keep_the_values_of_a_binary_column(parse_references):
    assert parse_references("text,Beleidigung\na,1\nb,0\n", flag_labels=["1"]) == ["1", "0"]


def test_empty_cell_is_unknown_in_a_column_with_negative_values(parse_references):
    assert math.isnan(parse_references("text,hate,insult\na,1,1\nb,0,\nc,0,0\n")["insult"][1])


def test_lists_are_multi_label_references(parse_references):
    content = '{"text": "a", "labels": ["Hate", "insult"]}\n{"text": "b", "labels": []}\n'
    assert parse_references(content, "in.jsonl") == {"hate": [1, 0], "insult": [1, 0]}


def test_class_indices_are_decoded(parse_references, tmp_path):
    class_label = datasets.ClassLabel(names=["toxic", "fine"])
    dataset = datasets.Dataset.from_dict({"text": ["a", "b"], "label": [1, 0], "tags": [[0], [0, 1]]})
    dataset = dataset.cast_column("label", class_label).cast_column("tags", datasets.List(class_label))
    dataset.to_parquet(tmp_path / "dataset.parquet")
    assert parse_references((tmp_path / "dataset.parquet").read_bytes()) == ["fine", "toxic"]
    file = LabelledFile.from_dataset(dataset.select([1, 0]), "train_dataset", ReadOptions())
    assert file.parse_references("tags") == {"fine": [1, 0], "toxic": [1, 1]}
    assert file.format_row_location(1) == "train_dataset, row 2"


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        ("text,author,mood\na,me,sad\n", "'text', 'author', 'mood'"),
        ("text,label\n,ok\n ,toxic\n", "Every text"),
        ("text,label\na,ok\nb,\n", "line 3: the row has no label"),
        ("text,n\n" + "".join(f"a,{number}\n" for number in range(300)), "300 values"),
        (build_workbook({"May": [["text", "label"], ["a", "ok"]], "June": [["x", "y"], ["b", "ok"]]}), "sheet 'June'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_invalid_labelled_file_raises_input_error(parse_references, content, expected_message):
    with pytest.raises(InputError, match=expected_message):
        parse_references(content)
