import csv
import datetime
import io
import json
from dataclasses import dataclass

import datasets
import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest
from helpers.datasets import build_parquet

from hf_abuse import Span
from hf_abuse.io import FORMAT_BY_SUFFIX
from hf_abuse.io.readers import open_table
from hf_abuse.io.table import ReadOptions, pair_results
from hf_abuse.io.writers import ResultColumn, get_score_column, write_rows, xlsx
from hf_abuse.utils.files import open_atomic

TEXTS = ["=1+1", "007", "NA", "a\r\nb\x01", "<r>stupid & <b></r>", "_x0041_", " padded ", "clown 😀"]
COLUMNS = [ResultColumn("action", str), get_score_column(["abusive"]), ResultColumn("spans", list)]


@dataclass
class Result:
    action = "review"
    scores = {"abusive": 0.25}
    spans = [Span(0, 1, 0.5)]


@pytest.fixture
def convert(tmp_path):
    def convert(content, input_name, output_name):
        input_path, output_path = tmp_path / input_name, tmp_path / output_name
        input_path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with open_table(str(input_path), ReadOptions()) as table, open_atomic(output_path) as stream:
            rows = list(table.rows)
            batches = [pair_results(rows, [Result()] * len(rows))]
            write_rows(batches, stream, FORMAT_BY_SUFFIX[output_path.suffix], table, COLUMNS)
        return output_path

    return convert


def read_fields(path):
    with open_table(str(path), ReadOptions()) as table:
        return [row.fields for row in table.rows]


@pytest.mark.parametrize("output_name", ["out.xlsx", "out.parquet", "out.json", "out.jsonl"])
def test_texts_and_long_ids_round_trip(convert, output_name):
    rows = [{"id": 2**62 + index, "text": text} for index, text in enumerate(TEXTS)]
    written = read_fields(convert(json.dumps(rows), "in.json", output_name))
    assert [{"id": int(row["id"]), "text": row["text"]} for row in written] == rows


@pytest.mark.parametrize("output_name", ["out.csv", "out.tsv", "out.xlsx", "out.parquet"])
def test_result_columns_follow_the_input_columns(convert, output_name):
    valid, invalid = read_fields(convert('{"text": "a", "action": "mine"}\n{"n": 1}', "in.jsonl", output_name))
    assert list(valid) == ["text", "input_action", "n", "action", "score_abusive", "spans"]
    assert (valid["input_action"], valid["action"], float(valid["score_abusive"])) == ("mine", "review", 0.25)
    assert json.loads(valid["spans"]) == [{"start": 0, "end": 1, "weight": 0.5}]
    assert not any(invalid[name] for name in ("action", "score_abusive", "spans"))


@pytest.mark.parametrize("output_name", ["out.csv", "out.xlsx", "out.parquet", "out.json"])
def test_input_without_rows_gives_a_valid_file(convert, output_name):
    assert read_fields(convert("id,text\n", "in.csv", output_name)) == []


def test_workbook_has_no_formula_and_continues_past_excel_limits(convert, monkeypatch):
    monkeypatch.setattr(xlsx, "MAX_SHEET_ROWS", 3)
    long_text = "good day " * 5000
    first, second = openpyxl.load_workbook(convert(f"text\n=1+1\n{long_text}\nlast\n", "in.csv", "out.xlsx"))
    assert (first["A2"].data_type, first["A2"].value) == ("s", "=1+1")
    assert first["A3"].value + first["E3"].value == long_text
    assert [second["A1"].value, second["A2"].value] == ["text", "last"]


FORMATTED_CELLS = [  # value, number format, in CSV, in JSON
    (42, "00000", "00042", "00042"),
    (0.25, "0%", "25%", 0.25),
    (0.07, "0.0%", "7.0%", 0.07),
    (0.125, "0%", "12.5%", 0.125),
    (1234.5, '"$"#,##0.00', "1234.5", 1234.5),
    (datetime.datetime(2024, 1, 5), "dd/mm/yyyy", "2024-01-05", "2024-01-05"),
    (datetime.datetime(2024, 1, 5, 9, 30), "yyyy-mm-dd hh:mm", "2024-01-05T09:30:00", "2024-01-05T09:30:00"),
    (datetime.time(9, 30), "h:mm", "09:30:00", "09:30:00"),
    (datetime.timedelta(hours=3), "[h]:mm", "3:00:00", "3:00:00"),
    ("00042", "General", "00042", "00042"),
]


