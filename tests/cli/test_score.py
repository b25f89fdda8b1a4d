import csv
import io
import json
import os
import pty
import signal
import subprocess
import sys
import time
from functools import partial

import pytest
from helpers.cli import PROGRAM, run_cli, run_cli_subprocess
from helpers.datasets import build_workbook, generate_labelled_texts, write_csv

from hf_abuse import Classifier
from hf_abuse.bulk.results import ScoreResult
from hf_abuse.cli.score_table import write_score_table
from hf_abuse.io.readers import open_table
from hf_abuse.io.table import ReadOptions, Row
from hf_abuse.labels import LabelSchema

SCORE_COMMAND = [PROGRAM, "score", "--model", "fast"]


@pytest.fixture
def run_score(capfd, tmp_path, monkeypatch):
    """Run `score` in `tmp_path`, in this process."""
    monkeypatch.chdir(tmp_path)

    def run_score(*arguments):
        try:
            status = run_cli("score", "--model", "fast", *arguments)
        except SystemExit as error:
            status = error.code
        return subprocess.CompletedProcess(arguments, status, *capfd.readouterr())

    return run_score


def parse_jsonl(content):
    return [json.loads(line) for line in content.splitlines()]


def parse_csv(content):
    return list(csv.DictReader(io.StringIO(content, newline="")))


def test_jsonl_preserves_row_order_and_fields(run_score, tmp_path):
    posts = generate_labelled_texts(1200, seed=3)
    input_rows = [(index, *post, "x") for index, post in enumerate(posts)]
    result = run_score(
        write_csv(tmp_path / "in.csv", [("n", "text", "label", "input_label"), *input_rows]), "--format=jsonl"
    )
    rows = parse_jsonl(result.stdout)
    assert (result.returncode, result.stderr) == (0, "")
    assert list(rows[0])[:7] == ["n", "text", "input_input_label", "input_label", "label", "flagged", "scores"]
    assert [(row["text"], row["input_input_label"]) for row in rows] == posts
    for row, expected in zip(rows, Classifier.from_pretrained("fast").predict(text for text, _ in posts), strict=True):
        assert (row["label"], row["flagged"]) == (expected.label, expected.flagged)
        assert row["scores"] == pytest.approx(expected.scores, abs=1e-5)


@pytest.mark.parametrize(
    "content",
    [b"you idiot\n\n", b'text\nyou idiot\n""\n', build_workbook({"A": [["text"], ["you idiot"]]})],
    ids=["lines", "csv", "xlsx"],
)
def test_standard_input_matches_text_arguments(run_score, content):
    expected = parse_csv(run_score("--text", "you idiot", "--text", "").stdout)
    assert list(expected[0])[:4] == ["text", "label", "flagged", "score_abusive"]
    rows = parse_csv(run_cli_subprocess("score", "-", "--model", "fast", input=content).stdout.decode())
    assert rows == expected[: 1 if content.startswith(b"PK") else 2]


def test_csv_output_has_the_union_of_jsonl_fields(run_score, tmp_path):
    (tmp_path / "in.jsonl").write_text('{"text": "a"}\n{"text": "b\\ud800", "tags": [1]}\n')
    rows = parse_csv(run_score("in.jsonl", "--format", "csv").stdout)
    assert [(row["text"], row["tags"]) for row in rows] == [("a", ""), ("b\\ud800", "[1]")]


def test_invalid_rows_are_reported_and_kept(run_score, tmp_path):
    lines = ['{"text": "good"}', json.dumps({"text": "x" * 100_001}), "{oops", '{"text": "\\ud800"}']
    (tmp_path / "in.jsonl").write_text("\n".join(lines))
    result = run_score("in.jsonl")
    assert result.returncode == 1
    assert "line 2: the text has 100,001 characters" in result.stderr
    assert "line 3: the row is not a JSON object" in result.stderr
    rows = parse_jsonl(result.stdout)
    assert [row["text"][:5] for row in rows] == ["good", "xxxxx", "{oops", "\ud800"]
    assert [bool(row["scores"]) for row in rows] == [True, False, False, True]


