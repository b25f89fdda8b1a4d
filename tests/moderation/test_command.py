import csv
import json

import openpyxl
import pytest
from helpers.cli import run_cli, run_python
from helpers.datasets import write_csv

pytestmark = pytest.mark.usefixtures("keyword_command")

ROWS = [
    ("id", "parent", "action", "text"),
    ("1", "", "x", "nice day"),
    ("2", "", "x", "=clown"),
    ("3", "you idiot", "x", "> you idiot\nno"),
    ("4", "", "x", "kys"),
    ("5", "", "x", "idiot"),
]


@pytest.fixture
def posts_path(tmp_path):
    return write_csv(tmp_path / "posts.csv", ROWS)


def test_jsonl_keeps_input_order(posts_path, capfd):
    assert run_cli("moderate", posts_path, "--context_column", "Parent") == 0
    records = list(map(json.loads, capfd.readouterr().out.splitlines()))
    assert [record["action"] for record in records] == ["allow", "review", "allow", "review", "block"]
    assert {key: records[4][key] for key in ("input_action", "reasons", "masked_text")} == {
        "input_action": "x",
        "reasons": ["abusive: 0.970 >= block threshold 0.9"],
        "masked_text": "█████",
    }


def test_csv_and_xlsx_are_same_queue(posts_path, tmp_path, capfd):
    for name in ("queue.csv", "queue.xlsx"):
        assert run_cli("moderate", posts_path, "--context_column", "parent", "--output", tmp_path / name) == 0
    assert "block: 1, review: 2, allow: 2" in capfd.readouterr().err
    with (tmp_path / "queue.csv").open(encoding="utf-8", newline="") as file:
        csv_rows = list(csv.reader(file))
    xlsx_rows = list(openpyxl.load_workbook(tmp_path / "queue.xlsx").active.values)
    assert [row[0] for row in csv_rows] == [row[0] for row in xlsx_rows] == ["id", "5", "4", "2", "1", "3"]
    assert [row[4:6] for row in csv_rows] == [[cell or "" for cell in row[4:6]] for row in xlsx_rows]
    assert csv_rows[3][3:7] == ["'=clown", "review", "abusive: 0.700 >= review threshold 0.5", "'=█████"]


def test_text_format_escapes_control_characters(capfd):
    assert run_cli("moderate", "--text", "clown\n\x1b[2J", "--format", "text") == 0
    expected_lines = ["review  «clown» \\u001b[2J", "        - abusive: 0.700 >= review threshold 0.5"]
    assert capfd.readouterr().out.splitlines() == expected_lines


def test_invalid_row_is_last_and_sets_exit_status(tmp_path):
    (path := tmp_path / "posts.jsonl").write_text('{"text": null}\n{"text": "> a clown", "parent": "a clown"}\n')
    assert run_cli("moderate", path, "--context_column", "parent", "--output", tmp_path / "queue.csv") == 1
    with (tmp_path / "queue.csv").open(encoding="utf-8", newline="") as file:
        assert [row["action"] for row in csv.DictReader(file)] == ["allow", ""]


@pytest.mark.parametrize("flag", ["--context_column", "--author_column"])
@pytest.mark.parametrize(("name", "content"), [("posts.csv", "id,text\n1,a\n"), ("posts.jsonl", '{"text": "a"}\n')])
def test_unknown_column_names_flag_and_writes_nothing(tmp_path, capfd, flag, name, content):
    (path := tmp_path / name).write_text(content)
    assert run_cli("moderate", path, flag, "missing", "--output", tmp_path / "queue.html") == 2
    assert flag in capfd.readouterr().err
    assert list(tmp_path.iterdir()) == [path]


def test_output_must_not_replace_policy(posts_path, tmp_path):
    (path := tmp_path / "policy.json").write_text("{}")
    assert run_cli("moderate", posts_path, "--policy", path, "--output", path) == 2
    assert path.read_text() == "{}"


def test_moderate_imports_no_training_library(posts_path, tmp_path):
    code = """if True:
        import sys
        from hf_abuse.cli.main import main
        status = main(["moderate", sys.argv[1], "--model", "fast", "--device", "cpu", "--output", sys.argv[2]])
        print(status, sys.modules.keys() & {"torch", "transformers", "datasets", "pandas"})"""
    assert run_python(code, posts_path, tmp_path / "queue.html") == "0 set()\n"