@pytest.mark.parametrize(("value", "number_format", "expected_csv", "expected_json"), FORMATTED_CELLS)
def test_workbook_number_formats_are_preserved(convert, value, number_format, expected_csv, expected_json):
    workbook = openpyxl.Workbook()
    for row in (["text", "value"], ["hello", value]):
        workbook.active.append(row)
    workbook.active["B2"].number_format = number_format
    workbook.save(content := io.BytesIO())
    cell = openpyxl.load_workbook(convert(content.getvalue(), "in.xlsx", "out.xlsx")).active["B2"]
    assert (cell.value, cell.number_format) == (value, number_format)
    assert read_fields(convert(content.getvalue(), "in.xlsx", "out.csv"))[0]["value"] == expected_csv
    assert read_fields(convert(content.getvalue(), "in.xlsx", "out.jsonl"))[0]["value"] == expected_json
    stored = read_fields(convert(content.getvalue(), "in.xlsx", "out.parquet"))[0]["value"]
    assert (stored.isoformat() if isinstance(stored, datetime.date) else stored) == expected_json


@pytest.mark.parametrize(
    ("content", "input_name", "output_name", "expected_start"),
    [
        ("\ufeffid;text\n1;a, b\n", "in.csv", "out.csv", "\ufeffid;text;action;score_abusive;spans\r\n1;a, b;review;"),
        ("id|text\n1|a\n", "in.csv", "out.csv", "id|text|action"),
        ("id\ttext\n1\ta\n".encode("utf-16"), "in.csv", "out.csv", "\ufeffid\ttext\taction"),
        ("id\ttext\n1\ta\n", "in.tsv", "out.csv", "id,text,action"),
        ("\ufeffid;text\n1;a\n", "in.csv", "out.tsv", "\ufeffid\ttext\taction"),
    ],
)
def test_csv_dialect_is_preserved(convert, content, input_name, output_name, expected_start):
    assert convert(content, input_name, output_name).read_bytes().decode().startswith(expected_start)


FORMULAS = ["=1+1", " =A1", "+cmd|x", "-2+3", "-2-3", "+A1", "-1+cmd|' /C calc'!A0", "+5*SUM(A1)", "@SUM(A1)", "- yes"]
NON_FORMULAS = ["+44 20 7946 0958", "+1 (555) 123-4567", "-5%", "-1.5e-3", "-$5.00", "-5 °C", "+1 agreed", "-", "-_-"]


@pytest.mark.parametrize("text", [*FORMULAS, *NON_FORMULAS, "@bob hi (you)", "a=b"])
def test_only_formulas_get_an_apostrophe(convert, text):
    (row,) = read_fields(convert(json.dumps([text]), "in.json", "out.csv"))
    assert row["text"] == (f"'{text}" if text in FORMULAS else text)


@pytest.mark.parametrize("text", ["a;=1+1;b", "a\t=1+1", "a; @SUM(A1)", 'say "a"', "a\rb"])
def test_cell_is_quoted_if_another_delimiter_would_expose_a_formula(convert, text):
    content = convert(json.dumps([text]), "in.json", "out.csv").read_bytes().decode()
    assert '\n"' in content
    assert list(csv.reader(io.StringIO(content, newline="")))[1][0] == text


def test_non_finite_numbers_become_null_at_any_depth(convert):
    content = '{"text": "NaN", "a": NaN, "b": {"c": [Infinity, 1.5]}}'
    row = json.loads(convert(content, "in.jsonl", "out.jsonl").read_text(), parse_constant=pytest.fail)
    assert [row["text"], row["a"], row["b"]] == ["NaN", None, {"c": [None, 1.5]}]
    assert read_fields(convert(content, "in.jsonl", "out.csv"))[0]["b"] == '{"c": [null, 1.5]}'


def test_parquet_keeps_its_types(convert):
    columns = {
        "text": ["a"],
        "day": [datetime.date(2026, 1, 2)],
        "tags": [[1, 2]],
        "ratio": pa.array([float("nan")], pa.float32()),
        "raw": [b"\xff"],
        "kind": pa.array(["x"]).dictionary_encode(),
    }
    schema = pyarrow.parquet.read_schema(convert(build_parquet(columns), "in.parquet", "out.parquet"))
    assert schema.types[:6] == pa.table(columns).schema.types
    row = json.loads(convert(build_parquet(columns), "in.parquet", "out.jsonl").read_text())
    assert [row[name] for name in columns] == ["a", "2026-01-02", [1, 2], None, "/w==", "x"]


def test_parquet_keeps_class_names(convert):
    dataset = datasets.Dataset.from_dict({"text": ["a"], "action": [0]})
    dataset.cast_column("action", datasets.ClassLabel(names=["toxic", "ok"])).to_parquet(content := io.BytesIO())
    schema = pyarrow.parquet.read_schema(convert(content.getvalue(), "in.parquet", "out.parquet"))
    assert datasets.Features.from_arrow_schema(schema)["input_action"].names == ["toxic", "ok"]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([1, 2.5], [1.0, 2.5]),
        ([2**62 + 1, 2.5], [str(2**62 + 1), "2.5"]),
        ([1, "a"], ["1", "a"]),
        ([True, 1], ["true", "1"]),
    ],
)
def test_mixed_json_column_loses_no_value_in_parquet(convert, values, expected):
    content = json.dumps([{"text": "a", "value": value} for value in values])
    assert [row["value"] for row in read_fields(convert(content, "in.json", "out.parquet"))] == expected