@pytest.mark.parametrize("arguments", [["in.xlsx"], ["."], [".", "--output", "parts"]])
def test_unread_sheet_is_reported_with_status_1(run_score, tmp_path, arguments):
    (tmp_path / "in.xlsx").write_bytes(build_workbook({"May": [["text"], ["a"]], "June": [["Beitrag"], ["you idiot"]]}))
    result = run_score(*arguments)
    assert result.returncode == 1
    assert "in.xlsx: the sheet 'June' (first row: 'Beitrag') is not read; select a sheet with --sheet" in result.stderr


def test_detected_text_column_is_reported(run_score, tmp_path):
    (tmp_path / "in.csv").write_text("id,post,comment_body\n1,1001,you idiot\n")
    assert "the text column is 'comment_body'. Set --column" in run_score("in.csv").stderr


@pytest.fixture
def english_only_model(monkeypatch):
    """Make every classifier support English only, and detect Russian in any non-ASCII text."""
    monkeypatch.setattr(Classifier, "languages", property(lambda _: ("en",), lambda *_: None), raising=False)
    monkeypatch.setattr(
        Classifier, "find_unsupported_languages", lambda _, texts: [None if text.isascii() else "ru" for text in texts]
    )


@pytest.mark.usefixtures("english_only_model")
@pytest.mark.parametrize("output", ["o.csv", "o.tsv", "o.json", "o.jsonl", "o.xlsx", "o.parquet", "parts"])
def test_unsupported_language_is_the_last_column(run_score, tmp_path, output):
    write_csv(tmp_path / "posts/a.csv", [["text"], ["hello"], ["привет"]])
    result = run_score("posts", "--output", output)
    assert result.returncode == 0
    assert "1 text is in a language that the model does not support (ru: 1)" in result.stderr
    with open_table(str(next(tmp_path.glob("parts/part-*"), output)), ReadOptions()) as table:
        last_fields = [row.fields.popitem() for row in table.rows]
    assert [(name, value or None) for name, value in last_fields] == [
        ("unsupported_language", None),
        ("unsupported_language", "ru"),
    ]


def test_model_without_languages_has_no_language_column(run_score, crab_model_directory):
    (row,) = parse_csv(run_score("--text", "привет", "--model", crab_model_directory).stdout)
    assert list(row) == ["text", "label", "flagged", "score_abusive", "score_ok"]


@pytest.mark.parametrize(("width", "column_count"), [(40, 1), (80, 6), (200, 6)])
def test_table_with_thirteen_outputs_fits_the_terminal(monkeypatch, width, column_count):
    monkeypatch.setenv("COLUMNS", str(width))
    targets = [f"target_{name}" for name in ("race", "religion", "gender", "sexuality", "disability", "origin")]
    names = ("abusive", "not_abusive", "hate", "insult", "threat", "profanity", "sexual", *targets)
    scores = dict.fromkeys(names, 0.0)
    results = [
        ScoreResult("abusive", True, scores | {"target_race": 0.9}, None),
        ScoreResult("not_abusive", False, scores, "ru"),
    ]
    batch = [(Row(1, {}, 0, "word " * 99), result) for result in results]
    write_score_table([batch], stream := io.StringIO(), LabelSchema(names, True, complement_label="not_abusive"))
    header, _, target_line, _, language_line = lines = stream.getvalue().splitlines()
    assert header.split() == ["flagged", *[name for name in names if name != "not_abusive"][:column_count], "text"]
    assert max(map(len, lines)) == width
    assert [target_line.strip(), language_line.strip()] == ["target_race 0.90", "unsupported_language ru"]


def test_terminal_gets_a_table_with_escaped_control_characters():
    controller, terminal = pty.openpty()
    subprocess.run([*SCORE_COMMAND, "--text", "hi \x1b]0;x\x07"], stdout=terminal, check=True)
    header, row, *_ = os.read(controller, 4096).decode().splitlines()
    assert header.split()[:2] == ["flagged", "abusive"]
    assert row.endswith("hi \\u001b]0;x\\u0007")


@pytest.mark.parametrize(("template", "column"), [("{}\n", "text"), ('{{"body": "{}"}}\n', "body")])
def test_pipe_is_scored_as_lines_arrive(template, column):
    command = [*SCORE_COMMAND, "-", "--format", "jsonl"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        for text in ("hello", "there"):
            process.stdin.write(template.format(text).encode())
            assert json.loads(process.stdout.readline())[column] == text


@pytest.mark.parametrize(
    ("arguments", "expected_status", "expected_line_count"),
    [
        ("posts > posts/z.jsonl", 0, 1),
        ("posts | tee posts/z.jsonl", 0, 1),
        ("posts/a.csv >> posts/a.csv", 2, 0),
        ("posts >> posts/a.csv", 2, 0),
        ("- < posts/a.csv >> posts/a.csv", 2, 0),
    ],
)
def test_output_is_never_read_as_input(tmp_path, arguments, expected_status, expected_line_count):
    path = write_csv(tmp_path / "posts/a.csv", [["text"], ["hello"]])
    command = f"'{PROGRAM}' score --model fast {arguments}"
    assert subprocess.run(command, shell=True, cwd=tmp_path, timeout=60, check=False).returncode == expected_status
    assert path.read_bytes() == b"text\r\nhello\r\n"
    assert sum(len(path.read_text().splitlines()) for path in tmp_path.glob("posts/z.*")) == expected_line_count


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_interrupted_run_keeps_the_existing_output(tmp_path, signal_number):
    (output := tmp_path / "scored.csv").write_text("old")
    restore_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores SIGINT
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*SCORE_COMMAND, "-", "--output", output], preexec_fn=restore_sigint, **pipes) as process:
        process.stdin.write(b"hello\n")
        while process.poll() is None and not any(path.stat().st_size for path in tmp_path.glob(".*")):
            time.sleep(0.02)
        process.send_signal(signal_number)
        assert process.wait(30) != 0
        assert b"Traceback" not in process.stderr.read()
    assert output.read_text() == "old"
    assert signal_number == signal.SIGKILL or list(tmp_path.iterdir()) == [output]


def test_missing_package_exits_with_status_2(run_score, monkeypatch):
    monkeypatch.delitem(sys.modules, "hf_abuse.io.writers.parquet", raising=False)
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    result = run_score("--text", "hello", "--output", "out.parquet")
    assert result.returncode == 2
    assert "needs the package pyarrow" in result.stderr


def test_replaced_file_keeps_its_permissions(run_score, tmp_path):
    (output := tmp_path / "scored.tsv").touch(0o600)
    assert run_score("--text", "good", "--output", output).returncode == 0
    assert output.read_text().startswith("text\tlabel")
    assert output.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["missing.csv"], "missing.csv: No such file"),
        (["in.csv", "--column", "body"], "no column 'body'. The columns are 'text'. Select one with --column"),
        (["in.csv", "--output", "in.csv"], "is the input"),
        (["in.csv", "--output", "out.xls"], "Cannot write .xls"),
        (["in.csv", "--output", "no/out.csv"], "directory no does not exist"),
        (["in.csv", "--output", "/dev/full"], "No space left"),
        (["in.csv", "--encoding", "nope"], "Invalid --encoding: unknown encoding"),
        (["in.csv", "--threads", "0"], "--threads: must be an integer >= 1"),
        (["in.csv", "--scheduler", "x"], "--scheduler requires"),
        (["--text", "hello", "--modle", "fast"], "no flag --modle; the nearest is --model"),
        (["in.csv", "--format", "cvs"], "invalid choice: 'cvs'"),
        (["--text", "x" * 100_001], "limit is 100,000"),
    ],
)
def test_invalid_arguments_exit_with_one_message(run_score, tmp_path, arguments, expected_message):
    (tmp_path / "in.csv").write_text("text\nhello\n")
    result = run_score(*arguments)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert expected_message in line
